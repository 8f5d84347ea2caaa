// One program holds all fuzz targets, and FONTBAKE_FUZZ chooses one. scripts/fuzz runs them all.
#include "fuzz.hpp"

#include <fuzzer/FuzzedDataProvider.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include <fontbake/markup.hpp>
#include <fontbake/save.hpp>

#include "characters/character_set.hpp"
#include "manifest/manifest.hpp"
#include "sources/sheet/sheet.hpp"

namespace fontbake::fuzz {
namespace {

using namespace tool;

// The image is 64 x 64 and is not blank, so that it can be a grid or a page.
Bytes MakeImage(ColorType kind) {
  StoredImage picture{64, 64, kind, {}, {}};
  for (int i = 0; i < 64 * 64 * picture.channels(); ++i)
    picture.pixels.push_back(i % 7 < 3 ? 0 : i % 5 == 0 ? 255 : i * 37);
  return EncodeBmp(picture);
}

// Flatten reads each glyph's pixels, so the sanitizer sees a rectangle that lies outside its page.
void Use(const Result<Font>& font) {
  if (!font) return Expect(!font.error().message.empty());
  for (const Glyph& glyph : font->glyphs()) Flatten(*font, glyph);
  Expect(font->Find(U' ') != nullptr);
}

// The seeds decide which image format this target covers.
void Grid(std::string_view input) {
  const Result<StoredImage> picture = DecodeImage({input.data(), input.size()});
  if (!picture || picture->pixels.size() > 1 << 18) return;
  Expect(picture->pixels.size() == std::size_t{1} * picture->width * picture->height * picture->channels());
  const Bytes widths(256, 3);
  Use(LoadFontFromMemory({{"f.bmp", input.data(), input.size()}, {"f.dat", widths.data(), widths.size()}}));
}

void Widths(std::string_view input) {
  static const Bytes image = MakeImage(ColorType::Grey);
  for (const char* name : {"f.dat", "f.ini"}) {
    Use(LoadFontFromMemory({{"f.bmp", image.data(), image.size()}, {name, input.data(), input.size()}}));
  }
}

// The seeds decide which encoding this target covers.
void BmFont(std::string_view input) {
  static const Bytes rgba = MakeImage(ColorType::Rgba), grey = MakeImage(ColorType::Grey);
  Use(LoadFontFromMemory({{"f.fnt", input.data(), input.size()},
                          {"f_0.png", rgba.data(), rgba.size()},
                          {"f_1.png", grey.data(), grey.size()}}));
}

void Atlas(std::string_view input) {
  static const Bytes rgba = MakeImage(ColorType::Rgba);
  Use(LoadFontFromMemory({{"f.json", input.data(), input.size()}, {"f.png", rgba.data(), rgba.size()}}));
}

void Bff(std::string_view input) { Use(LoadFontFromMemory({{"f.bff", input.data(), input.size()}})); }

SheetOptions MakeSheetOptions(FuzzedDataProvider& data) {
  const auto number = [&data](int least, int most) { return data.ConsumeIntegralInRange(least, most); };
  const auto size = [&] { return Size{number(1, 12), number(1, 12)}; };
  const auto color = [&] {
    return SheetColor{static_cast<SheetColor::Kind>(number(0, 3)), {255 * number(0, 1), 0, 0}, number(0, 255)};
  };
  const auto sometimes = [&](auto& option, auto make) {
    if (number(0, 3) == 3) option = make();
  };
  const auto characters = [&] { return std::u32string(U" ABCHgx0語").substr(number(0, 2), number(1, 9)); };
  SheetOptions options;
  sometimes(options.cell, size);
  sometimes(options.grid, size);
  sometimes(options.separator, color);
  sometimes(options.key, color);
  for (auto* point : {&options.origin, &options.spacing})
    sometimes(*point, [&] { return Point{number(0, 9), number(0, 9)}; });
  for (auto* metric : {&options.space, &options.baseline}) sometimes(*metric, [&] { return number(0, 20); });
  sometimes(options.gap, [&] { return number(-20, 20); });
  sometimes(options.characters, characters);
  sometimes(options.first, [&] { return data.ConsumeIntegralInRange<std::uint32_t>(0, 0x10FFFF); });
  sometimes(options.keep_colors, [] { return true; });
  sometimes(options.load.widths, [&] { return static_cast<WidthSource>(number(0, 2)); });
  sometimes(options.load.channel, [&] { return static_cast<InkChannel>(number(0, 4)); });
  sometimes(options.load.code_page, [] { return CodePage(); });
  for (int rows = number(-4, 3); rows > 0; --rows) {
    SheetRow& row = options.rows.emplace_back(SheetRow{size(), characters()});
    sometimes(row.origin, [&] { return Point{number(0, 30), number(0, 30)}; });
    sometimes(row.baseline, [&] { return number(0, 20); });
  }
  return options;
}

void Sheet(std::string_view input) {
  FuzzedDataProvider data(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
  const SheetOptions options = MakeSheetOptions(data);
  StoredImage picture{data.ConsumeIntegralInRange(1, 24),
                      data.ConsumeIntegralInRange(1, 24),
                      static_cast<ColorType>(data.ConsumeIntegralInRange(0, 4)),
                      data.ConsumeRemainingBytes<std::uint8_t>(),
                      {}};
  picture.pixels.resize(std::size_t{1} * picture.width * picture.height * picture.channels());
  for (int i = 0; i < 256 && picture.kind == ColorType::Indexed; ++i) picture.palette.emplace_back(i, i & 0xF0, 0);
  Report report;
  SlicePicture(picture, options, report);
}

void Characters(std::string_view input) {
  const std::string arguments[] = {std::string(input)};
  Expect(std::ranges::is_sorted(ParseCharacterSet(arguments).characters));
}

void Markup(std::string_view input) {
  const Result<ColoredText> escaped = ParseMarkup(EscapeMarkup(input));
  Expect(escaped && escaped->text == input && escaped->spans.empty());
  const Result<ColoredText> parsed = ParseMarkup(input);
  if (!parsed) return;
  std::size_t end = 0;
  for (const ColorSpan& span : parsed->spans) {
    Expect(end <= span.begin && span.begin <= span.end && span.end <= parsed->text.size());
    end = span.end;
  }
}

void Manifest(std::string_view input) { ParseManifest(input, "art/fonts.json"); }

auto ChooseTarget() {
  const std::map<std::string_view, void (*)(std::string_view)> targets = {
      {"bmp", Grid},          {"png-tga", Grid},    {"widths", Widths},     {"fnt-text", BmFont},
      {"fnt-binary", BmFont}, {"bff", Bff},         {"sheet", Sheet},       {"characters", Characters},
      {"markup", Markup},     {"drawing", Drawing}, {"manifest", Manifest}, {"fbf", Fbf},
      {"shaping", Shaping},   {"atlas", Atlas}};
  const char* name = std::getenv("FONTBAKE_FUZZ");
  if (name != nullptr && targets.contains(name)) return targets.at(name);
  for (const auto& target : targets) std::puts(target.first.data());
  std::exit(name != nullptr ? 2 : 0);
}

const auto kTarget = ChooseTarget();

}  // namespace
}  // namespace fontbake::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    fontbake::fuzz::kTarget({reinterpret_cast<const char*>(data), size});
  } catch (const fontbake::tool::Failure& refusal) {
    fontbake::fuzz::Expect(*refusal.what() != '\0');
  }
  return 0;
}
