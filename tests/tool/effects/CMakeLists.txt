file(GLOB sources CONFIGURE_DEPENDS *.cpp)
fontbake_add_test(effects SOURCES ${sources} LIBRARIES fontbake_cli)
