// compare_shaping BAKED.fbf SOURCE.ttf LANGUAGE LEAST < STRINGS draws each line with the baked font, and compares it
// with the source font. It fails if one differs, or if fewer than LEAST could be compared.
#include <algorithm>
#include <iostream>

#include <fontbake/load.hpp>
#include <fontbake/utf8.hpp>

#include "whole_font.hpp"

namespace {

int Run(const fontbake::Font& font, fontbake::test::WholeFont& whole, int least) {
  constexpr int kMostShown = 5;
  int compared = 0, wrong = 0, plain = 0, unbaked = 0;
  for (std::string line; std::getline(std::cin, line);) {
    bool is_baked = true, is_shaped = false;
    const char* end = line.data() + line.size();
    for (const char* at = line.data(); at != end;) {
      const char32_t c = fontbake::DecodeUtf8(at, end);
      is_baked = is_baked && (font.Find(c) != nullptr || fontbake::IsDefaultIgnorable(c));
      is_shaped = is_shaped || std::ranges::binary_search(font.parts().shaped_characters, c);
    }
    ++(!is_baked ? unbaked : !is_shaped ? plain : compared);
    if (!is_baked || !is_shaped) continue;
    const std::string fault = whole.Compare(font, line);
    if (!fault.empty() && ++wrong <= kMostShown) std::cerr << line << ": " << fault << '\n';
  }
  std::cout << compared << " strings and " << whole.glyphs_compared() << " glyphs compared, " << wrong
            << " wrong, off by at most " << whole.largest_error() << " px; left out: " << plain
            << " that need no shaper, " << unbaked << " with a character that was not baked\n";
  return wrong == 0 && compared >= least ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 5) throw std::runtime_error("usage: compare_shaping BAKED.fbf SOURCE.ttf LANGUAGE LEAST < STRINGS");
  const auto font = fontbake::LoadFbf(arguments[1]);
  if (!font) throw std::runtime_error(font.error().message);
  fontbake::test::WholeFont whole(arguments[2], {.size = font->info().size, .language = arguments[3]});
  return Run(*font, whole, std::stoi(arguments[4]));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
