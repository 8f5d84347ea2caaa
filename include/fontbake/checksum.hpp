// Files that fontbake writes carry checksums. These show whether anyone has changed a file since (fontbake::writers).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fontbake/stored_image.hpp>

namespace fontbake {

// A file records a checksum for itself, and may record one for each other file of its font.
struct RecordedChecksum {
  std::string name;  // The checksum is for the file with this name, in the same folder.
  std::uint32_t value = 0;
  std::uint32_t mask = 0xFFFFFFFF;  // The format stores only these bits of the checksum.

  // Returns whether `file` has this checksum. Images are decoded first, and white space in a text is ignored. So a file
  // still matches after a PNG optimiser or a change of line endings.
  bool Matches(ByteView file) const;
};

// Returns the checksums that a file records, if any. Its own comes first, and then those of its pages or its widths.
std::vector<RecordedChecksum> ReadChecksums(const std::string& name, ByteView file);

// Adds a checksum to `image`, which is the encoded file of `picture`. If a grid has a .dat, its image also records the
// checksum of that.
void AddImageChecksums(const StoredImage& picture, std::optional<ByteView> dat, Bytes& image);

// Returns whether an image is a BMFont page that fontbake wrote and nobody has changed. It does not need the .fnt.
bool IsUnchangedPage(const std::string& name, ByteView file);

// A file that is not an image is first written with this placeholder. FillInChecksum then puts the checksum there.
inline constexpr const char* kBlankChecksum = "fontbake-00000000";
void FillInChecksum(Bytes& file);

}  // namespace fontbake
