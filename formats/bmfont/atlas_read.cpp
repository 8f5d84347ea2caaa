// msdf-atlas-gen's JSON measures in ems, except in the image, and its y grows upwards unless it says otherwise.
#include "builder.hpp"

#ifdef FONTBAKE_READ_JSON

#include <algorithm>
#include <cmath>
#include <limits>

#include <fontbake/limits.hpp>

#include "json_reader.hpp"

namespace fontbake::fnt {
namespace {

constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();

struct Bounds {
  double left = kNoNumber, right = kNoNumber, top = kNoNumber, bottom = kNoNumber;
};

// An Item is a glyph or a kerning pair.
struct Item {
  double unicode = kNoNumber, second = kNoNumber, advance = kNoNumber;
  bool has_index = false, has_bounds = false;
  Bounds plane, image;
};

struct Atlas {
  std::string type, y_origin = "bottom", name, image;
  double range = kNoNumber, middle = 0, size = kNoNumber, width = kNoNumber, height = kNoNumber;
  double em_size = 1, line_height = 0, ascender = 0;
  std::vector<Item> glyphs, kerning;
};

class AtlasReader final : public JsonReader {
 public:
  Result<Atlas> Finish() && {
    if (error_) return std::move(*error_);
    return std::move(atlas_);
  }

 private:
  // A key's nesting depth tells which part of the file it belongs to.
  static constexpr int kInFile = 1, kInSection = 2, kInItem = 3, kInBounds = 4;

