// Ps2TutorialFont has the calls of the font class in Henry Fortuna's PS2 Linux text tutorial. It is built on Text and
// Ps2Target.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <fontbake/ps2.hpp>
#include <fontbake/text.hpp>

namespace fontbake {

class Ps2TutorialFont {
 public:
  static constexpr int kOne = 0x80;  // This value means 1.0 in a colour channel.

  // `texture_bytes` and `packet_bytes` are the sizes of the two buffers that you give to Initialise. `options.flush`
  // receives each packet. It may send the packet later, because a packet stays unchanged until the next Begin().
  Ps2TutorialFont(std::size_t texture_bytes, std::size_t packet_bytes, const Ps2Options& options)
      : texture_bytes_(texture_bytes), packet_bytes_(packet_bytes), options_(options) {}

  // Loads the font, and builds its upload in `texture_memory`. Both buffers must be aligned to 16 bytes.
  bool Initialise(const char* bmp, const char* widths, void* texture_memory, void* packet_memory, int gs_start_page,
                  bool double_height_for_tv = false);
  // Returns the reason why Initialise failed.
  const char* error_message() const { return error_.c_str(); }

  // Submits the font's upload, and starts again at the beginning of the packet memory. Call it once a frame, before you
  // draw text.
  DrawResult Begin();

  // Each of these draws a string and submits one packet. Each byte is one character, in the font's code page.
  DrawResult Render(int x, int y, std::string_view text, int r = kOne, int g = kOne, int b = kOne, int a = kOne);
  DrawResult RenderCenter(int x, int y, std::string_view text, int r = kOne, int g = kOne, int b = kOne, int a = kOne);
  DrawResult printf(int x, int y, const char* format, ...) FONTBAKE_PRINTF(4, 5);
  DrawResult printfc(int x, int y, const char* format, ...) FONTBAKE_PRINTF(4, 5);

 private:
  bool Fail(Error error);
  DrawResult Submit(Ps2Packet packet) const;
  template <class Draw>
  DrawResult AsPacket(Draw draw);

  std::size_t texture_bytes_, packet_bytes_;
  Ps2Options options_;
  std::optional<Ps2Target> target_;
  std::optional<Text> text_;  // This has a value after Initialise has succeeded.
  Ps2Packet upload_;
  std::uint8_t* packet_memory_ = nullptr;
  std::size_t used_ = 0;
  bool begun_ = false;
  std::string error_;
};

}  // namespace fontbake
