#include "emulator.hpp"

#include <cstdlib>

#include "gif.hpp"
#include "tests/support/scratch.hpp"

namespace fontbake::test {
namespace {

Bytes SetUp(const Pixels& ground, const GsScreen& screen) {
  const std::uint32_t width = ground.size.width, height = ground.size.height;
  const int context = screen.context;
  Bytes stream;
  AppendWrites(stream, {InContext(context, kFrame, width / 64 << 16),
                        InContext(context, kZbuf, kFirstFreeGsPage / 2),
                        InContext(context, kXyOffset, Halves(screen.origin.x * 16, screen.origin.y * 16)),
                        InContext(context, kScissor, Halves((width - 1) << 16, (height - 1) << 16)),
                        InContext(3 - context, kFrame, Halves(1 << 16, 0xFFFFFFFF)),
                        InContext(3 - context, kZbuf, Halves(0, 1)),
                        {kBitBltBuf, Halves(0, width / 64 << 16)},
                        {kTrxPos, 0},
                        {kTrxReg, Halves(width, height)},
                        {kTrxDir, 0}});
  for (std::size_t at = 0; at < ground.bytes.size(); at += ground.pitch()) {
    Append(stream, Qword{width / 4 | 1 << 15 | 2ULL << 58, 0});
    Append(stream, &ground.bytes[at], ground.pitch());
  }
  return stream;
}

}  // namespace

Pixels Emulate(const Pixels& ground, const Bytes& stream, const GsScreen& screen) {
  const char* runner = std::getenv("FONTBAKE_GS_RUNNER");
  REQUIRE_MESSAGE(runner != nullptr, "there is no emulator: run scripts/test-ps2");
  REQUIRE(ground.format == PixelFormat::Abgr8888);
  Bytes all = SetUp(ground, screen);
  Append(all, stream.data(), stream.size());

  const Scratch scratch;
  const std::string command = std::string(runner) + " '" + scratch.Write("packet", all) + "' '" +
                              scratch.Path("frame") + "' " + std::to_string(ground.size.width) + " " +
                              std::to_string(ground.size.height) + " >'" + scratch.Path("log") + "' 2>&1";
  if (std::system(command.c_str()) != 0) {
    const Bytes log = scratch.Read("log");
    FAIL("the emulator failed: ", std::string(log.begin(), log.end()));
  }
  Pixels frame(ground.size, ground.format);
  frame.bytes = scratch.Read("frame");
  REQUIRE(frame.bytes.size() == ground.bytes.size());
  for (std::size_t i = 3; i < frame.bytes.size(); i += 4) frame.bytes[i] = 255;  // A television shows no alpha.
  return frame;
}

}  // namespace fontbake::test
