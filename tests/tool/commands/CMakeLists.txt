file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(posix|clients)_test.cpp$")
fontbake_add_test(commands SOURCES ${sources} LIBRARIES fontbake_cli)
if(UNIX)
  target_sources(commands_test PRIVATE posix_test.cpp)
  target_compile_definitions(commands_test PRIVATE FONTBAKE_EXECUTABLE="$<TARGET_FILE:fontbake>")
  add_dependencies(commands_test fontbake)

  fontbake_add_test(clients SOURCES clients_test.cpp LIBRARIES fontbake_cli)
  # What a game links by hand.
  set(libraries $<TARGET_FILE:fontbake_core>)
  if(TARGET fontbake_pugixml)
    get_target_property(type fontbake_pugixml TYPE)
    if(type STREQUAL STATIC_LIBRARY)
      string(APPEND libraries " $<TARGET_FILE:fontbake_pugixml>")
    else()
      string(APPEND libraries " ${FONTBAKE_PUGIXML_LIBRARY}")
    endif()
  endif()
  target_compile_definitions(clients_test PRIVATE FONTBAKE_TOOL_FOLDER="$<TARGET_FILE_DIR:fontbake>"
    FONTBAKE_CXX="${CMAKE_CXX_COMPILER}" FONTBAKE_CXX_FLAGS="${CMAKE_CXX_FLAGS}" FONTBAKE_LIBRARIES="${libraries}"
    FONTBAKE_UNITED=$<BOOL:${FONTBAKE_UNITE_LIBRARIES}>)
  add_dependencies(clients_test fontbake)
endif()
