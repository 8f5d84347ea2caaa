#include "pages.hpp"

#include <algorithm>
#include <array>

#include <fontbake/distance_field.hpp>

#include "../images/checks.hpp"
#include "../images/coverage.hpp"
#include "page_fit.hpp"
#include "unmarked_field.hpp"

namespace fontbake::fnt {
namespace {

// Traits are the facts that hold for every pixel of a picture.
struct Traits {
  bool opaque = true, grey = true, red = true;
  bool white = true;          // Transparent pixels may have any colour.
  bool premultiplied = true;  // The colour is white times alpha, as BMFont writes by default.
};

constexpr int kGreyTolerance = 8;  // 16-bit colour rounds green more finely than red and blue.

template <int kChannels>
Traits TraitsOfPixels(const Bytes& pixels) {
  constexpr int kGreen = kChannels >= 3 ? 1 : 0, kBlue = 2 * kGreen;
  std::uint8_t clear = 0, hue = 0, green_or_blue = 0, dark = 0, unlike_alpha = 0;
  const std::uint8_t* p = pixels.data();
  for (std::size_t i = 0, size = pixels.size(); i < size; i += kChannels) {
    const std::uint8_t r = p[i], g = p[i + kGreen], b = p[i + kBlue],
                       a = kChannels % 2 == 0 ? p[i + kChannels - 1] : 255;
    clear |= a ^ 255;
    hue = std::max<std::uint8_t>(hue, std::max(r, std::max(g, b)) - std::min(r, std::min(g, b)));
    green_or_blue |= g | b;
    dark |= std::min<std::uint8_t>(a, (r & g & b) ^ 255);
    unlike_alpha |= (r ^ a) | (g ^ a) | (b ^ a);
  }
  return {clear == 0, hue <= kGreyTolerance, green_or_blue == 0, dark == 0, unlike_alpha == 0};
}

// Returns the colours that an indexed picture uses, as RGBA pixels.
Bytes UsedColors(const StoredImage& picture) {
  std::array<bool, 256> used{};
  for (const std::uint8_t index : picture.pixels) used[index] = true;
  Bytes colors;
  for (std::size_t i = 0; i < used.size(); ++i) {
    const Color color = picture.palette[i];
    if (used[i]) colors.insert(colors.end(), {color.r, color.g, color.b, color.a});
  }
  return colors;
}

Traits TraitsOf(const StoredImage& picture) {
  if (picture.kind == ColorType::Grey) return {};
  if (picture.kind == ColorType::Indexed) return TraitsOfPixels<4>(UsedColors(picture));
  constexpr Traits (*kByChannels[])(const Bytes&) = {TraitsOfPixels<2>, TraitsOfPixels<3>, TraitsOfPixels<4>};
  return kByChannels[picture.channels() - 2](picture.pixels);
}

// Makes a coverage page by mapping each pixel of an RGBA page to one value.
template <class Value>
Image MapPixels(const Image& rgba, Value value) {
  Image plane = Image::Blank(rgba.width, rgba.height);
  const std::uint8_t* in = rgba.pixels.data();
  std::uint8_t* out = plane.pixels.data();
  for (std::size_t i = 0, size = plane.pixels.size(); i < size; ++i) out[i] = value(in + 4 * i);
  return plane;
}

// Two layers that only meet let the ground show between them when a GPU filters them. So under the fill's edge, each
// pixel of `outline` becomes the mean of the hollow's pixels beside it.
void ExtendUnderFill(const Image& hollow, const Image& fill, Image& outline) {
  for (int y = 1; y + 1 < fill.height; ++y) {
    for (int x = 1; x + 1 < fill.width; ++x) {
      if (fill.at(x, y)[3] == 0) continue;
      unsigned sums[3] = {}, alpha = 0, count = 0;
      for (const Point beside : {Point{x - 1, y}, Point{x + 1, y}, Point{x, y - 1}, Point{x, y + 1}}) {
        if (fill.at(beside.x, beside.y)[3] != 0) continue;
        const std::uint8_t* pixel = hollow.at(beside.x, beside.y);
        for (int i = 0; i < 3; ++i) sums[i] += pixel[i] * pixel[3];
        alpha += pixel[3];
        ++count;
      }
      if (alpha == 0) continue;
      for (int i = 0; i < 3; ++i) outline.at(x, y)[i] = static_cast<std::uint8_t>(sums[i] / alpha);
      outline.at(x, y)[3] = static_cast<std::uint8_t>(alpha / count);
    }
  }
}

class PageMaker {
 public:
  PageMaker(const Descriptor& descriptor, int id, FontParts& parts)
      : header_(descriptor.header), chars_(descriptor.chars), parts_(parts) {
    for (std::size_t i = 0; i < descriptor.chars.size(); ++i) {
      const Char& record = descriptor.chars[i];
      if (record.page != id || parts.glyphs[i].fill.rect.empty()) continue;
      const auto mask = std::find(kChannelMasks.begin(), kChannelMasks.end(), record.channels);
      (header_.packed != 0 && mask != kChannelMasks.end() ? in_channel_[mask - kChannelMasks.begin()] : whole_)
          .push_back(&parts.glyphs[i]);
    }
  }

