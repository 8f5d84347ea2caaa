if(NOT UNIX)
  message(STATUS "The tests that run fontbake from a shell are left out: they need a POSIX one")
  return()
endif()
fontbake_add_test(robust SOURCES make_test.cpp resaved_test.cpp surroundings_test.cpp)
target_compile_definitions(robust_test PRIVATE FONTBAKE_FOLDER="$<TARGET_FILE_DIR:fontbake>")
add_dependencies(robust_test fontbake)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  message(STATUS "The tests of limits are left out: a sanitizer cannot start under ulimit -v")
else()
  target_sources(robust_test PRIVATE limits_test.cpp)
  # The promise of one second is for the optimized tool. Without optimization, it is several times slower.
  target_compile_definitions(robust_test PRIVATE FONTBAKE_REFUSAL_SECONDS="$<IF:$<BOOL:${FONTBAKE_OPTIMIZE_TOOL}>,1,10>")
endif()

add_test(NAME no_libhwy
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/no_libhwy.sh $<TARGET_FILE:fontbake> $<TARGET_FILE:runtime_test>)
set_tests_properties(no_libhwy PROPERTIES SKIP_RETURN_CODE 77)
