// This cache keeps shaped paragraphs in a fixed amount of memory. When that is full, the cache is emptied.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <fontbake/text_shaper.hpp>

namespace fontbake::shaping {

struct ParagraphKey {
  std::uint64_t font = 0;  // This is the main font's serial number, which is never 0.
  std::int32_t style = 0;
  std::string_view text;

  friend bool operator==(const ParagraphKey& a, const ParagraphKey& b) {
    return a.font == b.font && a.style == b.style && a.text == b.text;
  }
};

class ParagraphCache {
 public:
  explicit ParagraphCache(std::size_t bytes);

  // Calls `shape()` unless the key is known. The result lasts until the next call of Find, but no longer than what
  // `shape` returned.
  template <class Shape>
  ShapedParagraph Find(const ParagraphKey& key, Shape shape) {
    const std::uint32_t hash = HashOf(key);
    if (const Slot& slot = SlotOf(key, hash); slot.key.font != 0) return slot.paragraph;
    const ShapedParagraph shaped = shape();
    Add(key, hash, shaped);
    return shaped;
  }

 private:
  struct Slot {
    ParagraphKey key;  // In a free slot, the key's font is 0.
    ShapedParagraph paragraph;
  };

  static std::uint32_t HashOf(const ParagraphKey& key);
  // Returns the slot that has the key, or else the free slot where it belongs.
  Slot& SlotOf(const ParagraphKey& key, std::uint32_t hash);
  void Add(const ParagraphKey& key, std::uint32_t hash, const ShapedParagraph& paragraph);

  // These vectors never grow past their first capacity, so pointers into them stay valid.
  std::vector<Slot> slots_;
  std::vector<char> keys_;
  std::vector<ShapedCluster> clusters_;
  std::vector<ShapedGlyph> glyphs_;
  std::size_t count_ = 0;
};

}  // namespace fontbake::shaping
