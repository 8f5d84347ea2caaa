fontbake_need_freetype()

# Everything between a source and a Font.
add_library(fontbake_baker STATIC base/strings.cpp)
target_compile_features(fontbake_baker PUBLIC cxx_std_20)
target_include_directories(fontbake_baker PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fontbake_baker PUBLIC fontbake::core PRIVATE Freetype::Freetype)
fontbake_set_warnings(fontbake_baker)

add_subdirectory(cli)
