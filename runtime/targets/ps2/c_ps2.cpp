#include <fontbake/ps2.hpp>

#include "../../c/handles.hpp"

using namespace fontbake;

namespace {

struct Ps2Handle final : FontbakeTarget {
  Ps2Handle(void* memory, std::size_t bytes, int first_page, const FontbakePs2Options& options)
      : FontbakeTarget(Kind::Ps2), given(options), ps2(memory, bytes, first_page, Convert(given)) {
    target = &ps2;
  }

  static Ps2Options Convert(FontbakePs2Options& from) {
    Ps2Options options;
    if (from.page_count != 0) options.page_count = from.page_count;
    options.depth = from.four_bits != 0 ? Ps2Depth::Bits4 : Ps2Depth::Bits8;
    options.upload_each_frame = from.upload_each_frame != 0;
    options.origin = {options.origin.x + from.shift_x, options.origin.y + from.shift_y};
    options.context = from.second_context != 0 ? 2 : 1;
    options.z = from.z;
    options.depth_test = from.depth_test != 0;
    options.flush = from.flush != nullptr ? Flush : nullptr;
    options.flush_user = &from;
    return options;
  }

  static bool Flush(void* options, Ps2Packet packet) {
    const auto& from = *static_cast<FontbakePs2Options*>(options);
    return from.flush(from.flush_user, packet.data, packet.bytes) != 0;
  }

  FontbakePs2Options given;
  Ps2Target ps2;
};

}  // namespace

FontbakeTarget* fontbake_ps2_target(void* memory, size_t bytes, int first_page, const FontbakePs2Options* options) {
  return new Ps2Handle(memory, bytes, first_page, options != nullptr ? *options : FontbakePs2Options{});
}

FontbakeStatus fontbake_ps2_packet(FontbakeTarget* target, const void** packet, size_t* bytes) {
  if (target->kind != FontbakeTarget::Kind::Ps2) return c::StatusOf({DrawError::BadTarget});
  const Ps2Packet made = static_cast<Ps2Handle*>(target)->ps2.Packet();
  *packet = made.data;
  *bytes = made.bytes;
  return 0;
}
