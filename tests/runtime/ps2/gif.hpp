// Reading and writing GIF streams, with none of the target's own code.
#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include <doctest/doctest.h>

#include <fontbake/ps2.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake::test {

// Where each drawing context has one, this is the first's.
// clang-format off
inline constexpr std::uint8_t kPrim = 0x00, kRgbaq = 0x01, kXyz2 = 0x05, kTex0 = 0x06, kClamp = 0x08, kTex1 = 0x14,
    kXyOffset = 0x18, kPrModeCont = 0x1A, kPrMode = 0x1B, kScissor = 0x40, kAlpha = 0x42, kDimx = 0x44, kDthe = 0x45,
    kColClamp = 0x46, kTest = 0x47, kPabe = 0x49, kFba = 0x4A, kFrame = 0x4C, kZbuf = 0x4E, kBitBltBuf = 0x50,
    kTrxPos = 0x51, kTrxReg = 0x52, kTrxDir = 0x53;
// clang-format on

constexpr GsRegister InContext(int context, std::uint8_t address, std::uint64_t value) {
  return {static_cast<std::uint8_t>(address + context - 1), value};
}

constexpr std::uint64_t Halves(std::uint32_t low, std::uint32_t high) { return std::uint64_t{high} << 32 | low; }

// Packet memory.
struct alignas(16) Qword {
  std::uint64_t low, high;
};

inline void Append(Bytes& stream, const void* data, std::size_t bytes) {
  stream.insert(stream.end(), static_cast<const std::uint8_t*>(data), static_cast<const std::uint8_t*>(data) + bytes);
}
inline void Append(Bytes& stream, Ps2Packet packet) { Append(stream, packet.data, packet.bytes); }
inline void Append(Bytes& stream, const Qword& qword) { Append(stream, &qword, sizeof qword); }

inline void AppendWrites(Bytes& stream, const std::vector<GsRegister>& writes) {
  Append(stream, Qword{writes.size() | 1 << 15 | 1ULL << 60, 0xE});
  for (const GsRegister& write : writes) Append(stream, Qword{write.value, write.address});
}

// Options whose flush function appends to `stream`.
inline Ps2Options FlushingTo(Bytes& stream, Ps2Options options = {}) {
  options.flush = [](void* user, Ps2Packet packet) {
    Append(*static_cast<Bytes*>(user), packet);
    return true;
  };
  options.flush_user = &stream;
  return options;
}

// What a stream says. Reading one that is not well formed fails the test.
struct Gif {
  struct Sprite {
    std::uint64_t uv0, xyz0, uv1, xyz1;
    bool operator==(const Sprite& other) const { return std::memcmp(this, &other, sizeof other) == 0; }
  };

  explicit Gif(Ps2Packet packet) : Gif(ByteView(packet.data, packet.bytes)) {}
  explicit Gif(const Bytes& stream) : Gif(ByteView(stream)) {}
  explicit Gif(ByteView stream) {
    REQUIRE(stream.size % 16 == 0);
    bool ended = true;
    for (std::size_t at = 0; at < stream.size;) {
      const auto tag = Read<Qword>(stream, at);
      const std::size_t loops = tag.low & 0x7FFF;
      const std::uint64_t kind = tag.low >> 16;
      ended = (tag.low & 0x8000) != 0;
      REQUIRE(loops > 0);
      if (kind == 1ULL << 44 && tag.high == 0xE) {
        for (std::size_t i = 0; i < loops; ++i) {
          const auto write = Read<Qword>(stream, at);
          writes.push_back({static_cast<std::uint8_t>(write.high), write.low});
        }
      } else if (kind == (4ULL << 44 | 1ULL << 42) && tag.high == 0x5353) {
        for (std::size_t i = 0; i < loops; ++i) {
          sprite_offsets.push_back(at);
          sprites.push_back(Read<Sprite>(stream, at));
        }
      } else {
        REQUIRE(kind == 2ULL << 42);
        REQUIRE(loops * 16 <= stream.size - at);
        Append(image, stream.data + at, loops * 16);
        at += loops * 16;
      }
    }
    REQUIRE(ended);
  }

  std::vector<std::uint64_t> ValuesOf(std::uint8_t address) const {
    std::vector<std::uint64_t> values;
    for (const GsRegister& write : writes) {
      if (write.address == address) values.push_back(write.value);
    }
    return values;
  }

  std::vector<GsRegister> writes;
  std::vector<Sprite> sprites;
  std::vector<std::size_t> sprite_offsets;
  Bytes image;  // All that is uploaded.

 private:
  template <class T>
  static T Read(ByteView stream, std::size_t& at) {
    REQUIRE(sizeof(T) <= stream.size - at);
    T value;
    std::memcpy(&value, stream.data + at, sizeof value);
    at += sizeof value;
    return value;
  }
};

}  // namespace fontbake::test
