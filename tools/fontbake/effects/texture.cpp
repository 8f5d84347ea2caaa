#include "effects/texture.hpp"

#include <fontbake/file.hpp>
#include <fontbake/stored_image.hpp>

#include "base/failure.hpp"

namespace fontbake::tool {

Texture ReadTexture(const std::string& path) {
  StoredImage picture = ToRgba(ValueOrThrow(DecodeImage(ValueOrThrow(ReadFile(path))), path));
  Texture texture{path};
  std::uint64_t sums[3] = {};
  for (std::size_t i = 0; i < picture.pixels.size(); i += 4) {
    std::uint8_t* pixel = &picture.pixels[i];
    for (int c = 0; c < 3; ++c) {
      pixel[c] = 255 - Multiply(255 - pixel[c], pixel[3]);
      sums[c] += pixel[c];
    }
    pixel[3] = 255;
    texture.colored = texture.colored || pixel[0] != pixel[1] || pixel[1] != pixel[2];
  }
  const auto mean = [&](int c) { return static_cast<int>(sums[c] / (picture.pixels.size() / 4)); };
  texture.mean = {mean(0), mean(1), mean(2)};
  texture.pixels =
      std::make_shared<const Image>(Image{picture.width, picture.height, PixelKind::Rgba, std::move(picture.pixels)});
  return texture;
}

}  // namespace fontbake::tool
