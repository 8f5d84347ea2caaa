#include "sources/outline/icons.hpp"

#include <algorithm>

#include <fontbake/file.hpp>
#include <fontbake/stored_image.hpp>
#include <fontbake/utf8.hpp>

#include "base/code_point.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "characters/character_set.hpp"

namespace fontbake::tool {
namespace {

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
  return {c, argument.substr(equals + 1)};
}

Image ReadIcon(const std::string& path) {
  const Bytes file = ValueOrThrow(ReadFile(path));
  Result<StoredImage> decoded = DecodeImage(file);
  if (!decoded) throw Failure(path + ": " + decoded.error().message);
  StoredImage picture = ToRgba(*std::move(decoded));
  GlyphImage icon = CropToInk({{picture.width, picture.height, PixelKind::Rgba, std::move(picture.pixels)}, {}});
  if (icon.rect().empty()) throw Failure(path + ": the icon is transparent throughout; give a picture with ink");
  return std::move(icon.image);
}

}  // namespace

std::vector<IconFile> ParseIcons(std::span<const std::string> arguments) {
  std::vector<IconFile> icons(arguments.size());
  std::ranges::transform(arguments, icons.begin(), ParseIcon);
  std::ranges::sort(icons, {}, &IconFile::code_point);
  if (const auto twice = std::ranges::adjacent_find(icons, {}, &IconFile::code_point); twice != icons.end()) {
    throw UsageError(Concat("--icon gives ", CodePointName(twice->code_point), " both ", twice[0].path, " and ",
                            twice[1].path, "; give each a character of its own"));
  }
  return icons;
}

Icons::Icons(std::span<const std::string> arguments) {
  for (IconFile& icon : ParseIcons(arguments)) {
    characters_.push_back(icon.code_point);
    images_.push_back(ReadIcon(icon.path));
    paths_.push_back(std::move(icon.path));
  }
}

std::size_t Icons::IndexOf(char32_t code_point) const {
  return std::ranges::lower_bound(characters_, code_point) - characters_.begin();
}

LooseGlyph Icons::Render(char32_t code_point, int size, int ascent) const {
  const Image& image = images_[IndexOf(code_point)];
  GlyphImage icon{image, {0, -image.height}};
  if (const int room = std::max(1, ascent); image.height > room) icon = Scale(icon, image.height, room);
  const int bearing = std::max(1, (size + 8) / 16);  // About that of a letter.
  icon.offset.x = bearing;
  return {icon.image.width + 2 * bearing, CropToInk(std::move(icon))};
}

}  // namespace fontbake::tool
