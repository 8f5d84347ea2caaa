# This example is a project of its own, because it needs ps2dev's toolchain:
#   cmake -S examples/ps2 -B build/ps2 --toolchain $PS2DEV/share/ps2dev.cmake && cmake --build build/ps2
cmake_minimum_required(VERSION 4.4)
project(fontbake_ps2_example C CXX)

foreach(part SIMD READ_PNG READ_XML READ_JSON SHAPING)
  set(FONTBAKE_${part} OFF)
endforeach()
add_subdirectory(../.. fontbake EXCLUDE_FROM_ALL)

add_executable(hello hello.cpp)
set_target_properties(hello PROPERTIES SUFFIX .elf)
target_link_libraries(hello PRIVATE fontbake::ps2 draw graph math3d dma)
target_link_options(hello PRIVATE -Wl,--gc-sections)
