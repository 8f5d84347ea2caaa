# The game is also built here, so that the warnings and the linter see it. scripts/test-packages builds it as users do.
add_executable(game game/game.cpp)
target_link_libraries(game PRIVATE fontbake::runtime)
fontbake_set_warnings(game)
fontbake_add_font(game FONT ${PROJECT_SOURCE_DIR}/fonts/LiberationMono-Regular.ttf OUTPUT hud.bmp EMBED hud_font.h)
add_test(NAME game COMMAND game game.pgm)
