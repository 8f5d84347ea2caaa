#include <fontbake/font.hpp>

#include <algorithm>
#include <cstdlib>

#include <fontbake/limits.hpp>

#include "font_tables.hpp"

namespace fontbake {
namespace {

struct FontStorage {
  explicit FontStorage(FontParts&& checked) : parts(std::move(checked)), tables(parts) {}
  FontParts parts;
  FontTables tables;
};

std::uint64_t KeyOf(const Glyph& glyph) { return glyph.code_point; }
std::uint64_t KeyOf(const KerningPair& pair) { return std::uint64_t{pair.left} << 32 | pair.right; }

template <class Item>
const Item* FindSorted(const std::vector<Item>& items, std::uint64_t key) {
  const auto found = std::partition_point(items.begin(), items.end(), [key](const Item& i) { return KeyOf(i) < key; });
  return found != items.end() && KeyOf(*found) == key ? &*found : nullptr;
}

struct SortEntry {
  std::uint64_t key;
  std::size_t position;
};

// Sorts by key, keeping the last of equal items. qsort, because one std::sort a type would double this file's code.
template <class Item>
void SortUnique(std::vector<Item>& items) {
  const auto out_of_order = [](const Item& a, const Item& b) { return KeyOf(a) >= KeyOf(b); };
  if (std::adjacent_find(items.begin(), items.end(), out_of_order) == items.end()) return;
  std::vector<SortEntry> order(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) order[i] = {KeyOf(items[i]), i};
  std::qsort(order.data(), order.size(), sizeof(SortEntry), [](const void* p, const void* q) {
    const SortEntry &a = *static_cast<const SortEntry*>(p), &b = *static_cast<const SortEntry*>(q);
    return a.key < b.key || (a.key == b.key && a.position < b.position) ? -1 : a.position != b.position ? 1 : 0;
  });
  std::vector<Item> sorted(items.size());
  auto end = sorted.begin();
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (i + 1 == order.size() || order[i].key != order[i + 1].key) *end++ = items[order[i].position];
  }
  sorted.erase(end, sorted.end());
  items = std::move(sorted);
}

bool IsMetric(int value) { return value >= -kMaxMetric && value <= kMaxMetric; }

// Shrinks an ink to its pixels and finds its kind. Returns what is wrong with it, or null.
const char* SettleInk(Ink& ink, const std::vector<Image>& pages) {
  Rect tight;
  if (!ink.rect.empty()) {
    if (ink.page >= pages.size()) return "is on a page that the font does not have";
    if (!(Intersect(ink.rect, pages[ink.page].bounds()) == ink.rect)) return "lies outside its page";
    if (ink.rect.width > kMaxGlyphSide || ink.rect.height > kMaxGlyphSide) return "has a side past the limit of 2048";
    if (!IsMetric(ink.offset.x) || !IsMetric(ink.offset.y)) return "has an offset past the limit of 4096";
    tight = InkBounds(pages[ink.page], ink.rect);
  }
  const Point offset{ink.offset.x + tight.x - ink.rect.x, ink.offset.y + tight.y - ink.rect.y};
  ink = tight.empty() ? Ink{} : Ink{tight, offset, ink.page, KindOfInk(pages[ink.page], tight)};
  return nullptr;
}

void AddSpace(FontParts& parts) {
  const auto differ = [](const Glyph& a, const Glyph& b) { return a.advance != b.advance; };
  const bool one_pitch = std::adjacent_find(parts.glyphs.begin(), parts.glyphs.end(), differ) == parts.glyphs.end();
  parts.glyphs.push_back({U' ', one_pitch ? parts.glyphs[0].advance : std::max(1, parts.line_height / 3), {}, {}});
  SortUnique(parts.glyphs);
}

std::optional<Error> CheckSizes(const FontParts& parts) {
  if (parts.glyphs.empty()) return MakeError("the font has no glyphs");
  const struct {
    std::size_t count, limit;
    const char* what;
  } counts[] = {{parts.pages.size(), kMaxPages, "pages"},
                {parts.glyphs.size(), kMaxGlyphs, "glyphs"},
                {parts.kerning.size(), kMaxKerningPairs, "kerning pairs"}};
  for (const auto& [count, limit, what] : counts) {
    if (count > limit) return MakeError("the font has %zu %s; the limit is %zu", count, what, limit);
  }
  if (parts.line_height < 1 || !IsMetric(parts.line_height) || !IsMetric(parts.baseline)) {
    return MakeError("the line height is %d and the baseline %d; they must be from 1 to %d", parts.line_height,
                     parts.baseline, kMaxMetric);
  }
  for (const Image& page : parts.pages) {
    const bool sides_fit = page.width > 0 && page.height > 0 && std::max(page.width, page.height) <= kMaxImageSide;
    if (!sides_fit || page.pixels.size() != page.pitch() * page.height) {
      return MakeError("a page of %d x %d has %zu bytes of pixels", page.width, page.height, page.pixels.size());
    }
  }
  return std::nullopt;
}

}  // namespace

