fontbake_add_test(manifest SOURCES build_test.cpp languages_test.cpp messages_test.cpp orphans_test.cpp parse_test.cpp
  LIBRARIES fontbake_cli fontbake_dep::json)
if(UNIX)
  target_sources(manifest_test PRIVATE process_test.cpp)
  target_compile_definitions(manifest_test PRIVATE FONTBAKE_EXECUTABLE="$<TARGET_FILE:fontbake>")
  add_dependencies(manifest_test fontbake)
endif()
