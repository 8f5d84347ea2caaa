find_package(OpenGL REQUIRED)

add_library(gl_text STATIC gl_text.cpp)
target_include_directories(gl_text PUBLIC .)
target_link_libraries(gl_text PUBLIC fontbake::runtime SDL2::SDL2 OpenGL::GL)
fontbake_set_warnings(gl_text)

add_executable(opengl_example game.cpp)
target_link_libraries(opengl_example PRIVATE gl_text)
fontbake_set_warnings(opengl_example)

# One small bake of each weight serves every size on the screen.
set(serif ${PROJECT_SOURCE_DIR}/fonts/LiberationSerif-Regular.ttf)
fontbake_add_font(opengl_example FONT ${serif} SIZE 32 OUTPUT serif.fbf OPTIONS --mtsdf --icon U+E000=button-a.png)
fontbake_add_font(opengl_example FONT ${serif} SIZE 32 OUTPUT bold.fbf OPTIONS --mtsdf --bold)
