#include "sources/outline/icons.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include <fontbake/file.hpp>
#include <fontbake/limits.hpp>
#include <fontbake/stored_image.hpp>
#include <fontbake/utf8.hpp>

#include "arrange/enlarge.hpp"
#include "base/arithmetic.hpp"
#include "base/code_point.hpp"
#include "base/paths.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"
#include "effects/filters.hpp"
#include "sources/outline/fallback.hpp"

namespace fontbake::tool {
namespace {

// Returns false if the setting is not one that an icon takes.
bool ApplySetting(std::string_view setting, IconFile& icon) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) return false;
  const std::string_view key = Trim(setting.substr(0, equals)), value = Trim(setting.substr(equals + 1));
  if (key == "align") {
    icon.stands_on_baseline = value == "baseline";
    return icon.stands_on_baseline || value == "capitals";
  }
  int pixels = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), pixels);
  if (error != std::errc() || end != value.data() + value.size()) return false;
  if (pixels < -kMaxGlyphSide || pixels > kMaxGlyphSide) return false;
  if (key == "height") icon.height = pixels;
  if (key == "x") icon.move.x = pixels;
  if (key == "y") icon.move.y = pixels;
  return key == "x" || key == "y" || (key == "height" && pixels > 0);
}

// Without this check, "a.png,height=16" would only be reported as a missing file.
void RefuseSettingsWithoutHash(IconFile icon, const std::string& argument) {
  const std::size_t mark = icon.path.find_last_of(",:;@?& ", icon.path.find('='));
  std::error_code absent;
  if (mark == std::string::npos || std::filesystem::exists(ToPath(icon.path), absent)) return;
  const std::string settings = icon.path.substr(mark + 1);
  if (!ApplySetting(settings.substr(0, settings.find(',')), icon)) return;
  throw UsageError(
      Concat("--icon ", argument, ": put # before the settings, as in ", icon.path.substr(0, mark), "#", settings));
}

IconFile ParseIcon(const std::string& argument) {
  const std::size_t equals = argument.find('=', 1);  // The character may itself be "=".
  const bool has_path = equals != std::string::npos && equals + 1 < argument.size();
  const std::optional<char32_t> named =
      has_path ? ParseCharacter(argument.substr(0, equals), BareDigits::Refused) : std::nullopt;
  if (!named) {
    throw UsageError(Concat("--icon: \"", argument, "\" is not like U+E000=button-a.png or @=coin.png"));
  }
  const char32_t c = *named;
  if (IsControl(c) || IsSurrogate(c) || IsDefaultIgnorable(c) || c == ' ') {
    throw UsageError(Concat("--icon: text never shows ", CodePointName(c), "; give another character, such as U+E000"));
  }
  IconFile icon{c, FallbackFile(argument.substr(equals + 1))};
  const std::size_t hash = equals + 1 + icon.path.size();
  if (hash == argument.size()) {
    RefuseSettingsWithoutHash(icon, argument);
    return icon;
  }
  const std::string settings = argument.substr(hash + 1);
  for (const std::string_view setting : SplitAtCommas({&settings, 1})) {
    if (ApplySetting(setting, icon)) continue;
    throw UsageError(Concat("--icon ", argument, ": \"", setting,
                            "\" is not like height=16, x=1, y=-1 or align=baseline; numbers are whole pixels, up to ",
                            kMaxGlyphSide));
  }
  return icon;
}

Image ReadIcon(const std::string& path) {
  StoredImage picture = ToRgba(ValueOrThrow(DecodeImage(ValueOrThrow(ReadFile(path))), path));
  GlyphImage icon = CropToInk({{picture.width, picture.height, PixelKind::Rgba, std::move(picture.pixels)}, {}});
  if (icon.rect().empty()) throw Failure(path + ": the icon is transparent throughout; give a picture with ink");
  return std::move(icon.image);
}

// Pixel art has no partly transparent pixel, and few colours.
bool LooksLikePixelArt(const Image& image) {
  constexpr std::size_t kMostColors = 64;
  if (EdgesOf(image) == Edges::Soft) return false;
  std::set<std::uint32_t> colors;
  for (int y = 0; y < image.height && colors.size() <= kMostColors; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.alpha(x, y) != 0) colors.insert(image.color(x, y).argb());
    }
  }
  return colors.size() <= kMostColors;
}

}  // namespace

