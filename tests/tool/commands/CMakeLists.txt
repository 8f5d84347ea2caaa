fontbake_add_test(commands SOURCES bake_test.cpp convert_test.cpp see_test.cpp LIBRARIES fontbake_cli)
if(UNIX)
  target_sources(commands_test PRIVATE posix_test.cpp)
  set_source_files_properties(posix_test.cpp PROPERTIES
    COMPILE_DEFINITIONS FONTBAKE_EXECUTABLE="$<TARGET_FILE:fontbake>")
  add_dependencies(commands_test fontbake)
endif()
