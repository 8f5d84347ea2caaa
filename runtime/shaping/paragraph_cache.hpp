// Shaped paragraphs by key, in a fixed amount of memory. When that is full, it starts again empty.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fontbake/text_shaper.hpp>

namespace fontbake::shaping {

class ParagraphCache {
 public:
  explicit ParagraphCache(std::size_t bytes);

  // Calls `shape()` unless the key is known. The result lasts until the next call, or as long as that of `shape`.
  template <class Shape>
  ShapedParagraph Find(std::string_view key, Shape shape) {
    const std::size_t hash = std::hash<std::string_view>()(key);
    if (const Slot& slot = SlotOf(key, hash); !slot.key.empty()) return slot.paragraph;
    const ShapedParagraph shaped = shape();
    Add(key, hash, shaped);
    return shaped;
  }

 private:
  struct Slot {
    std::string_view key;  // Empty in a free slot.
    ShapedParagraph paragraph;
  };

  // The slot that has the key, or else the free one where it belongs.
  Slot& SlotOf(std::string_view key, std::size_t hash);
  void Add(std::string_view key, std::size_t hash, const ShapedParagraph& paragraph);

  // None of these grows past the room that it is made with, so pointers into them stay valid.
  std::vector<Slot> slots_;
  std::vector<char> keys_;
  std::vector<ShapedCluster> clusters_;
  std::vector<ShapedGlyph> glyphs_;
  std::size_t count_ = 0;
};

}  // namespace fontbake::shaping