std::vector<IconFile> ParseIcons(std::span<const std::string> arguments) {
  std::vector<IconFile> icons;
  std::ranges::transform(arguments, std::back_inserter(icons), ParseIcon);
  std::ranges::sort(icons, {}, &IconFile::code_point);
  if (const auto twice = std::ranges::adjacent_find(icons, {}, &IconFile::code_point); twice != icons.end()) {
    throw UsageError(Concat("--icon gives ", CodePointName(twice->code_point), " both ", twice[0].path, " and ",
                            twice[1].path, "; give each a character of its own"));
  }
  return icons;
}

Icons::Icons(std::span<const std::string> arguments) {
  for (IconFile& file : ParseIcons(arguments)) {
    characters_.push_back(file.code_point);
    Image image = ReadIcon(file.path);
    const bool is_pixel_art = LooksLikePixelArt(image);
    icons_.push_back({std::move(file), std::move(image), is_pixel_art});
  }
}

const Icons::Icon& Icons::Find(char32_t code_point) const {
  return icons_[std::ranges::lower_bound(characters_, code_point) - characters_.begin()];
}

int Icons::Icon::HeightIn(const IconRoom& room) const {
  if (file.height) return *file.height;
  if (is_pixel_art && !file.stands_on_baseline && image.height <= room.line.height) return image.height;
  return std::min(image.height, std::max(1, room.line.baseline));
}

// The result has its bottom left corner at the pen.
GlyphImage Icons::Icon::Resized(int height) const {
  const GlyphImage whole{image, {0, -image.height}};
  if (height == image.height || (is_pixel_art && height % image.height == 0)) {
    return RepeatPixels(whole, height / image.height);
  }
  // Enlarging by whole pixels and then shrinking keeps the ink within the height.
  const int times = (height + image.height - 1) / image.height;
  return times == 1 ? Scale(whole, image.height, height)
                    : Scale(RepeatPixels(whole, times), times * image.height, height);
}

// Art that was saved enlarged can also shrink without harm.
bool Icons::Icon::StaysCrispAt(int height) const {
  if (height % image.height == 0) return true;
  if (image.height % height != 0) return false;
  const Image back = RepeatPixels(Resized(height), image.height / height).image;
  if (back.width != image.width) return false;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if ((back.alpha(x, y) != 0 || image.alpha(x, y) != 0) && back.color(x, y) != image.color(x, y)) return false;
    }
  }
  return true;
}

LooseGlyph Icons::Render(char32_t code_point, const IconRoom& room, int scale) const {
  const Icon& icon = Find(code_point);
  const int height = icon.HeightIn(room);
  const int large = height * scale;
  if (large > icon.image.height && std::max(large, icon.image.width * large / icon.image.height) > kMaxGlyphSide) {
    throw Failure(Concat(icon.file.path, ": at a height of ", large, " px, the icon is past the limit of ",
                         kMaxGlyphSide, " pixels a side; give a smaller height"));
  }
  int bottom = 0;
  if (!icon.file.stands_on_baseline) {
    bottom = FloorDivide(height - room.capital_height, 2);
    // An icon that fits the line stays within it.
    const LineMetrics& line = room.line;
    if (height <= line.height) bottom = std::clamp(bottom, height - line.baseline, line.height - line.baseline);
  }
  const bool repeats = scale > 1 && icon.is_pixel_art && icon.StaysCrispAt(height);
  GlyphImage bitmap = repeats ? RepeatPixels(icon.Resized(height), scale) : icon.Resized(large);
  const int bearing = std::max(1, (room.size + 8) / 16);  // A letter has about this much room on each side.
  bitmap.offset.x += (bearing + icon.file.move.x) * scale;
  bitmap.offset.y += (bottom + icon.file.move.y) * scale;
  return {bitmap.image.width + 2 * bearing * scale, CropToInk(std::move(bitmap))};
}

void Icons::Review(const IconRoom& room, Report& report) const {
  for (const Icon& icon : icons_) {
    const int height = icon.HeightIn(room);
    if (!icon.is_pixel_art || icon.StaysCrispAt(height)) continue;
    const std::string fact = Concat(icon.file.path, " is pixel art, and is blurred by going from ", icon.image.height,
                                    " to ", height, " px high");
    if (icon.file.height) {
      report.notes.push_back(Concat("icon: ", fact));
    } else {
      report.warnings.push_back(Concat(fact, "; add #height=", icon.image.height,
                                       " to its name to keep its pixels, or #height=", height, " to accept that"));
    }
  }
}

}  // namespace fontbake::tool
