#include "paragraph_cache.hpp"

#include <algorithm>

namespace fontbake::shaping {
namespace {

constexpr std::size_t kKeyBytesPerGlyph = 4, kGlyphsPerSlot = 8;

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

std::uint32_t ParagraphCache::HashOf(const ParagraphKey& key) {
  const std::uint64_t sum =
      std::hash<std::string_view>()(key.text) + (key.font << 20) + static_cast<std::uint32_t>(key.style);
  return static_cast<std::uint32_t>(sum * 0x9E3779B97F4A7C15 >> 32);
}

ParagraphCache::Slot& ParagraphCache::SlotOf(const ParagraphKey& key, std::uint32_t hash) {
  auto index = static_cast<std::size_t>(std::uint64_t{hash} * slots_.size() >> 32);
  while (slots_[index].key.font != 0 && !(slots_[index].key == key)) index = index + 1 == slots_.size() ? 0 : index + 1;
  return slots_[index];
}

void ParagraphCache::Add(const ParagraphKey& key, std::uint32_t hash, const ShapedParagraph& paragraph) {
  const std::size_t cluster_count = paragraph.cluster_count + 1;
  const std::size_t glyph_count = paragraph.clusters[paragraph.cluster_count].first_glyph;
  const auto fits_after = [&](std::size_t paragraphs, std::size_t keys, std::size_t clusters, std::size_t glyphs) {
    return paragraphs < slots_.size() * 2 / 3 && keys + key.text.size() <= keys_.capacity() &&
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
  SlotOf(key, hash) = {{key.font, key.style, {Append(keys_, key.text.data(), key.text.size()), key.text.size()}},
                       {Append(clusters_, paragraph.clusters, cluster_count), paragraph.cluster_count,
                        Append(glyphs_, paragraph.glyphs, glyph_count), paragraph.level}};
}

}  // namespace fontbake::shaping
