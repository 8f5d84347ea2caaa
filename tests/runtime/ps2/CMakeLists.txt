fontbake_add_test(ps2 SOURCES packet_test.cpp ../../support/allocations.cpp LIBRARIES fontbake::ps2)
target_sources(ps2_test PRIVATE adapters_test.cpp allocation_test.cpp ../../formats/made_files.cpp)
target_include_directories(ps2_test PRIVATE stand_ins)
if(MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 4)
  # Packets need 16 bytes of alignment. GCC expects that of a plain new, but this C library gives 8.
  target_compile_options(ps2_test PRIVATE -faligned-new=8)
endif()

# Not a CTest test: scripts/test-ps2 sets the emulator up and runs it.
add_executable(ps2_emulator_test emulator.cpp emulator_test.cpp)
target_link_libraries(ps2_emulator_test PRIVATE fontbake_test_support fontbake::ps2 fontbake::runtime)
fontbake_set_warnings(ps2_emulator_test)
if(NOT MSVC)
  target_compile_options(ps2_emulator_test PRIVATE -O0)
endif()

if(FONTBAKE_BUILD_TOOL)
  foreach(program ps2_test ps2_emulator_test)
    target_link_libraries(${program} PRIVATE fontbake_baker)
    target_compile_definitions(${program} PRIVATE FONTBAKE_CAN_BAKE)
  endforeach()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # For the warnings and the linter. The program that runs is built for i386, by scripts/test-ps2.
  add_library(gs_runner OBJECT gs_runner.c)
  fontbake_set_warnings(gs_runner)
endif()
