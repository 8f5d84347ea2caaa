#include "coverage.hpp"

#include <algorithm>

namespace fontbake {
namespace {

// Channels are numbered as in InkChannel.
constexpr int kRed = 0, kGreen = 1, kBlue = 2, kAlpha = 3;

// Coverage rises from 0 where the channel is `blank` to 255 where it is `full`.
struct Ramp {
  int channel = kRed;
  int blank = 0, full = 255;
};

struct Range {
  int least = 255, most = 0;
  std::size_t zeros = 0;
};

int ValueOf(Color color, int channel) { return color.argb() >> (channel == kAlpha ? 24 : 16 - 8 * channel) & 255; }

// Returns which of a pixel's bytes decides a channel.
int ByteOf(const StoredImage& picture, int channel) {
  return channel == kAlpha ? picture.channels() - 1 : picture.channels() >= 3 ? channel : 0;
}

// Returns the channel's value for a pixel whose deciding byte is `stored`.
int Resolve(const StoredImage& picture, int channel, int stored) {
  if (picture.kind == ColorType::Indexed) return ValueOf(picture.palette[stored], channel);
  return channel == kAlpha && !picture.has_alpha() ? 255 : stored;
}

void MeasureChannels(const StoredImage& picture, Range (&ranges)[4]) {
  std::uint32_t counts[4][256] = {};
  const int step = picture.channels();
  const std::uint8_t* pixels = picture.pixels.data();
  for (int byte = 0; byte < step; ++byte) {
    for (std::size_t i = byte, size = picture.pixels.size(); i < size; i += step) ++counts[byte][pixels[i]];
  }
  for (int channel = kRed; channel <= kAlpha; ++channel) {
    Range& range = ranges[channel];
    for (int stored = 0; stored < 256; ++stored) {
      const std::uint32_t count = counts[ByteOf(picture, channel)][stored];
      if (count == 0) continue;
      const int value = Resolve(picture, channel, stored);
      range = {std::min(range.least, value), std::max(range.most, value), range.zeros + (value == 0 ? count : 0)};
    }
  }
}

// Finds the colour of most pixels, with Boyer and Moore's majority vote.
Color MajorityColor(const StoredImage& picture, Rect area) {
  Color leader;
  int lead = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Color color = picture.color(x, y);
      if (lead == 0) leader = color;
      lead += color == leader ? 1 : -1;
    }
  }
  return leader;
}

// Picks the colour channel that differs most from the background. Red, and light on dark, win unless they are clearly
// beaten.
Ramp StrongestRamp(const Range (&ranges)[4], Color background) {
  Ramp best;
  int best_reach = -1;
  for (int i = 0; i < 6; ++i) {
    const int channel = i % 3, blank = ValueOf(background, channel), full = i < 3 ? 255 : 0;
    const int reach = i < 3 ? ranges[channel].most - blank : blank - ranges[channel].least;
    if (blank == full || 3 * reach <= 4 * best_reach) continue;
    best = {channel, blank, full};
    best_reach = reach;
  }
  return best;
}

bool HasOnlyReds(const std::vector<Color>& palette) {
  std::uint32_t others = 0;
  for (const Color color : palette) others |= color.g | color.b | (color.a ^ 255);
  return others == 0;
}

Ramp FindRamp(const StoredImage& picture, Rect mostly_blank) {
  if (picture.kind == ColorType::Indexed && HasOnlyReds(picture.palette)) return {};
  Range ranges[4];
  MeasureChannels(picture, ranges);
  const auto varies = [&ranges](int channel) { return ranges[channel].least != ranges[channel].most; };
  // A few stray transparent pixels do not make an opaque picture's alpha its ink.
  const bool much_is_clear = ranges[kAlpha].zeros >= picture.pixels.size() / picture.channels() / 8;
  if (varies(kAlpha) && (much_is_clear || !(varies(kRed) || varies(kGreen) || varies(kBlue)))) return {kAlpha};
  if (ranges[kGreen].most == 0 && ranges[kBlue].most == 0) return {};
  return StrongestRamp(ranges, MajorityColor(picture, mostly_blank));
}

}  // namespace

Image ToCoverage(StoredImage&& picture, std::optional<InkChannel> channel, Rect mostly_blank) {
  const Ramp ramp = !channel                               ? FindRamp(picture, mostly_blank)
                    : *channel == InkChannel::BlackOnWhite ? Ramp{kGreen, 255, 0}
                                                           : Ramp{static_cast<int>(*channel)};
  const int step = picture.channels();
  std::uint8_t coverage_of[256];
  bool is_stored_as_is = true;
  for (int stored = 0; stored < 256; ++stored) {
    const int value = Resolve(picture, ramp.channel, stored);
    coverage_of[stored] = std::max(0, (value - ramp.blank) * 255 / (ramp.full - ramp.blank));
    is_stored_as_is = is_stored_as_is && coverage_of[stored] == stored;
  }
  if (is_stored_as_is && step == 1)
    return {picture.width, picture.height, PixelKind::Coverage, std::move(picture.pixels)};

  Image image = Image::Blank(picture.width, picture.height);
  const std::uint8_t* stored = picture.pixels.data() + ByteOf(picture, ramp.channel);
  std::uint8_t* out = image.pixels.data();
  const std::size_t size = image.pixels.size();
  if (is_stored_as_is && step == 2) {  // Grey with alpha is common, so it gets a loop that compilers vectorize.
    for (std::size_t i = 0; i < size; ++i) out[i] = stored[2 * i];
  } else {
    for (std::size_t i = 0; i < size; ++i) out[i] = coverage_of[stored[i * step]];
  }
  return image;
}

}  // namespace fontbake
