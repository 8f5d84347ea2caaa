#include <filesystem>

#include <fontbake/file.hpp>
#include <fontbake/stored_image.hpp>

#include "saved_scene.hpp"
#include "tests/support/test_fonts.hpp"

namespace fontbake::test {
namespace {

TEST_CASE("each font that 0.1.0 saved draws the pixels that 0.1.0 drew") {
  const std::filesystem::path folder = FONTBAKE_SOURCE_DIR "/tests/saved/0.1.0";
  int fonts = 0;
  for (const auto& picture : std::filesystem::directory_iterator(folder / "drawn")) {
    const std::string name = picture.path().stem().string();
    CAPTURE(name);
    const StoredImage expected = Require(DecodeImage(Require(ReadFile(picture.path().string()))));
    const std::vector<std::uint32_t> pixels = DrawSavedScene(Require(LoadFont((folder / name).string())));
    REQUIRE(pixels.size() == static_cast<std::size_t>(expected.width) * expected.height);
    int wrong = 0;
    for (int i = 0; i < expected.width * expected.height; ++i) {
      wrong += ((expected.color(i % expected.width, i / expected.width).argb() ^ pixels[i]) & 0xFFFFFF) != 0 ? 1 : 0;
    }
    CHECK(wrong == 0);
    ++fonts;
  }
  CHECK(fonts == 16);
}

}  // namespace
}  // namespace fontbake::test
