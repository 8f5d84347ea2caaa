fontbake_add_library(gdi blitter.cpp c_gdi.cpp dc.cpp direct_painter.cpp gdi.cpp)
target_compile_definitions(fontbake_gdi PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
target_link_libraries(fontbake_gdi PUBLIC fontbake::runtime gdi32 msimg32 user32)
