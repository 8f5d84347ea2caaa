fontbake_add_test(shaper SOURCES shaper_test.cpp ../support/allocations.cpp
  LIBRARIES fontbake::shaping fontbake_cli fontbake_dep::harfbuzz)
