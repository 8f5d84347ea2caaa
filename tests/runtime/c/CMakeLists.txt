fontbake_add_test(c
  SOURCES basics_test.cpp box_test.cpp font_test.cpp game.c indices_test.cpp mistakes_test.cpp target_test.cpp ../../support/allocations.cpp
  LIBRARIES fontbake::runtime)
set_target_properties(c_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
if(FONTBAKE_PS2)
  target_link_libraries(c_test PRIVATE fontbake::ps2)
  target_compile_definitions(c_test PRIVATE FONTBAKE_PS2)
endif()
if(TARGET one_file)
  target_link_libraries(c_test PRIVATE one_file)
endif()
