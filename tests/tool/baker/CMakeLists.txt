file(GLOB sources CONFIGURE_DEPENDS *.cpp)
fontbake_add_test(baker SOURCES ${sources} LIBRARIES fontbake_baker fontbake::writers Freetype::Freetype)
