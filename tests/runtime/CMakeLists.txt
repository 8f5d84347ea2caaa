fontbake_add_test(runtime
  SOURCES reference.cpp box_test.cpp field_layout_test.cpp font_test.cpp mixed_fonts_test.cpp quad_transform_test.cpp
    quads_test.cpp shortcuts_test.cpp surface_test.cpp text_field_test.cpp text_test.cpp ../support/allocations.cpp
  LIBRARIES fontbake::runtime)
if(FONTBAKE_SIMD)
  target_link_libraries(runtime_test PRIVATE fontbake_dep::highway)
  target_compile_definitions(runtime_test PRIVATE FONTBAKE_SIMD)
elseif(NOT FONTBAKE_SHAPING AND NOT FONTBAKE_PS2)
  # In one file a call could find another source's private function. These symbols come before the libraries'.
  add_library(one_file OBJECT ../../runtime/fontbake.cpp)
  target_include_directories(one_file PRIVATE ../../include)
  set_target_properties(one_file PROPERTIES CXX_STANDARD 17)
  target_link_libraries(runtime_test PRIVATE one_file)
endif()

add_subdirectory(c)

find_package(Threads REQUIRED)
fontbake_add_test(threads SOURCES threads_test.cpp LIBRARIES fontbake::runtime Threads::Threads)

if(FONTBAKE_BUILD_TOOL AND NOT CMAKE_CROSSCOMPILING)
  find_package(SDL2 2.0.20 REQUIRED GLOBAL)
  fontbake_add_test(sdl SOURCES sdl_test.cpp LIBRARIES fontbake::runtime SDL2::SDL2)
endif()

if(FONTBAKE_READ_PNG AND FONTBAKE_READ_XML AND FONTBAKE_READ_JSON)
  fontbake_add_test(saved SOURCES saved_test.cpp LIBRARIES fontbake::runtime)
endif()

if(WIN32)
  add_subdirectory(ddraw)
  add_subdirectory(gdi)
endif()
if(FONTBAKE_PS2)
  target_link_libraries(runtime_test PRIVATE fontbake::ps2)
  target_compile_definitions(runtime_test PRIVATE FONTBAKE_PS2)
  add_subdirectory(ps2)
endif()