InkKind KindOfInk(const Image& page, const Rect& rect) {
  InkKind kind = InkKind::White;
  if (page.kind == PixelKind::Coverage) return kind;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (const std::uint8_t *p = page.at(rect.x, y), *end = p + 4 * rect.width; p != end; p += 4) {
      if (p[3] == 0) continue;
      if (p[0] != p[1] || p[0] != p[2]) return InkKind::Colored;
      if (p[0] != 255) kind = InkKind::Grey;
    }
  }
  return kind;
}

Result<Font> Font::Make(FontParts parts) {
  if (std::optional<Error> error = CheckSizes(parts)) return std::move(*error);
  for (Glyph& glyph : parts.glyphs) {
    const char* fault = glyph.code_point > kFallbackCodePoint ? "is not a Unicode character"
                        : !IsMetric(glyph.advance)            ? "has an advance past the limit of 4096"
                                                              : SettleInk(glyph.fill, parts.pages);
    if (fault == nullptr) fault = SettleInk(glyph.outline, parts.pages);
    if (fault != nullptr) return MakeError("glyph U+%04X %s", static_cast<unsigned>(glyph.code_point), fault);
    // Baked layers are one picture, which a tint must not pull apart.
    if (parts.info.outline_kind == OutlineKind::Baked && !glyph.fill.rect.empty() && !glyph.outline.rect.empty()) {
      const auto is_rgba = [&parts](const Ink& ink) { return parts.pages[ink.page].kind == PixelKind::Rgba; };
      if (is_rgba(glyph.fill) && is_rgba(glyph.outline)) {
        glyph.fill.kind = glyph.outline.kind = std::max(glyph.fill.kind, glyph.outline.kind);
      }
    }
  }
  SortUnique(parts.glyphs);
  if (FindSorted(parts.glyphs, U' ') == nullptr) AddSpace(parts);

  SortUnique(parts.kerning);
  auto kept = parts.kerning.begin();
  for (const KerningPair& pair : parts.kerning) {
    if (!IsMetric(pair.amount)) return MakeError("a kerning amount of %d is past the limit of 4096", pair.amount);
    const bool has_both = FindSorted(parts.glyphs, pair.left) && FindSorted(parts.glyphs, pair.right);
    if (has_both && pair.amount != 0) *kept++ = pair;
  }
  parts.kerning.erase(kept, parts.kerning.end());

  const auto storage = std::make_shared<const FontStorage>(std::move(parts));
  return Font({storage, &storage->parts}, &storage->tables);
}

const Glyph* Font::Find(char32_t code_point) const {
  const GlyphStep* step = tables_->Find(code_point);
  return step != nullptr ? &glyphs()[step->glyph] : nullptr;
}

int Font::Kerning(char32_t left, char32_t right) const {
  const KerningPair* pair = FindSorted(kerning(), KeyOf(KerningPair{left, right}));
  return pair != nullptr ? pair->amount : 0;
}

const Glyph& Font::fallback() const { return glyphs()[tables_->fallback]; }

int Font::pitch() const { return tables_->pitch; }

bool Font::has_outline() const { return tables_->has_outline; }

InkIndex Font::ink_count() const { return static_cast<InkIndex>(glyphs().size() * (has_outline() ? 2 : 1)); }

}  // namespace fontbake
