#include "paragraph_cache.hpp"

#include <algorithm>

namespace fontbake::shaping {
namespace {

constexpr std::size_t kKeyBytesPerGlyph = 5, kGlyphsPerSlot = 7;

template <class Item>
const Item* Append(std::vector<Item>& items, const Item* first, std::size_t count) {
  items.insert(items.end(), first, first + count);
  return items.data() + items.size() - count;
}

}  // namespace

ParagraphCache::ParagraphCache(std::size_t bytes) {
  constexpr std::size_t kBytesPerSlot =
      sizeof(Slot) + kGlyphsPerSlot * (kKeyBytesPerGlyph + sizeof(ShapedCluster) + sizeof(ShapedGlyph));
  const std::size_t glyphs = bytes / kBytesPerSlot * kGlyphsPerSlot;
  slots_.resize(glyphs / kGlyphsPerSlot + 1);
  keys_.reserve(glyphs * kKeyBytesPerGlyph);
  clusters_.reserve(glyphs);
  glyphs_.reserve(glyphs);
}

ParagraphCache::Slot& ParagraphCache::SlotOf(std::string_view key, std::size_t hash) {
  std::size_t index = hash % slots_.size();
  while (!slots_[index].key.empty() && slots_[index].key != key) index = index + 1 == slots_.size() ? 0 : index + 1;
  return slots_[index];
}

void ParagraphCache::Add(std::string_view key, std::size_t hash, const ShapedParagraph& paragraph) {
  const std::size_t cluster_count = paragraph.cluster_count + 1;
  const std::size_t glyph_count = paragraph.clusters[paragraph.cluster_count].first_glyph;
  const auto fits_after = [&](std::size_t paragraphs, std::size_t keys, std::size_t clusters, std::size_t glyphs) {
    return paragraphs < slots_.size() * 2 / 3 && keys + key.size() <= keys_.capacity() &&
           clusters + cluster_count <= clusters_.capacity() && glyphs + glyph_count <= glyphs_.capacity();
  };
  if (!fits_after(0, 0, 0, 0)) return;
  if (!fits_after(count_, keys_.size(), clusters_.size(), glyphs_.size())) {
    std::fill(slots_.begin(), slots_.end(), Slot{});
    keys_.clear();
    clusters_.clear();
    glyphs_.clear();
    count_ = 0;
  }
  ++count_;
  SlotOf(key, hash) = {{Append(keys_, key.data(), key.size()), key.size()},
                       {Append(clusters_, paragraph.clusters, cluster_count), paragraph.cluster_count,
                        Append(glyphs_, paragraph.glyphs, glyph_count), paragraph.level}};
}

}  // namespace fontbake::shaping
