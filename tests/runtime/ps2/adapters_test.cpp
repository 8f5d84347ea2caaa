#include <cstring>
#include <memory>

#include <fontbake/ps2_dma_chain.hpp>
#include <fontbake/ps2_tutorial.hpp>

#include "tests/formats/made_files.hpp"
#include "tests/support/scratch.hpp"

namespace fontbake::test {
namespace {

// Memory whose pages lie in reverse order for the DMA controller, with holes between them.
struct alignas(4096) PagedMemory {
  static constexpr std::uint32_t kPage = 4096, kPages = 16;

  static std::uint32_t Physical(void* self, const void* address) {
    const auto offset = static_cast<const std::uint8_t*>(address) - static_cast<PagedMemory*>(self)->bytes;
    return static_cast<std::uint32_t>((kPages - offset / kPage) * 2 * kPage + offset % kPage);
  }
  const std::uint8_t* Read(std::uint32_t physical, std::uint32_t count) const {
    REQUIRE((physical % 16 == 0 && physical % (2 * kPage) + count <= kPage));
    return bytes + (kPages - physical / (2 * kPage)) * kPage + physical % kPage;
  }

  // What the controller sends in chain mode.
  Bytes Transfer(std::optional<std::uint32_t> first_tag) const {
    REQUIRE(first_tag.has_value());
    Bytes sent;
    for (std::uint32_t at = first_tag.value_or(0);;) {
      std::uint32_t tag[2];
      std::memcpy(tag, Read(at, 16), sizeof tag);
      if (tag[0] == 0x70000000) return sent;
      at = tag[0] == 0x20000000 ? tag[1] : at + 16;
      if (tag[0] == 0x20000000) continue;
      REQUIRE((tag[0] >> 16) == 0x3000);
      const std::uint32_t count = (tag[0] & 0xFFFF) * 16;
      const std::uint8_t* data = Read(tag[1], count);
      sent.insert(sent.end(), data, data + count);
    }
  }

  std::uint8_t bytes[kPages * kPage] = {};
};

Bytes BytesOf(Ps2Packet packet) {
  const auto* data = static_cast<const std::uint8_t*>(packet.data);
  return {data, data + packet.bytes};
}

// A game that sends its packets at the end of the frame.
struct Game {
  static constexpr std::size_t kTextureBytes = 16384, kPacketBytes = 4096;

  Game() {
    Sheet sheet = SmallSheet();
    sheet.Draw(0xE9, {2, 1, 4, 6}, 6);
    scratch.Write("f.bmp", sheet.Bmp());
    scratch.Write("f.dat", sheet.widths);
    options.flush = [](void* self, Ps2Packet packet) {
      static_cast<Game*>(self)->submitted.push_back(packet);
      return static_cast<Game*>(self)->accepts;
    };
    options.flush_user = this;
  }
  bool Initialise(Ps2TutorialFont& font, bool double_height = false) {
    return font.Initialise(bmp.c_str(), widths.c_str(), texture, packets, 300, double_height);
  }

