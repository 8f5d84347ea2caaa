#include <memory>

#include <fontbake/ps2.hpp>

#include "programs.hpp"
#include "suites.hpp"
#include "workload.hpp"

namespace fontbake::bench {
namespace {

struct alignas(16) Qword {
  std::uint64_t low, high;
};

Workload Prose() { return Page(Baked("serif.bmp", {kSerif}), {640, 448}); }

Work BuildPackets() {
  const Workload prose = Prose();
  const auto memory = std::make_shared<std::vector<Qword>>(1 << 14);
  const auto target = std::make_shared<Ps2Target>(memory->data(), memory->size() * sizeof(Qword), 400);
  return {[prose, memory, target] {
            for (const Frame& frame : prose.frames) {
              prose.Draw(*target, frame);
              Check(target->Packet().bytes > 0, "the packet is empty");
            }
          },
          prose.GlyphCount()};
}

// Stores 32 bytes a glyph, from positions and texture coordinates that are already worked out.
Work StoreAlone() {
  const Workload prose = Prose();
  const auto memory = std::make_shared<std::vector<Qword>>(1 << 14);
  return {[memory, frames = prose.Placed()] {
            for (const auto& frame : frames) {
              Qword* next = memory->data();
              for (const PlacedGlyph& glyph : frame) {
                const std::uint32_t position = static_cast<std::uint32_t>(glyph.y) << 20 | glyph.x << 4;
                *next++ = {glyph.ink, position};
                *next++ = {glyph.ink + 0x800080, position + 0x800080};
              }
            }
          },
          prose.GlyphCount()};
}

}  // namespace

void AddPs2(std::vector<Comparison>& all) {
  all.push_back({"PS2 packets for a page, on this CPU",
                 "glyph",
                 Within(3),
                 BuildPackets,
                 {{"storing the bytes alone", StoreAlone}}});
}

}  // namespace fontbake::bench
