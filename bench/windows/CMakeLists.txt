add_executable(windows_bench main.cpp)
target_link_libraries(windows_bench PRIVATE fontbake_bench_support fontbake::ddraw fontbake::gdi ddraw dxguid msimg32)
fontbake_set_warnings(windows_bench)
