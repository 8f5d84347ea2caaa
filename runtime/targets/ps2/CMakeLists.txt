fontbake_add_library(ps2 c_ps2.cpp gs_stream.cpp ps2.cpp texture.cpp)
target_link_libraries(fontbake_ps2 PUBLIC fontbake::core)

add_subdirectory(adapters)