  bool null() override { return Take(kNoNumber); }
  bool boolean(bool /*value*/) override { return Take(kNoNumber); }
  bool number_integer(number_integer_t value) override { return Take(static_cast<double>(value)); }
  bool number_unsigned(number_unsigned_t value) override { return Take(static_cast<double>(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return Take(value); }
  bool string(string_t& value) override {
    if (depth_ == kInFile && section() == "name") atlas_.name = value;
    if (depth_ == kInFile && section() == "image") atlas_.image = value;
    if (depth_ == kInSection && section() == "atlas" && keys_[depth_] == "type") atlas_.type = value;
    if (depth_ == kInSection && section() == "atlas" && keys_[depth_] == "yOrigin") atlas_.y_origin = value;
    return Take(kNoNumber);
  }

  bool key(string_t& name) override {
    if (depth_ <= kInBounds) keys_[depth_] = name;
    if (depth_ == kInFile && name == "variants") {
      error_ = MakeError("the atlas holds several fonts, as variants; make one atlas for each font");
    }
    return !error_;
  }

  bool start_object(std::size_t /*size*/) override { return Open(); }
  bool start_array(std::size_t /*size*/) override { return Open(); }
  bool end_array() override { return --depth_ >= 0; }
  bool end_object() override { return --depth_ >= 0; }

  const std::string& section() const { return keys_[kInFile]; }
  std::vector<Item>* list() {
    return section() == "glyphs" ? &atlas_.glyphs : section() == "kerning" ? &atlas_.kerning : nullptr;
  }

  bool Open() {
    if (!Descend()) return false;
    if (depth_ <= kInBounds) keys_[depth_].clear();
    if (depth_ != kInItem || list() == nullptr) return true;
    list()->emplace_back();
    error_ = CheckCounts(0, atlas_.glyphs.size(), atlas_.kerning.size());
    return !error_;
  }

  double* FindInItem(Item& item) const {
    const std::string &key = keys_[kInItem], &side = keys_[kInBounds];
    if (depth_ == kInItem) {
      item.has_index = item.has_index || key == "index";
      if (key == "unicode" || key == "unicode1") return &item.unicode;
      return key == "unicode2" ? &item.second : key == "advance" ? &item.advance : nullptr;
    }
    if (depth_ != kInBounds || (key != "planeBounds" && key != "atlasBounds")) return nullptr;
    item.has_bounds = true;
    Bounds& bounds = key == "planeBounds" ? item.plane : item.image;
    if (side == "left" || side == "right") return side == "left" ? &bounds.left : &bounds.right;
    return side == "top" ? &bounds.top : side == "bottom" ? &bounds.bottom : nullptr;
  }

  double* FindInSection() {
    const struct {
      const char *section, *key;
      double* number;
    } places[] = {{"atlas", "distanceRange", &atlas_.range},
                  {"atlas", "distanceRangeMiddle", &atlas_.middle},
                  {"atlas", "size", &atlas_.size},
                  {"atlas", "width", &atlas_.width},
                  {"atlas", "height", &atlas_.height},
                  {"metrics", "emSize", &atlas_.em_size},
                  {"metrics", "lineHeight", &atlas_.line_height},
                  {"metrics", "ascender", &atlas_.ascender}};
    for (const auto& place : places) {
      if (section() == place.section && keys_[kInSection] == place.key) return place.number;
    }
    return nullptr;
  }

  bool Take(double value) {
    double* place = depth_ == kInSection ? FindInSection() : nullptr;
    if (depth_ >= kInItem && list() != nullptr) place = FindInItem(list()->back());
    if (place != nullptr) *place = value;
    return true;
  }

  Atlas atlas_;
  std::string keys_[kInBounds + 1];  // The index is the nesting depth.
};

// Returns whether every value was read, and fits an int even when it is counted in 64ths.
bool AreNumbers(std::initializer_list<double> values) {
  return std::all_of(values.begin(), values.end(), [](double value) { return std::abs(value) < 1 << 22; });
}

// A half always goes up, so that equal fractions move all glyphs the same way.
int Nearest(double value) { return static_cast<int>(std::floor(value + 0.5)); }

Length NearestLength(double pixels) { return Length::From64ths(Nearest(64 * pixels)); }

Result<Header> HeaderOf(const Atlas& atlas) {
  Header header;
  const bool is_mask = atlas.type == "softmask" || atlas.type == "hardmask";
  if (!is_mask && atlas.type != "sdf" && atlas.type != "psdf" && atlas.type != "msdf" && atlas.type != "mtsdf") {
    return MakeError("the atlas's type is \"%.40s\"; it must be sdf, psdf, msdf, mtsdf, softmask or hardmask",
                     atlas.type.c_str());
  }
  if (atlas.y_origin != "bottom" && atlas.y_origin != "top") {
    return MakeError("the atlas's yOrigin is \"%.40s\"; it must be bottom or top", atlas.y_origin.c_str());
  }
  if (!AreNumbers({atlas.size, atlas.width, atlas.height}) || std::min({atlas.size, atlas.width, atlas.height}) < 1) {
    return MakeError("the atlas needs a size, a width and a height, each a number of 1 or more");
  }
  const double em = atlas.size * atlas.em_size, line = atlas.size * atlas.line_height,
               base = atlas.size * atlas.ascender;
  if (!AreNumbers({em, line, base}))
    return MakeError("emSize, lineHeight or ascender is not a number that a font can have");
  header.face = atlas.name;
  header.size = Nearest(em);
  header.line_height = Nearest(line);
  header.base = Nearest(std::abs(base));
  header.page_width = Nearest(atlas.width);
  header.page_height = Nearest(atlas.height);
  header.smooth = atlas.type != "hardmask";
  header.atlas = Reach{};
  if (is_mask) return header;
  const Reach reach{atlas.middle - atlas.range / 2, atlas.middle + atlas.range / 2};
  if (!AreNumbers({reach.outer, reach.inner}) || reach.outer >= 0 || reach.inner <= 0) {
    return MakeError("the atlas needs a distanceRange that reaches both sides of a glyph's edge");
  }
  header.atlas = reach;
  header.field_type = atlas.type;
  // A Font's range is a whole number, and is the same on both sides of the edge. It must reach no further out than the
  // file's range, so that a value of 0 stays 0.
  header.distance_range = std::clamp(static_cast<int>(0.01 - 2 * reach.outer), 1, kMaxMetric);
  return header;
}

Result<Char> CharOf(const Item& glyph, const Atlas& atlas, int base) {
  if (glyph.has_index && std::isnan(glyph.unicode)) {
    return MakeError("it has an index but no character; make the atlas from a list of characters, not of glyphs");
  }
  if (!AreNumbers({glyph.unicode, glyph.advance * atlas.size}))
    return MakeError("it needs a number for unicode and for advance");
  Char c;
  c.id = Nearest(glyph.unicode);
  c.advance = NearestLength(glyph.advance * atlas.size);
  if (!glyph.has_bounds) return c;
  const bool is_up = atlas.y_origin == "bottom";
  const auto row = [&](double y) { return is_up ? atlas.height - y : y; };
  const auto below_top = [&](double y) { return base + (is_up ? -y : y) * atlas.size; };
  const Bounds image{glyph.image.left, glyph.image.right, row(glyph.image.top), row(glyph.image.bottom)};
  const Bounds line{glyph.plane.left * atlas.size, glyph.plane.right * atlas.size, below_top(glyph.plane.top),
                    below_top(glyph.plane.bottom)};
  if (!AreNumbers({image.left, image.right, image.top, image.bottom, line.left, line.right, line.top, line.bottom})) {
    return MakeError("planeBounds and atlasBounds each need a number for left, right, top and bottom");
  }
  const double wider = line.right - line.left - (image.right - image.left),
               taller = line.bottom - line.top - (image.bottom - image.top);
  if (image.right < image.left || image.bottom < image.top || std::max(std::abs(wider), std::abs(taller)) > 1) {
    return MakeError("planeBounds and atlasBounds do not agree with the atlas's size and yOrigin");
  }
  c.x = static_cast<int>(std::floor(image.left));
  c.y = static_cast<int>(std::floor(image.top));
  c.width = static_cast<int>(std::ceil(image.right)) - c.x;
  c.height = static_cast<int>(std::ceil(image.bottom)) - c.y;
  const double x = line.left - (image.left - c.x), y = line.top - (image.top - c.y);
  c.x_offset = Nearest(x);
  c.y_offset = Nearest(y);
  // Rounding to 64ths removes the tiny error of the division by the size, so that a fraction of 0 is exactly 0.
  c.x_fraction = static_cast<float>(Nearest(64 * (x - c.x_offset))) / 64;
  c.y_fraction = static_cast<float>(Nearest(64 * (y - c.y_offset))) / 64;
  return c;
}

}  // namespace

Result<Descriptor> ParseAtlas(ByteView file) {
  AtlasReader reader;
  reader.Read(file);
  const Result<Atlas> atlas = std::move(reader).Finish();
  if (!atlas) return atlas.error();
  Result<Header> header = HeaderOf(*atlas);
  if (!header) return header.error();
  Descriptor descriptor{std::move(*header), {}, {}, {}};
  if (!atlas->image.empty()) descriptor.pages.push_back(atlas->image);
  for (const Item& glyph : atlas->glyphs) {
    const Result<Char> c = CharOf(glyph, *atlas, descriptor.header.base);
    if (!c) return MakeError("glyphs[%zu]: %s", descriptor.chars.size(), c.error().message.c_str());
    descriptor.chars.push_back(*c);
  }
  for (const Item& pair : atlas->kerning) {
    if (!AreNumbers({pair.unicode, pair.second, pair.advance * atlas->size})) {
      return MakeError("kerning[%zu]: it needs a number for unicode1, unicode2 and advance",
                       descriptor.kernings.size());
    }
    descriptor.kernings.push_back(
        {Nearest(pair.unicode), Nearest(pair.second), NearestLength(pair.advance * atlas->size)});
  }
  return descriptor;
}

}  // namespace fontbake::fnt

#endif
