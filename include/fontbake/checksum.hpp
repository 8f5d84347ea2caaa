// How a file that fontbake wrote shows that nobody has changed it since (fontbake::writers).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fontbake/stored_image.hpp>

namespace fontbake {

// What a file records about itself, or about another file of its font.
struct RecordedChecksum {
  std::string name;  // The file that it is about, in the same folder.
  std::uint32_t value = 0;
  std::uint32_t mask = 0xFFFFFFFF;  // The bits that the format has room for.

  // Pixels are decoded and white space is left out, so line endings and PNG optimisers make no difference.
  bool Matches(ByteView file) const;
};

// The file's own checksum, and then those of its pages or its widths. Empty if it records none.
std::vector<RecordedChecksum> ReadChecksums(const std::string& name, ByteView file);

// Adds a checksum to an image of `picture`. A grid's image also records that of its .dat, if it has one.
void AddImageChecksums(const StoredImage& picture, std::optional<ByteView> dat, Bytes& image);

// Whether an image is a BMFont's page as fontbake wrote it. This holds even if its .fnt is gone.
bool IsUnchangedPage(const std::string& name, ByteView file);

// Any other file gets its checksum where it has this placeholder.
inline constexpr const char* kBlankChecksum = "fontbake-00000000";
void FillInChecksum(Bytes& file);

}  // namespace fontbake
