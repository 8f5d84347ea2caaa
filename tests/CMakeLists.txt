set(CMAKE_CXX_STANDARD 23)

fontbake_need_doctest()
fontbake_need_stb()

add_library(fontbake_test_support STATIC support/doctest_main.cpp support/scratch.cpp support/test_fonts.cpp)
target_link_libraries(fontbake_test_support PUBLIC fontbake::core fontbake_dep::doctest)
target_include_directories(fontbake_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(fontbake_test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS FONTBAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
fontbake_set_warnings(fontbake_test_support)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  # Debian's doctest uses __COUNTER__ and includes <ciso646>.
  target_compile_options(fontbake_test_support PUBLIC -Wno-c2y-extensions "-Wno-#warnings")
endif()
if(FONTBAKE_SHAPING)
  target_link_libraries(fontbake_test_support PUBLIC fontbake::shaping)
  target_compile_definitions(fontbake_test_support PUBLIC FONTBAKE_SHAPING)
endif()
if(NOT MSVC)
  target_compile_options(fontbake_test_support PRIVATE -O1)
endif()

# fontbake_add_test(NAME SOURCES file... LIBRARIES target...) adds the doctest program NAME_test. Its files are compiled
# as one, so a private name must be unique among them.
function(fontbake_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE fontbake_test_support ${arg_LIBRARIES})
  fontbake_set_warnings(${name}_test)
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(NOT MSVC)
    # Optimizing a test would take longer than it saves when the test runs.
    target_compile_options(${name}_test PRIVATE -O0)
  endif()
  add_test(NAME ${name} COMMAND ${name}_test)
  # An emulator can exit with 0 without running the program, so doctest itself must report at least one case.
  set_tests_properties(${name} PROPERTIES
    PASS_REGULAR_EXPRESSION "test cases: +[1-9][0-9]* \\| +[0-9]+ passed \\| +0 failed"
    FAIL_REGULAR_EXPRESSION "Sanitizer;runtime error:")
endfunction()

add_subdirectory(formats)
add_subdirectory(runtime)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(unicode)
endif()
if(FONTBAKE_BUILD_TOOL AND NOT CMAKE_CROSSCOMPILING)
  if(NOT WIN32)
    add_subdirectory(opengl EXCLUDE_FROM_ALL)
  endif()
  add_subdirectory(packages)
  add_subdirectory(shaping)
  add_subdirectory(tool)
  if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_subdirectory(fuzz)
  endif()
endif()
