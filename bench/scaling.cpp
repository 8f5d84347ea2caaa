// Ten times the input, beside the input itself.
#include <algorithm>
#include <fstream>

#include <fontbake/layout.hpp>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

Arguments Ideographs(int count) {
  return {kCjk, "--size", "16", "--chars", std::to_string(0x4E00) + "-" + std::to_string(0x4E00 + count - 1)};
}

Work Loading(const std::string& path) {
  return {[path] { Check(static_cast<bool>(LoadFont(path)), path); }};
}

Work LoadingPairs(int times) {
  const std::string path = Baked("pairs.fnt", Ideographs(1000)).info().files[0];
  std::ofstream file(path, std::ios::app);
  for (int i = 0; i < 50000 * times; ++i) {
    file << "kerning first=" << 0x4E00 + i % 1000 << " second=" << 0x4E00 + i / 1000 << " amount=-1\n";
  }
  return Loading(path);
}

Work Wrapping(int times) {
  return {[font = Baked("serif.fnt", {kSerif, "--size", "16"}), text = Shuffled(kEnglish, 1, 100000 * times)] {
    Check(MeasureBox(font, {0, 0, 300, 1 << 22}, text).rest == text.size(), "the whole text");
  }};
}

// Every caret of one line, found and then clicked.
Work Carets(int times) {
  std::string text = Shuffled(kEnglish, 1, 2000 * times);
  std::replace(text.begin(), text.end(), '\n', ' ');
  return {
      [layout = Layout(Baked("serif.fnt", {kSerif, "--size", "16"}), {0, 0, 1 << 22, 20}, text), size = text.size()] {
        std::size_t sum = 0;
        for (std::size_t offset = 0; offset < size; ++offset) sum += layout.OffsetAt({layout.CaretAt(offset).x, 0});
        Check(sum > size, "the carets");
      }};
}

// A book in which every other word has a colour and a font of its own.
Work Paging(int times) {
  const Font font = Baked("serif.fnt", {kSerif, "--size", "16"});
  const std::string text = Shuffled(kEnglish, 1, 50000 * times);
  std::vector<ColorSpan> colors;
  for (std::size_t at = 0; at < text.size(); at += 12) colors.push_back({at, at + 6, {255, 200, 0}});
  return {[font, text, colors] {
    std::vector<FontSpan> fonts;
    fonts.reserve(colors.size());
    for (const ColorSpan& span : colors) fonts.push_back({span.begin, span.end, &font});
    BoxOptions options;
    options.spans = colors.data();
    options.font_spans = fonts.data();
    options.span_count = options.font_span_count = colors.size();
    while (options.start < text.size()) {
      const BoxFit page = MeasureBox(font, {0, 0, 300, 80}, text, options);
      Check(page.lines > 0, "a page");
      options.start = page.rest;
    }
  }};
}

}  // namespace

void AddScaling(std::vector<Comparison>& all) {
  all.push_back(TenTimes("glyphs, baked", [](int times) { return BakeProcess("cjk.fnt", Ideographs(2000 * times)); }));
  all.push_back(TenTimes(
      "glyphs, loaded", [](int times) { return Loading(Baked("cjk.fnt", Ideographs(2000 * times)).info().files[0]); }));
  all.push_back(TenTimes("kerning pairs, loaded", LoadingPairs));
  all.push_back(TenTimes("text, wrapped", Wrapping));
  all.push_back(TenTimes("line, caret by caret", Carets));
  all.push_back(TenTimes("text with spans, page by page", Paging));
}

}  // namespace fontbake::bench