  std::optional<Error> Add(StoredImage&& picture, std::optional<InkChannel> given) {
    for (int channel = 0; channel < 4; ++channel) {
      if (in_channel_[channel].empty()) continue;
      AddCoverage(ToCoverage(StoredImage(picture), static_cast<InkChannel>(channel), {}), in_channel_[channel]);
    }
    if (whole_.empty()) return std::nullopt;
    if (std::optional<Error> blank = CheckNotBlank(picture); blank && HasGround(picture) && HasLetters()) return blank;
    const Traits traits = given ? Traits() : TraitsOf(picture);
    if (const std::optional<PageKind> field = given ? std::nullopt : FindMultiChannelKind(traits)) {
      AddMultiChannel(ToRgba(std::move(picture)), *field);
      return std::nullopt;
    }
    const std::optional<InkChannel> channel = given ? given : FindCoverage(picture, traits);
    if (!given && traits.opaque && (has_plain_outline() || (!channel && has_baked_outline()))) {
      return MakeError(
          "it has no transparency, which the font's outline needs; save it again with its alpha, or name the ink's "
          "channel");
    }
    if (!channel && header_.field_type.empty() && IsMultiChannelField(picture)) {
      return MakeError(ErrorCode::UnmarkedField,
                       "it looks like a multi-channel distance field, but the font does not say so");
    }
    if (channel) {
      Image coverage = ToCoverage(std::move(picture), channel, {});
      if (!given && header_.field_type.empty() && IsOneChannelField(coverage)) {
        return MakeError(ErrorCode::UnmarkedField,
                         "it looks like a one-channel distance field, but the font does not say so");
      }
      AddCoverage(std::move(coverage), whole_);
    } else {
      StoredImage rgba = ToRgba(std::move(picture));
      AddColors({rgba.width, rgba.height, PixelKind::Rgba, std::move(rgba.pixels)});
    }
    return std::nullopt;
  }

 private:
  using Glyphs = std::vector<Glyph*>;
  static constexpr std::array<int, 4> kChannelMasks = {4, 2, 1, 8};  // The index is an InkChannel.

  bool has_plain_outline() const {
    return header_.outline > 0 && header_.alpha_holds == kHoldsOutline && header_.red_holds == kHoldsGlyph;
  }
  bool has_baked_outline() const {
    return header_.outline > 0 && header_.alpha_holds == kHoldsGlyph && header_.red_holds == kHoldsGlyph;
  }

  bool IsLetter(const Glyph* glyph) const { return ShowsInk(chars_[glyph - parts_.glyphs.data()].id); }

  // A page that holds only spaces may well be blank.
  bool HasLetters() const {
    return std::any_of(whole_.begin(), whole_.end(), [this](const Glyph* glyph) { return IsLetter(glyph); });
  }

  // A multi-channel field shows only at corners, which round letters lack. So a quarter of the letters is enough.
  bool IsMultiChannelField(const StoredImage& picture) const {
    int lead = 0;
    for (const Glyph* glyph : whole_) {
      if (IsLetter(glyph)) lead += LooksLikeMsdf(picture, glyph->fill.rect) ? 3 : -1;
    }
    return lead > 0;
  }

  // Only a few dozen letters are examined, because they tell as much as all of them.
  bool IsOneChannelField(const Image& coverage) const {
    int lead = 0;
    for (std::size_t i = 0; i < whole_.size(); i += 1 + whole_.size() / 32) {
      if (IsLetter(whole_[i])) lead += LooksLikeSdf(coverage, whole_[i]->fill.rect) ? 1 : -1;
    }
    return lead > 0;
  }

  // Returns whether the last pixel is outside every glyph. If so, it shows the background.
  bool HasGround(const StoredImage& picture) const {
    const Rect corner{picture.width - 1, picture.height - 1, 1, 1};
    const auto covers = [&corner](const Glyph* glyph) { return !Intersect(glyph->fill.rect, corner).empty(); };
    return std::none_of(whole_.begin(), whole_.end(), covers);
  }

  // BMFont can write black on white.
  InkChannel ChannelOfOpaque(const StoredImage& picture) const {
    const bool inverted = picture.color(picture.width - 1, picture.height - 1) == Color() && HasGround(picture);
    return inverted ? InkChannel::BlackOnWhite : InkChannel::Red;
  }

  // A page that is white with alpha has one channel, whatever the font says. An opaque page has no true distance in
  // alpha.
  std::optional<PageKind> FindMultiChannelKind(const Traits& traits) const {
    const bool has_true_distance = header_.field_type == "mtsdf";
    if ((!has_true_distance && header_.field_type != "msdf") || (traits.white && !traits.opaque)) return std::nullopt;
    return has_true_distance && !traits.opaque ? PageKind::Mtsdf : PageKind::Msdf;
  }

