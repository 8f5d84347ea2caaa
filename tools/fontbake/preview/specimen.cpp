#include "preview/specimen.hpp"

#include <algorithm>
#include <string>

#include <fontbake/utf8.hpp>

#include "characters/scripts.hpp"

namespace fontbake::tool {
namespace {

constexpr int kMargin = 24;
constexpr int kLeastWidth = 720, kMostSampleHeight = 512, kMostPanelHeight = 1024;
constexpr int kHeadingHeight = 64, kFieldHeadingHeight = 160;
constexpr int kMostRepertoireLines = 4;
constexpr ColorScheme kOnPaper{{0, 0, 0}, {245, 243, 236}};

// A specimen shows each sentence for which the font has every character.
constexpr std::u32string_view kSentences[] = {
    U"The quick brown fox jumps over the lazy dog.",
    U"PACK MY BOX WITH FIVE DOZEN LIQUOR JUGS",
    U"Score: 1,234,567   Lives: 3   Time 08:59   (100%)",
    U"Voilà: déjà vu, señor! Größe, Ærø, façade.",
    U"Zażółć gęślą jaźń. Příliš žluťoučký kůň.",
    U"Съешь же ещё этих мягких французских булок.",
    U"Ξεσκεπάζω την ψυχοφθόρα βδελυγμία.",
    U"いろはにほへと ちりぬるを",
    U"天地玄黄宇宙洪荒日月盈昃辰宿列張",
    U"다람쥐 헌 쳇바퀴에 타고파",
};
// A specimen shows each of these words for which the font has the characters and the shaping tables.
constexpr std::u32string_view kShapedWords[] = {
    U"مرحبا بالعالم لعبة جديدة ابدأ السلام عليكم نعم لا",
    U"שלום עולם משחק חדש התחל כן לא",
    U"नमस्ते दुनिया नया खेल शुरू करें हिन्दी",
    U"নমস্কার বিশ্ব নতুন খেলা বাংলা",
    U"வணக்கம் உலகம் புதிய விளையாட்டு தமிழ்",
    U"สวัสดี ที่นี่ น้ำ เริ่ม เกมใหม่",
    U"ສະບາຍດີ ທີ່ນີ້ ນ້ຳ",
    U"សួស្តី ខ្មែរ",
    U"မင်္ဂလာပါ မြန်မာ",
    U"Tie\u0302\u0301ng Vie\u0323\u0302t",
};
constexpr std::u32string_view kKerned = U"AVATAR, To Wave, LT. Yo";

// Appends at most `most` lines of `characters`, broken where they reach `width`, at a space if there is one.
void AppendLines(const Font& font, std::u32string_view characters, int width, int most,
                 std::vector<std::string>& lines) {
  for (; most > 0 && !characters.empty(); --most) {
    std::size_t count = 0;
    for (int pen = 0; count < characters.size(); ++count) {
      pen += std::max(font.Find(characters[count])->advance.pixels(), 1);
      if (pen > width && count > 0) break;
    }
    const std::size_t space = characters.rfind(U' ', count);
    if (count < characters.size() && space != std::u32string_view::npos) count = space + 1;
    std::string& line = lines.emplace_back();
    for (const char32_t c : characters.substr(0, count)) AppendUtf8(line, c);
    characters.remove_prefix(count);
  }
}

std::vector<std::string> SampleLines(const Font& font, int width) {
  std::vector<std::string> lines;
  const auto has = [&font](char32_t c) {
    const Glyph* glyph = font.Find(c);
    return glyph != nullptr && (c == U' ' || !glyph->fill.rect.empty() || !glyph->outline.rect.empty());
  };
  const auto is_shaped = [&font](char32_t c) { return std::ranges::binary_search(font.parts().shaped_characters, c); };
  for (std::u32string_view words : kShapedWords) {
    std::u32string shown;
    while (!words.empty()) {
      const std::u32string_view word = words.substr(0, words.find(U' '));
      words.remove_prefix(std::min(words.size(), word.size() + 1));
      if (!std::ranges::all_of(word, has) || std::ranges::none_of(word, is_shaped)) continue;
      if (!shown.empty()) shown += U' ';
      shown += word;
    }
    AppendLines(font, shown, width, 1, lines);
  }
  for (const std::u32string_view sentence : kSentences) {
    if (std::ranges::all_of(sentence, has)) AppendLines(font, sentence, width, 2, lines);
  }
  if (!font.kerning().empty() && std::ranges::all_of(kKerned, has)) AppendLines(font, kKerned, width, 1, lines);
  std::u32string repertoire;
  for (const auto& [c, glyph] : font.characters()) {
    if (c <= U' ' || !has(c)) continue;
    if (!is_shaped(c)) {
      repertoire += c;
    } else if (!IsCombining(c) && !IsEmojiGlue(c)) {
      // Spaces keep shaped letters from joining into words that mean nothing.
      if (!repertoire.ends_with(U' ')) repertoire += U' ';
      repertoire += {c, U' '};
    }
  }
  AppendLines(font, repertoire, width, kMostRepertoireLines, lines);
  return lines;
}

// A small font's first line is also shown enlarged, where its pixels can be judged. A distance field is made to be
// enlarged, so it gets a larger zoom, at which only the first words fit.
int HeadingZoom(const Font& font, const std::string& line, int width) {
  if (font.info().distance_range != 0) return std::clamp(kFieldHeadingHeight / font.line_height(), 1, 8);
  const int room = width / std::max(TextExtent(font, line).width, 1);
  return std::clamp(std::min(room, kHeadingHeight / font.line_height()), 1, 4);
}

Canvas DrawPanel(const Font& font, int width, const ColorScheme& colors, double zoom) {
  const std::vector<std::string> lines = SampleLines(font, static_cast<int>((width - 2 * kMargin) / zoom));
  Style style = colors.style();
  style.line_spacing = 2;
  const auto most_lines =
      static_cast<std::size_t>(std::max(kMostSampleHeight / (zoom * (font.line_height() + style.line_spacing)), 1.0));
  std::string text;
  for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) text += (i > 0 ? "\n" : "") + lines[i];

