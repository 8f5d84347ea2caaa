file(GLOB sources CONFIGURE_DEPENDS *.cpp)
fontbake_add_test(atlas SOURCES ${sources} LIBRARIES fontbake_baker)
