// The pictures in tests/saved show this scene. It uses only calls that every released version has.
#pragma once

#include <cstdint>
#include <vector>

#include <fontbake/distance_field.hpp>
#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

namespace fontbake::test {

inline constexpr Size kSavedSceneSize{200, 130};

// The pixels are Xrgb8888. There are none if a call fails.
inline std::vector<std::uint32_t> DrawSavedScene(const Font& saved) {
  const auto [width, height] = kSavedSceneSize;
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height, 0x305070);
  const Result<Font> font = saved.info().distance_range != 0 ? ResolveDistanceField(saved) : saved;
  if (!font) return {};
  SurfaceTarget target({pixels.data(), width, height, width * 4});
  Text text(*font, target);
  bool drawn = static_cast<bool>(text.Render(4, 2, "AVATAR To j\u00E9\u0416\U0001F600\uE000\u8A9E"));
  text.style().outline_color = {200, 0, 60};
  drawn = drawn && text.RenderCenter(100, 44, "Wavy, fjord!", {255, 220, 40});
  text.style().shadow_color = {0, 0, 0, 160};
  drawn = drawn && text.RenderBox({4, 58, 100, 70}, "Two lines 0123 \U0001F600");
  text.style().fixed_pitch = true;
  text.style().scale_y = 2;
  drawn = drawn && text.printf(110, 70, "i%dW", 7);
  return drawn ? pixels : std::vector<std::uint32_t>();
}

}  // namespace fontbake::test
