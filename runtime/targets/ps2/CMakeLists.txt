fontbake_need_stb()
fontbake_add_library(ps2 c_ps2.cpp gs_stream.cpp ps2.cpp texture.cpp)
target_link_libraries(fontbake_ps2 PUBLIC fontbake::core PRIVATE $<BUILD_INTERFACE:fontbake_dep::stb>)
if(NOT MSVC)
  # Some of a static stb goes unused.
  set_source_files_properties(texture.cpp PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
endif()

add_subdirectory(adapters)
