add_executable(ddraw_example game.cpp)
target_link_libraries(ddraw_example PRIVATE fontbake::ddraw)
fontbake_set_warnings(ddraw_example)
