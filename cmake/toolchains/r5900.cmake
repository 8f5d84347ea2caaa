# Compiles for the PlayStation 2's CPU with Debian's g++-mipsel-linux-gnu, to check the code. Debian has no C library
# for it, so a game is built with ps2dev's toolchain instead.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR mips)
set(CMAKE_C_COMPILER mipsel-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER mipsel-linux-gnu-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# glibc's headers ask for this one.
set(stand_ins ${CMAKE_BINARY_DIR}/stand-ins)
file(CONFIGURE OUTPUT ${stand_ins}/gnu/stubs-n32_hard.h CONTENT "")

set(CMAKE_C_FLAGS_INIT
  "-D_EE -march=r5900 -mabi=n32 -msingle-float -mno-llsc -fno-pic -mno-abicalls -G0 -isystem \"${stand_ins}\"")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
