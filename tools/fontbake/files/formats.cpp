#include "files/formats.hpp"

#include <algorithm>

#include <fontbake/save.hpp>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "files/bmfont_files.hpp"
#include "files/grid_files.hpp"

namespace fontbake::tool {
namespace {

template <auto kEncode>
ChangeSet PlanOneFile(const Font& font, const OutputOptions& output, std::span<const std::string> /*inputs*/,
                      Report& /*report*/) {
  ChangeSet changes;
  changes.files.push_back({output.path, ValueOrThrow<Bytes>(kEncode(font), output.path)});
  Vouch(changes.files, output.permission);
  return changes;
}

}  // namespace

std::span<const Format> AllFormats() {
  using enum Trait;
  constexpr Trait kImageGrid = Grid | WidthsFile | CodePageName;
  constexpr Trait kGameFont = Packed | Layers | Color | Kerning | AnyCharacter | Fields | FallbackGlyph | CodePageName;
  // clang-format off
  static const Format formats[] = {
      {{".bmp"}, kImageGrid | BitDepths,
       PlanGridFiles, GridCompanions, "LoadClassicPairFromMemory", "fontbake_load_classic_pair_from_memory"},
      {{".png", ".tga"}, kImageGrid,
       PlanGridFiles, GridCompanions, "LoadFontFromMemory"},
      // Codehead's Bitmap Font Generator, CBFG, defines this grid.
      {{".bff"}, Grid | LeftAligned | Color,
       PlanOneFile<EncodeBff>, nullptr, "LoadBffFromMemory"},
      {{".fnt", ".xml"}, kGameFont | PageFiles,
       PlanBmFontFiles, BmFontCompanions, "LoadBmFontFromMemory"},
      {{".json"}, kGameFont | PageFiles | Fractions,
       PlanBmFontFiles, BmFontCompanions, "LoadBmFontFromMemory"},
      {{".fbf"}, kGameFont | MixedPages | UnmappedGlyphs | Fractions | Shaping,
       PlanOneFile<EncodeFbf>, nullptr, "LoadFbfFromMemory"},
  };
  // clang-format on
  return formats;
}

const Format& AtlasFormat() {
  using enum Trait;
  // clang-format off
  static const Format atlas{{".json"},
                            Packed | PageFiles | Kerning | AnyCharacter | Fields | Fractions,
                            PlanBmFontFiles, BmFontCompanions, "LoadBmFontFromMemory"};
  // clang-format on
  return atlas;
}

const Format* FindFormat(std::string_view path) {
  const std::string extension = LowerExtension(path);
  for (const Format& format : AllFormats()) {
    if (std::ranges::count(format.extensions, extension) > 0) return &format;
  }
  return nullptr;
}

std::string ListExtensions(Trait any_of) {
  std::vector<std::string_view> extensions;
  for (const Format& format : AllFormats()) {
    if (format.has(any_of)) extensions.insert(extensions.end(), format.extensions.begin(), format.extensions.end());
  }
  std::string list = Join(extensions);
  if (const std::size_t comma = list.rfind(','); comma != std::string::npos) list.replace(comma, 1, " or");
  return list;
}

}  // namespace fontbake::tool
