# This game takes fontbake as its users do. The scripts copy it out of the checkout, and add its fonts.
cmake_minimum_required(VERSION 4.4)
# The tests put spaces in paths. GNU ld does not escape them in its list of inputs, so every build would link again.
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
project(game C CXX)

if(FONTBAKE_URL)
  include(FetchContent)
  FetchContent_Declare(fontbake GIT_REPOSITORY ${FONTBAKE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(fontbake)
else()
  find_package(fontbake REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE fontbake::runtime)

fontbake_add_font(game FONT "my serif.ttf" OUTPUT "baked art/ui.fnt" SIZE 20 CHARS_FROM story.txt OPTIONS --fnt xml)
fontbake_add_font(game FONT mono.ttf OUTPUT hud.bmp EMBED hud_font.h)
# CMake learns of this text file only from the depfile.
fontbake_add_font(game FONT mono.ttf OUTPUT menu.fnt SIZE 12 OPTIONS --chars-from "menu text.txt")