  void AddMultiChannel(StoredImage&& rgba, PageKind kind) {
    for (std::size_t i = 3; kind == PageKind::Msdf && i < rgba.pixels.size(); i += 4) rgba.pixels[i] = 255;
    AddPage({rgba.width, rgba.height, PixelKind::Rgba, std::move(rgba.pixels)}, whole_, &Glyph::fill, kind);
  }

  // Returns the channel that holds all of the glyphs' shapes, if there is one. Few tools fill in alphaChnl and the
  // other three keys correctly.
  std::optional<InkChannel> FindCoverage(const StoredImage& picture, const Traits& traits) const {
    if (traits.opaque) return traits.grey || traits.red ? std::optional(ChannelOfOpaque(picture)) : std::nullopt;
    if (has_plain_outline() || (has_baked_outline() && !traits.premultiplied)) return std::nullopt;
    const bool in_alpha = traits.white || traits.premultiplied;
    return in_alpha ? std::optional(InkChannel::Alpha) : std::nullopt;
  }

  void AddPage(Image&& page, const Glyphs& glyphs, Ink Glyph::* layer, PageKind field = PageKind::Sdf) {
    if (glyphs.empty()) return;
    for (Glyph* glyph : glyphs) {
      glyph->*layer = glyph->fill;
      (glyph->*layer).page = static_cast<std::uint16_t>(parts_.pages.size());
    }
    parts_.pages.emplace_back(std::move(page), header_.field_type.empty() ? std::nullopt : std::optional(field));
  }

  void AddLayers(Image&& fill, Image&& outline, const Glyphs& glyphs, OutlineKind kind) {
    Image hollow = outline;
    if (kind == OutlineKind::Baked) {
      ExtendUnderFill(hollow, fill, outline);
    } else {
      std::transform(hollow.pixels.begin(), hollow.pixels.end(), fill.pixels.begin(), hollow.pixels.begin(),
                     HollowAlpha);
    }
    AddPage(std::move(fill), glyphs, &Glyph::fill);
    AddPage(std::move(outline), glyphs, &Glyph::outline);
    AddPage(std::move(hollow), glyphs, &Glyph::hollow);
    if (parts_.info.outline_kind == OutlineKind::NoOutline) parts_.info.outline_kind = kind;
    parts_.info.outline = header_.outline;
  }

  void AddCoverage(Image&& page, const Glyphs& glyphs) {
    if (header_.outline <= 0 || header_.alpha_holds != kHoldsBoth)
      return AddPage(std::move(page), glyphs, &Glyph::fill);
    // The lower half of the values is the outline's alpha. The upper half is the glyph's alpha, over a solid outline.
    Image outline = page;
    for (std::uint8_t& value : outline.pixels) value = std::min(255, 2 * value);
    for (std::uint8_t& value : page.pixels) value = std::max(0, 2 * value - 255);
    AddLayers(std::move(page), std::move(outline), glyphs, OutlineKind::Plain);
  }

  void AddColors(Image&& page) {
    if (!header_.field_type.empty()) {
      const auto median = [](const std::uint8_t* p) { return DistanceOf(p, PageKind::Msdf); };
      return AddPage(MapPixels(page, median), whole_, &Glyph::fill);
    }
    if (has_plain_outline()) return SplitPlain(std::move(page));
    if (has_baked_outline()) return SplitBaked(std::move(page));
    AddPage(std::move(page), whole_, &Glyph::fill);
  }

  void SplitPlain(Image&& page) {
    Glyphs plain, icons;
    for (Glyph* glyph : whole_)
      (KindOfInk(page, glyph->fill.rect) == InkKind::Colored ? icons : plain).push_back(glyph);
    AddLayers(MapPixels(page, [](const std::uint8_t* p) { return std::min(p[0], p[3]); }),
              MapPixels(page, [](const std::uint8_t* p) { return p[3]; }), plain, OutlineKind::Plain);
    AddPage(std::move(page), icons, &Glyph::fill);
  }

  void SplitBaked(Image&& page) {
    Image under = page;
    for (std::size_t i = 3; i < page.pixels.size(); i += 4) (page.pixels[i] == 255 ? under : page).pixels[i] = 0;
    AddLayers(std::move(page), std::move(under), whole_, OutlineKind::Baked);
  }

  const Header& header_;
  const std::vector<Char>& chars_;
  FontParts& parts_;
  Glyphs whole_;
  std::array<Glyphs, 4> in_channel_;
};

}  // namespace

std::optional<Error> AddPages(const Descriptor& descriptor, int id, StoredImage&& picture,
                              std::optional<InkChannel> channel, FontParts& parts) {
  return PageMaker(descriptor, id, parts).Add(std::move(picture), channel);
}

}  // namespace fontbake::fnt
