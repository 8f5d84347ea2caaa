# This test needs a display, so scripts/test-opengl builds and runs it, and CTest does not.
add_executable(opengl_test canvas.cpp opengl_test.cpp)
target_link_libraries(opengl_test PRIVATE fontbake_test_support gl_text Freetype::Freetype)
target_compile_definitions(opengl_test PRIVATE FONTBAKE_BAKED_DIR="${CMAKE_CURRENT_BINARY_DIR}")
fontbake_set_warnings(opengl_test)

set(serif ${PROJECT_SOURCE_DIR}/fonts/LiberationSerif-Regular.ttf)
foreach(kind sdf msdf mtsdf)
  fontbake_add_font(opengl_test FONT ${serif} SIZE 32 OUTPUT ${kind}.fbf OPTIONS --${kind} --chars 32-126)
endforeach()
fontbake_add_font(opengl_test FONT ${serif} SIZE 16 OUTPUT bitmap.fbf OPTIONS --chars 32-126)
fontbake_add_font(opengl_test FONT ${serif} OUTPUT grid.bmp)
