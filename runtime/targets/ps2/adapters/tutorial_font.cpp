#include <fontbake/ps2_tutorial.hpp>

#include <algorithm>

#include "../packet_writer.hpp"

namespace fontbake {
namespace {

// Returns the colour that the GS draws for this vertex colour on a white texel.
Color FromGs(int r, int g, int b, int a) {
  const auto scale = [](int value) { return std::clamp(value, 0, Ps2TutorialFont::kOne) * 255 >> 7; };
  return {scale(r), scale(g), scale(b), scale(a)};
}

std::size_t OneTransferOf(std::size_t bytes) { return std::min<std::size_t>(bytes, ps2::kMaxDmaQwords * ps2::kQword); }

}  // namespace

bool Ps2TutorialFont::Fail(Error error) {
  error_ = std::move(error.message);
  return false;
}

bool Ps2TutorialFont::Initialise(const char* bmp, const char* widths, void* texture_memory, void* packet_memory,
                                 int gs_start_page, bool double_height_for_tv) {
  text_.reset();
  begun_ = false;
  if (bmp == nullptr || widths == nullptr) return Fail({"a font needs the names of its BMP and its widths"});
  if (options_.flush == nullptr)
    return Fail(MakeError(ErrorCode::BadOption, "%s: Ps2Options::flush must submit the packets", bmp));
  LoadOptions load;
  load.widths_path = widths;
  const Result<Font> font = LoadClassicPair(bmp, load);
  if (!font) return Fail(font.error());

  // The target would reuse its memory after a flush, so this class submits for it.
  Ps2Options options = options_;
  options.flush = nullptr;
  options.upload_each_frame = false;
  Ps2Target& target = target_.emplace(packet_memory, packet_bytes_, gs_start_page, options);
  DrawResult result = DrawScope(target).End();  // An empty frame checks the packet memory.
  if (result) {
    target.SetMemory(texture_memory, OneTransferOf(texture_bytes_));
    result = target.Upload(*font);
  }
  if (result.code == DrawError::BufferFull) {
    const auto kibibytes = static_cast<unsigned>(MeasurePs2Font(*font, options.depth).bytes() / 1024 + 2);
    return Fail(MakeError(ErrorCode::TooLarge,
                          "%s: the texture memory has %u bytes; give it %u KiB (one DMA transfer is under 1024)", bmp,
                          static_cast<unsigned>(texture_bytes_), kibibytes));
  }
  if (!result) return Fail(MakeError("%s: %s", bmp, target.error_message()));
  upload_ = target.Packet();
  packet_memory_ = static_cast<std::uint8_t*>(packet_memory);

  Style style;
  style.scale_y = double_height_for_tv ? 2 : 1;
  style.encoding = Encoding::FontCodePage;
  text_.emplace(*font, target, style);
  error_.clear();
  return true;
}

DrawResult Ps2TutorialFont::Submit(Ps2Packet packet) const {
  return {packet.bytes == 0 || options_.flush(options_.flush_user, packet) ? DrawError::Ok : DrawError::System};
}

DrawResult Ps2TutorialFont::Begin() {
  if (!text_) return Refusal(DrawCause::NotInitialised);
  used_ = 0;
  const DrawResult submitted = Submit(upload_);
  begun_ = static_cast<bool>(submitted);
  return submitted;
}

template <class Draw>
DrawResult Ps2TutorialFont::AsPacket(Draw draw) {
  if (!text_ || !target_) return Refusal(DrawCause::NotInitialised);
  if (!begun_) return {DrawError::BadBracket};
  Ps2Target& target = *target_;
  target.SetMemory(packet_memory_ + used_, OneTransferOf(packet_bytes_ - used_));
  const DrawResult drawn = draw(*text_);
  const Ps2Packet packet = target.Packet();
  used_ += packet.bytes;
  const DrawResult submitted = Submit(packet);
  return drawn ? submitted : drawn;
}

DrawResult Ps2TutorialFont::Render(int x, int y, std::string_view text, int r, int g, int b, int a) {
  return AsPacket([&](Text& drawer) { return drawer.Render(x, y, text, FromGs(r, g, b, a)); });
}

DrawResult Ps2TutorialFont::RenderCenter(int x, int y, std::string_view text, int r, int g, int b, int a) {
  return AsPacket([&](Text& drawer) { return drawer.RenderCenter(x, y, text, FromGs(r, g, b, a)); });
}

DrawResult Ps2TutorialFont::printf(int x, int y, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  const DrawResult drawn = AsPacket([&](Text& drawer) { return drawer.vprintf(x, y, format, arguments); });
  va_end(arguments);
  return drawn;
}

DrawResult Ps2TutorialFont::printfc(int x, int y, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  const DrawResult drawn = AsPacket([&](Text& drawer) { return drawer.vprintfc(x, y, format, arguments); });
  va_end(arguments);
  return drawn;
}

}  // namespace fontbake