  alignas(16) std::uint8_t texture[kTextureBytes] = {}, packets[kPacketBytes] = {};
  Scratch scratch;
  std::string bmp = scratch.Path("f.bmp"), widths = scratch.Path("f.dat");
  Ps2Options options;
  std::vector<Ps2Packet> submitted;
  bool accepts = true;
};

}  // namespace

TEST_CASE("a DMA chain sends exactly the packets that it took, over scattered pages") {
  Random random(4);
  const auto memory = std::make_unique<PagedMemory>();
  constexpr int kData = 4 * 4096;
  for (int round = 0; round < 60; ++round) {
    for (std::uint8_t& byte : memory->bytes) byte = random.Byte();
    const int first = round % 2 == 0 ? 4096 - 8 * round : 16 * random.Between(0, 255);
    const int size = 16 * (round % 3 == 0 ? random.Between(1, 600) : random.Between(1, 40));
    const Bytes after(memory->bytes + first + size, memory->bytes + kData);
    Ps2DmaChain chain(memory->bytes + first, size, PagedMemory::Physical, memory.get());
    Bytes expected;
    for (;;) {
      const Ps2Packet packet{memory->bytes + kData + 16 * random.Between(0, 2000),
                             std::size_t{16} * random.Between(0, 700)};
      if (!Ps2DmaChain::AddTo(&chain, packet)) break;
      const Bytes bytes = BytesOf(packet);
      expected.insert(expected.end(), bytes.begin(), bytes.end());
    }
    CHECK(expected.size() + 8 * 4096 >= std::size_t{64} * size);  // It was not refused long before it was full.
    CHECK((memory->Transfer(chain.End()) == expected));
    CHECK(memory->Transfer(chain.End()).empty());
    CHECK((Bytes(memory->bytes + first + size, memory->bytes + kData) == after));
  }
  Ps2DmaChain chain(memory->bytes, 4096, PagedMemory::Physical, memory.get());
  CHECK_FALSE(chain.Add({memory->bytes + kData + 8, 16}));
  CHECK_FALSE(chain.Add({memory->bytes + kData, 24}));
  CHECK_FALSE(Ps2DmaChain(memory->bytes + 8, 4096, PagedMemory::Physical, memory.get()).End().has_value());
}

TEST_CASE("the tutorial's calls submit Text's packets, which last until the next Begin") {
  for (const bool double_height : {false, true}) {
    Game game;
    Ps2TutorialFont font(Game::kTextureBytes, Game::kPacketBytes, game.options);
    REQUIRE_MESSAGE(game.Initialise(font, double_height), font.error_message());

    const auto memory = std::make_unique<PagedMemory>();
    Ps2Target target(memory->bytes, sizeof memory->bytes, 300);
    Text text(Require(LoadFont(game.bmp)), target);
    text.style().scale_y = double_height ? 2 : 1;
    std::vector<Bytes> expected;
    const auto expect = [&](DrawResult result) {
      REQUIRE(static_cast<bool>(result));
      expected.push_back(BytesOf(target.Packet()));
    };
    expect(target.Upload(text.font()));
    expect(text.Render(-20, 5, "H\té", {255, 255, 255, 255}));
    expect(text.Render(0, 0, "Hi", {127, 0, 255, 127}));
    expect(text.RenderCenter(9, 9, "HHH\ni", {0, 63, 255, 255}));
    expect(text.Render(1, 2, "Hij"));
    expect(text.RenderCenter(3, 4, "jH"));

    for (int frame = 0; frame < 20; ++frame) {
      game.submitted.clear();
      CHECK((font.Begin() && font.Render(-20, 5, "H\t\xE9") && font.Render(0, 0, "Hi", 0x40, -1, 0xFF, 0x40) &&
             font.RenderCenter(9, 9, "HHH\ni", 0, 0x20) && font.printf(1, 2, "H%sj", "i") &&
             font.printfc(3, 4, "%cH", 'j') && font.Render(0, 0, "  ")));
      REQUIRE(game.submitted.size() == expected.size());
      for (std::size_t i = 0; i < expected.size(); ++i) CHECK((BytesOf(game.submitted[i]) == expected[i]));
    }
  }
}

TEST_CASE("the tutorial's class stays within its packet memory") {
  Game game;
  for (std::size_t bytes = 0; bytes < 1200; bytes += 24) {
    std::memset(game.packets, 0xAB, sizeof game.packets);
    Ps2TutorialFont font(Game::kTextureBytes, bytes, game.options);
    REQUIRE((game.Initialise(font) && font.Begin()));
    for (int call = 0; call < 4; ++call) font.Render(0, 0, "HiHi");
    CHECK(font.Render(0, 0, "HiHi").code == DrawError::BufferFull);
    CHECK((Bytes(game.packets + bytes, std::end(game.packets)) == Bytes(Game::kPacketBytes - bytes, 0xAB)));
  }
}

TEST_CASE("the tutorial's class says what is wrong") {
  Game game;
  const auto refuses = [&game](Ps2TutorialFont&& font, const char* cause) {
    CHECK_FALSE(game.Initialise(font));
    CHECK_MESSAGE(std::strstr(font.error_message(), cause) != nullptr, std::string(font.error_message()));
    CHECK(font.Begin().code == DrawError::BadTarget);
    CHECK(font.Render(0, 0, "H").code == DrawError::BadTarget);
  };
  refuses({64, Game::kPacketBytes, game.options}, "has 64 bytes; give it 10 KiB");
  refuses({Game::kTextureBytes, Game::kPacketBytes, {}}, "flush");

  Ps2TutorialFont font(10 * 1024, Game::kPacketBytes, game.options);
  CHECK_FALSE(font.Initialise(game.bmp.c_str(), game.widths.c_str(), game.texture, game.packets + 4, 300));
  REQUIRE(game.Initialise(font));
  CHECK(font.Render(0, 0, "H").code == DrawError::BadBracket);
  CHECK(game.submitted.empty());
  CHECK(font.Begin().code == DrawError::Ok);
  game.accepts = false;
  CHECK(font.Render(0, 0, "H").code == DrawError::System);
  game.widths = game.scratch.Path("absent.dat");
  refuses(std::move(font), "absent.dat");
}

}  // namespace fontbake::test
