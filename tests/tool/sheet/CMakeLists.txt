file(GLOB sources CONFIGURE_DEPENDS *.cpp)
fontbake_add_test(sheet SOURCES ${sources} LIBRARIES fontbake_cli)
