#include <cmath>
#include <cstring>

#include <fontbake/distance_field.hpp>
#include <fontbake/file.hpp>

#include "owned.hpp"

namespace fontbake::test {
namespace {

const std::string kSaved = FONTBAKE_SOURCE_DIR "/tests/saved/";

void CheckDrawsAlike(const FontbakeFont* font, const Font& twin) {
  TwinScreens screens;
  const char* const string = "AVATAR j\nWay éЖ語";
  CHECK(fontbake_render(Own(fontbake_text(font, screens.c_target.get())).get(), 3, 3, string) == 0);
  CHECK(Text(twin, screens.cpp_target).Render(3, 3, string));
  screens.CheckAlike();
}

using OpenCall = FontbakeStatus (*)(const FontbakeSource*, FontbakeFont**, FontbakeError*);

auto Opened(OpenCall open, const FontbakeSource& source) {
  FontbakeFont* font = nullptr;
  FontbakeError error;
  const FontbakeStatus status = open(&source, &font, &error);
  REQUIRE_MESSAGE(status == FONTBAKE_OK, std::string(error.message));
  return Own(font);
}

TEST_CASE("C opens each format from files and from memory") {
  const std::pair<OpenCall, std::vector<const char*>> cases[] = {
      {fontbake_open_classic_pair, {"0.1.0/classic.bmp", "0.1.0/classic.dat"}},
      {fontbake_open_bmfont, {"outlined.fnt", "outlined_0.bmp"}},
      {fontbake_open_bff, {"0.1.0/plain.bff"}},
      {fontbake_open_fbf, {"fbf-1/outlined.fbf"}}};
  for (const auto& each : cases) {
    const std::string path = kSaved + each.second[0];
    std::vector<Bytes> contents;
    std::vector<FontbakeFile> files;
    for (const char* name : each.second) {
      contents.push_back(Require(ReadFile(kSaved + name)));
      files.push_back({name, contents.back().data(), contents.back().size()});
    }
    FontbakeSource on_disk{}, in_memory{};
    on_disk.path = path.c_str();
    in_memory.files = files.data();
    in_memory.file_count = files.size();
    const Font twin = Require(LoadFont(path));
    for (const OpenCall open : {each.first, &fontbake_open_font}) {
      for (const FontbakeSource& source : {on_disk, in_memory}) CheckDrawsAlike(Opened(open, source).get(), twin);
    }
    for (in_memory.in_place = 0; in_memory.in_place < 2; ++in_memory.in_place) {
      const auto font = Opened(each.first, in_memory);
      const std::uint8_t *const pixels = fontbake_page(font.get(), 0).pixels, *const first = contents[0].data();
      CHECK((std::less<>()(first, pixels) && std::less<>()(pixels, first + contents[0].size())) ==
            (in_memory.in_place != 0 && each.first == fontbake_open_fbf));
    }
  }
}

TEST_CASE("C loads with options, and gets the code of an error") {
  const Bytes bmp = Require(ReadFile(kSaved + "0.1.0/classic.bmp"));
  const FontbakeFile file{"alone.bmp", bmp.data(), bmp.size()};
  const MemoryFile twin_file{"alone.bmp", bmp.data(), bmp.size()};
  FontbakeSource source{};
  source.files = &file;
  source.file_count = 1;
  FontbakeFont* font = nullptr;
  FontbakeError error;
  CHECK(fontbake_open_font(&source, &font, &error) == FONTBAKE_NO_WIDTHS);
  CHECK(error.message == LoadFontFromMemory(&twin_file, 1).error().message);

  source.code_page = "windows-1251";
  source.channel = FONTBAKE_CHANNEL_BLACK_ON_WHITE;
  source.widths = FONTBAKE_WIDTHS_FIXED;
  const LoadOptions options{CodePage::Find("cp1251"), {}, InkChannel::BlackOnWhite, WidthSource::Fixed, "", {}};
  CheckDrawsAlike(Opened(fontbake_open_font, source).get(), Require(LoadFontFromMemory(&twin_file, 1, options)));
  CHECK(std::string(fontbake_font_info(Opened(fontbake_open_font, source).get()).code_page) == "cp1251");

  for (int FontbakeSource::* field :
       {&FontbakeSource::align, &FontbakeSource::channel, &FontbakeSource::widths, &FontbakeSource::field}) {
    FontbakeSource bad = source;
    bad.*field = 257;
    CHECK(fontbake_open_font(&bad, &font, &error) == FONTBAKE_BAD_OPTION);
    CHECK(std::strstr(error.message, "257") != nullptr);
  }
  source.code_page = "cp9";
  CHECK(fontbake_open_font(&source, &font, &error) == FONTBAKE_BAD_OPTION);
  CHECK(std::strstr(error.message, "cp1251") != nullptr);

  const std::string grid = kSaved + "0.1.0/classic.bmp", fnt = kSaved + "two-pages.fnt";
  source = {};
  source.path = grid.c_str();
  source.align = FONTBAKE_CELL_LEFT;
  CheckDrawsAlike(Opened(fontbake_open_font, source).get(),
                  Require(LoadFont(grid, {{}, CellAlign::Left, {}, WidthSource::File, "", {}})));
  source.widths_path = "no-such.dat";
  CHECK(fontbake_open_font(&source, &font, &error) == FONTBAKE_CANNOT_READ);
  CHECK(std::strstr(error.message, "no-such.dat") != nullptr);
  source = {};
  source.path = "no-such.fnt";
  CHECK(fontbake_open_font(&source, &font, nullptr) == FONTBAKE_CANNOT_READ);
  source.path = fnt.c_str();
  source.field = FONTBAKE_FIELD_SDF;
  LoadOptions as_field;
  as_field.field = FieldKind::Sdf;
  const int range = Require(LoadFont(fnt, as_field)).info().distance_range;
  CHECK(range > 0);
  CHECK(fontbake_font_info(Opened(fontbake_open_font, source).get()).distance_range == range);
}

TEST_CASE("C reads all of a font, and makes the same font again") {
  Random random(8);
  const FontbakeFont font{RandomFont(random, {9, 2, true, true, false})};
  const FontbakeFontInfo info = fontbake_font_info(&font);
  CHECK(info.baseline == font.font.baseline());
  CHECK(info.pitch == font.font.pitch());
  std::vector<FontbakePage> pages(info.page_count);
  for (int i = 0; i < info.page_count; ++i) pages[i] = fontbake_page(&font, i);
  std::vector<FontbakeGlyph> glyphs(info.character_count);
  for (int i = 0; i < info.character_count; ++i)
    CHECK(fontbake_find_glyph(&font, fontbake_character(&font, i), &glyphs[i]) == 1);
  std::vector<FontbakeKerningPair> kerning;
  for (const FontbakeGlyph& left : glyphs) {
    for (const FontbakeGlyph& right : glyphs)
      kerning.push_back(
          {left.code_point, right.code_point, fontbake_kerning(&font, left.code_point, right.code_point)});
  }
  const FontbakeFontParts parts{info.line_height, info.baseline,  pages.data(),
                                pages.size(),     glyphs.data(),  glyphs.size(),
                                kerning.data(),   kerning.size(), 0};
  const auto made = Own(fontbake_make_font(&parts, nullptr));
  CheckDrawsAlike(made.get(), font.font);
  CHECK(made->font.kerning().size() == font.font.kerning().size());

  FontbakeGlyph missing;
  CHECK(fontbake_find_glyph(&font, 0x2603, &missing) == 0);
  CHECK((missing.fill.rect == font.font.fallback().fill.rect));

  const auto is_refused = [&](auto& field, auto value) {
    const auto kept = std::exchange(field, value);
    const bool refused = fontbake_make_font(&parts, nullptr) == nullptr;
    field = kept;
    return refused;
  };
  FontbakeGlyph& inked =
      *std::find_if(glyphs.begin(), glyphs.end(), [](const FontbakeGlyph& g) { return g.fill.rect.width > 0; });
  CHECK(is_refused(inked.advance, NAN));
  CHECK(is_refused(inked.fill.page, 65536));
  CHECK(is_refused(inked.fill.kind, 3));
  CHECK(is_refused(pages[0].kind, 256));
  CHECK(is_refused(pages[0].width, -1));
  CHECK(is_refused(pages[0].pixels, nullptr));
}

TEST_CASE("C adds fallbacks, and resolves a distance field") {
  Random random(9);
  const auto latin = Own(fontbake_load_font((kSaved + "two-pages.fnt").c_str(), nullptr));
  FontbakeFont other{RandomFont(random)};
  FontbakeFont* const fallbacks[] = {&other};
  CheckDrawsAlike(Own(fontbake_with_fallbacks(latin.get(), fallbacks, 1, nullptr)).get(),
                  Require(WithFallbacks(latin->font, {other.font})));

  FontParts parts = RandomFontParts(random);
  parts.pages[0].holds = PageKind::Sdf;
  parts.info.distance_range = 4;
  const FontbakeFont field{Require(Font::Make(parts))};
  CheckDrawsAlike(Own(fontbake_resolve_distance_field(&field, nullptr)).get(),
                  Require(ResolveDistanceField(field.font)));
}

}  // namespace
}  // namespace fontbake::test