  const std::string first = lines.empty() ? "" : lines.front();
  const int heading_zoom = zoom == 1 ? HeadingZoom(font, first, width - 2 * kMargin) : 1;
  const int top = kMargin + (heading_zoom > 1 ? font.line_height() * heading_zoom + kMargin / 2 : 0);

  const Rect extent = TextExtent(font, text, style, zoom);
  Canvas panel({width, std::min(top + extent.height + kMargin, kMostPanelHeight)}, colors.ground);
  if (heading_zoom > 1 && !lines.empty()) {
    const bool is_field = font.info().distance_range != 0;
    const std::string heading = is_field ? SampleLines(font, (width - 2 * kMargin) / heading_zoom).front() : first;
    panel.Write(font, {kMargin, kMargin}, heading, style, heading_zoom);
  }
  panel.Write(font, {kMargin, top - extent.y}, text, style, zoom);
  return panel;
}

Canvas DrawSamplePanel(const Font& font, int width, const ColorScheme& colors, double zoom, std::string_view sample) {
  const Passage passage(sample, static_cast<int>((width - 2 * kMargin) / zoom));
  const Rect extent = TextExtent(font, passage, colors.style(), zoom);
  Canvas panel({width, std::min(extent.height + 2 * kMargin, kMostPanelHeight)}, colors.ground);
  panel.Write(font, {kMargin, kMargin - extent.y}, passage, colors.style(), zoom);
  return panel;
}

}  // namespace

Canvas DrawSpecimen(const Font& font, const Font& atlas, const ColorScheme& colors, double zoom,
                    std::string_view sample) {
  std::vector<Canvas> parts;
  int width = kLeastWidth;
  for (std::size_t page = 0; page < std::min(atlas.pages().size(), kMostSpecimenPages); ++page) {
    width = std::max(width, parts.emplace_back(DrawAtlas(atlas, page)).bounds().width);
  }
  // Black would make one blot of a glyph and what lies under it.
  ColorScheme on_paper = font.has_outline() || font.info().outline > 0 || colors.outline_width > 0 ? colors : kOnPaper;
  on_paper.ground = kOnPaper.ground;
  const auto draw_panel = [&](const ColorScheme& scheme) {
    return sample.empty() ? DrawPanel(font, width, scheme, zoom) : DrawSamplePanel(font, width, scheme, zoom, sample);
  };
  parts.insert(parts.begin(), {draw_panel(colors), draw_panel(on_paper)});

  int height = 0;
  for (const Canvas& part : parts) height += part.bounds().height;
  Canvas specimen({width, height}, parts.back().picture().color(0, 0));
  int top = 0;
  for (const Canvas& part : parts) {
    specimen.Paste(part, {0, top});
    top += part.bounds().height;
  }
  return specimen;
}

}  // namespace fontbake::tool
