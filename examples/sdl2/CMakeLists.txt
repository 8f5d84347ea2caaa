add_executable(sdl2_example dialogue.cpp)
target_link_libraries(sdl2_example PRIVATE fontbake::runtime SDL2::SDL2)
fontbake_set_warnings(sdl2_example)

add_test(NAME sdl2_example_font
  COMMAND fontbake ${PROJECT_SOURCE_DIR}/fonts/LiberationSerif-Regular.ttf --size 16 -o serif.fnt --force)
add_test(NAME sdl2_example COMMAND sdl2_example serif.fnt 10)
set_tests_properties(sdl2_example_font PROPERTIES FIXTURES_SETUP sdl2_font)
set_tests_properties(sdl2_example PROPERTIES FIXTURES_REQUIRED sdl2_font
  ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_RENDER_DRIVER=software;SDL_FRAMEBUFFER_ACCELERATION=0")
