# The core library lies under every target. formats/ adds the readers to it, and runtime/ adds layout and Text.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
fontbake_add_library(core ${sources})
target_include_directories(fontbake_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
