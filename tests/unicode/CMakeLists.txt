find_path(FONTBAKE_UNICODE_DATA BidiTest.txt PATHS /usr/share/unicode REQUIRED
  DOC "The Unicode Character Database, as in Debian's unicode-data")
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
fontbake_add_test(unicode SOURCES ${sources} ../support/allocations.cpp LIBRARIES fontbake::runtime)
target_compile_definitions(unicode_test PRIVATE FONTBAKE_UNICODE_DATA="${FONTBAKE_UNICODE_DATA}")
