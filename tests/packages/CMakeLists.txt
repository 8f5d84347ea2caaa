# The game with this build's own tool, and for the warnings and the linter. scripts/test-packages has the other ways.
add_executable(game game/game.cpp)
target_link_libraries(game PRIVATE fontbake::runtime)
fontbake_set_warnings(game)
fontbake_add_font(game FONT ${PROJECT_SOURCE_DIR}/fonts/LiberationMono-Regular.ttf OUTPUT hud.bmp EMBED hud_font.h)
add_test(NAME game COMMAND game game.pgm)
