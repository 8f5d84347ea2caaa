// A .fbf holds a whole Font, as a header and then tagged chunks. docs/formats.md specifies it.
#pragma once

#include <fontbake/load.hpp>
#include <fontbake/stored_image.hpp>

namespace fontbake::fbf {

inline constexpr std::uint8_t kSignature[8] = {0x89, 'F', 'B', 'F', '\r', '\n', 0x1A, '\n'};
inline constexpr std::uint32_t kVersion = 1;
inline constexpr std::size_t kVersionAt = 8, kSizeAt = 12, kChecksumAt = 16, kHeaderBytes = 32;
inline constexpr std::size_t kChunkHeaderBytes = 8, kAlignment = 16;

constexpr std::size_t Aligned(std::size_t size) { return (size + kAlignment - 1) / kAlignment * kAlignment; }

constexpr std::uint32_t Tag(const char (&name)[5]) { return name[0] | name[1] << 8 | name[2] << 16 | name[3] << 24; }
inline constexpr std::uint32_t kInfo = Tag("INFO"), kGlyphs = Tag("GLYF"), kCharacters = Tag("CMAP"),
                               kKerning = Tag("KERN"), kPage = Tag("PAGE"), kShaping = Tag("SHAP");

// An INFO chunk has this many bytes before the face's name, and a PAGE chunk before its pixels.
inline constexpr std::size_t kInfoBytes = 48, kPageBytes = 8;
inline constexpr std::size_t kGlyphBytes = 52, kCharacterBytes = 8, kPairBytes = 12;
inline constexpr std::size_t kFaceBytes = 36;  // Each face of the shaping chunk starts with this many bytes of numbers.
inline constexpr std::size_t kMaxFaces = 256, kMaxFaceGlyphs = 65536;
inline constexpr unsigned kBold = 1, kItalic = 2, kSmooth = 4;

// A .fbf uses Fletcher's checksum over 64-bit words, because a CRC without a library would take longer than reading the
// file.
struct Checksum {
  std::uint64_t sum = 0, sum_of_sums = 0;
};

// The checksum covers everything after the header.
Checksum ChecksumOf(ByteView file);

// Fills in the size and the checksum of a file that is otherwise complete. Only the writers define Seal.
void Seal(Bytes& file);

bool Is(ByteView file);

// Checks the signature, the version, the size and the checksum.
std::optional<Error> CheckHeader(ByteView file);

// Checks the facts that Font::Make takes on trust, since only the tool reads them.
std::optional<Error> CheckInfo(const FontParts& parts);

// `file` is the content of `path`. The font takes over `storage` if that holds the file, and copies the file if not.
Result<Font> Read(const std::string& path, ByteView file, Bytes&& storage, const LoadOptions& options);

}  // namespace fontbake::fbf
