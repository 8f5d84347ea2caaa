#include <algorithm>

#include <fontbake/ps2.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;

namespace {

FONTBAKE_ASSERT_TWINS(FontbakeGsRegister, GsRegister, value);

Ps2Depth ToPs2Depth(int four_bits) { return four_bits != 0 ? Ps2Depth::Bits4 : Ps2Depth::Bits8; }

// The options are a base class, so that they are constructed before the target that points to them.
struct Ps2Handle final : FontbakePs2Options, c::Handle<FontbakeTarget::Kind::Ps2, Ps2Target> {
  Ps2Handle(void* memory, std::size_t bytes, int first_page, const FontbakePs2Options& options,
            const FontbakeGsRegister* restore, std::size_t restore_count)
      : FontbakePs2Options(options), Handle(memory, bytes, first_page, Convert(*this, restore, restore_count)) {}

  static Ps2Options Convert(FontbakePs2Options& from, const FontbakeGsRegister* restore, std::size_t restore_count) {
    const auto shifted = [](int origin, int shift) { return origin + std::min(shift, kMaxCoordinate); };
    Ps2Options options;
    if (from.page_count != 0) options.page_count = from.page_count;
    options.depth = ToPs2Depth(from.four_bits);
    options.upload_each_frame = from.upload_each_frame != 0;
    options.origin = {shifted(options.origin.x, from.shift_x), shifted(options.origin.y, from.shift_y)};
    options.context = from.second_context != 0 ? 2 : 1;
    options.z = from.z;
    options.depth_test = from.depth_test != 0;
    options.flush = from.flush != nullptr ? Flush : nullptr;
    options.flush_user = &from;
    options.restore = reinterpret_cast<const GsRegister*>(restore);
    options.restore_count = restore_count;
    return options;
  }

  static bool Flush(void* options, Ps2Packet packet) {
    const auto& from = *static_cast<FontbakePs2Options*>(options);
    return from.flush(from.flush_user, packet.data, packet.bytes) != 0;
  }
};

}  // namespace

FontbakeTarget* fontbake_ps2_target_with_restore(void* memory, size_t bytes, int first_page,
                                                 const FontbakePs2Options* options, const FontbakeGsRegister* restore,
                                                 size_t restore_count) {
  if (!c::IsArray(restore, restore_count)) return new c::UnusableHandle;
  return new Ps2Handle(memory, bytes, first_page, options != nullptr ? *options : FontbakePs2Options{}, restore,
                       restore_count);
}

FontbakeTarget* fontbake_ps2_target(void* memory, size_t bytes, int first_page, const FontbakePs2Options* options) {
  return fontbake_ps2_target_with_restore(memory, bytes, first_page, options, nullptr, 0);
}

FontbakeStatus fontbake_ps2_packet(FontbakeTarget* target, const void** packet, size_t* bytes) {
  Ps2Packet made;
  const FontbakeStatus status =
      Ps2Handle::With(target, [&](Ps2Target& it) { made = it.Packet(); }, packet != nullptr && bytes != nullptr);
  if (packet != nullptr) *packet = made.data;
  if (bytes != nullptr) *bytes = made.bytes;
  return status;
}

FontbakeStatus fontbake_ps2_set_memory(FontbakeTarget* target, void* memory, size_t bytes) {
  return Ps2Handle::With(target, [=](Ps2Target& it) { it.SetMemory(memory, bytes); });
}

FontbakeStatus fontbake_ps2_set_z(FontbakeTarget* target, uint32_t z) {
  return Ps2Handle::With(target, [z](Ps2Target& it) { it.SetZ(z); });
}

FontbakeStatus fontbake_ps2_upload(FontbakeTarget* target, const FontbakeFont* font) {
  Ps2Target* const ps2 = Ps2Handle::Of(target);
  if (ps2 == nullptr) return c::Refuse(target, DrawCause::OtherKindOfTarget);
  return font != nullptr ? target->Report(ps2->Upload(font->font)) : FONTBAKE_BAD_ARGUMENT;
}

FontbakeStatus fontbake_ps2_forget_uploads(FontbakeTarget* target) {
  return Ps2Handle::With(target, [](Ps2Target& it) { it.ForgetUploads(); });
}

const char* fontbake_ps2_error_message(FontbakeTarget* target) {
  const Ps2Target* const ps2 = Ps2Handle::Of(target);
  return ps2 != nullptr ? ps2->error_message() : Refusal(DrawCause::OtherKindOfTarget).message();
}

int fontbake_ps2_measure_font(const FontbakeFont* font, int four_bits, FontbakeSize* texture) {
  const Ps2Footprint footprint = font != nullptr ? MeasurePs2Font(font->font, ToPs2Depth(four_bits)) : Ps2Footprint{};
  if (texture != nullptr) *texture = c::ToC(footprint.texture);
  return footprint.pages;
}
