// The font class of Henry Fortuna's PS2 Linux text tutorial, over Text and Ps2Target.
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
  static constexpr int kOne = 0x80;  // A channel's 1.0.

  // The lengths of the memories that Initialise is given. `options.flush` is given each packet, and may send it later:
  // a packet stays as it is until the next Begin().
  Ps2TutorialFont(std::size_t texture_bytes, std::size_t packet_bytes, const Ps2Options& options)
      : texture_bytes_(texture_bytes), packet_bytes_(packet_bytes), options_(options) {}

  // Loads the font, and builds its upload in `texture_memory`. Both memories must be aligned to 16 bytes.
  bool Initialise(const char* bmp, const char* widths, void* texture_memory, void* packet_memory, int gs_start_page,
                  bool double_height_for_tv = false);
  // Why Initialise failed.
  const char* error_message() const { return error_.c_str(); }

  // Once a frame, before its text: submits the upload, and starts again at the top of the packet memory.
  DrawResult Begin();

  // Each call submits one packet. A byte is a character, in the font's code page.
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
  std::optional<Text> text_;  // Once Initialise has succeeded.
  Ps2Packet upload_;
  std::uint8_t* packet_memory_ = nullptr;
  std::size_t used_ = 0;
  bool begun_ = false;
  std::string error_;
};

}  // namespace fontbake
