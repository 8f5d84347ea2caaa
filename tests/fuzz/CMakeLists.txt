add_executable(fontbake_fuzz fuzz.cpp drawing.cpp fbf.cpp)
target_link_libraries(fontbake_fuzz PRIVATE fontbake::runtime fontbake::ps2 fontbake_cli)
target_link_options(fontbake_fuzz PRIVATE -fsanitize=fuzzer)
fontbake_set_warnings(fontbake_fuzz)
