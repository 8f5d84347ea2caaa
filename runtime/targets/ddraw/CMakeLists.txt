fontbake_add_library(ddraw c_ddraw.cpp ddraw.cpp keyed_drawer.cpp smooth_drawer.cpp surfaces.cpp)
target_link_libraries(fontbake_ddraw PUBLIC fontbake::runtime ddraw dxguid gdi32)
