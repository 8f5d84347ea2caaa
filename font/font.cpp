#include <fontbake/font.hpp>

#include <algorithm>
#include <cstdlib>

#include <fontbake/limits.hpp>
#include <fontbake/utf8.hpp>

#include "font_tables.hpp"

namespace fontbake {
namespace {

struct FontStorage {
  explicit FontStorage(FontParts&& checked) : parts(std::move(checked)), tables(parts) {}
  FontParts parts;
  FontTables tables;
};

std::uint64_t KeyOf(const Character& character) { return character.code_point; }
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

// Sorts by key, and keeps the last of equal items. It uses qsort, because a std::sort for each type would double this
// file's code.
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

bool IsMetric(Length length) { return IsMetric(length.pixels()); }

bool IsMetric(Point offset) { return IsMetric(offset.x) && IsMetric(offset.y); }

// Targets rely on some ink in every rectangle. A rectangle that was trimmed has ink in its top row.
bool TopRowHasInk(const Page& page, const Rect& rect) {
  for (int x = rect.x; x < rect.right(); ++x) {
    if (page.alpha(x, rect.y) != 0) return true;
  }
  return false;
}

// Shrinks an ink to its pixels, and adds its area to `pixels`. Returns what is wrong with it, or null.
const char* SettleInk(Ink& ink, const std::vector<Page>& pages, InkRects rects, std::size_t& pixels) {
  constexpr const char* kTooFar = "has an offset past the limit of 4096";
  Rect tight;
  if (!ink.rect.empty()) {
    if (ink.page >= pages.size()) return "is on a page that the font does not have";
    const Page& page = pages[ink.page];
    if (!(Intersect(ink.rect, page.bounds()) == ink.rect)) return "lies outside its page";
    if (ink.rect.width > kMaxGlyphSide || ink.rect.height > kMaxGlyphSide) return "has a side past the limit of 2048";
    if (!IsMetric(ink.offset)) return kTooFar;
    pixels += static_cast<std::size_t>(ink.rect.width * ink.rect.height);
    if (pixels > 3 * kMaxFontPixels) return "takes the font past its limit of pixels";
    // A field of several channels has distances where its alpha is 0.
    const bool stays = page.holds > PageKind::Sdf || (rects == InkRects::Keep && TopRowHasInk(page, ink.rect));
    tight = stays ? ink.rect : InkBounds(page, ink.rect);
    if (page.holds != PageKind::Rgba) ink.kind = InkKind::White;
  }
  const Point offset{ink.offset.x + tight.x - ink.rect.x, ink.offset.y + tight.y - ink.rect.y};
  ink = tight.empty() ? Ink{{}, {}, 0, InkKind::White} : Ink{tight, offset, ink.page, ink.kind};
  // Trimming adds to the offset. If it passed the limit, the font could be saved but not loaded again.
  return IsMetric(ink.offset) ? nullptr : kTooFar;
}

// Names the glyph by one of its characters, because ids mean nothing to people.
Error RefuseGlyph(const FontParts& parts, GlyphId id, const char* fault) {
  for (const Character& character : parts.characters) {
    if (character.glyph == id) return MakeError("glyph U+%04X %s", static_cast<unsigned>(character.code_point), fault);
  }
  return MakeError("glyph number %u %s", static_cast<unsigned>(id), fault);
}

void AddSpace(FontParts& parts) {
  const auto differ = [](const Glyph& a, const Glyph& b) { return a.advance != b.advance; };
  const bool one_pitch = std::adjacent_find(parts.glyphs.begin(), parts.glyphs.end(), differ) == parts.glyphs.end();
  parts.Add(U' ', {one_pitch ? parts.glyphs[0].advance : std::max(1, parts.line_height / 3), {}, {}});
}

std::optional<Error> CheckSizes(const FontParts& parts) {
  if (parts.glyphs.empty()) return MakeError("the font has no glyphs");
  const struct {
    std::size_t count, limit;
    const char* what;
  } counts[] = {{parts.pages.size(), kMaxFontPages, "pages"},
                {parts.characters.size(), kMaxGlyphs, "characters"},
                {parts.glyphs.size(), kMaxGlyphs, "glyphs"},
                {parts.kerning.size(), kMaxKerningPairs, "kerning pairs"}};
  for (const auto& [count, limit, what] : counts) {
    if (count > limit)
      return MakeError(ErrorCode::TooLarge, "the font has %zu %s; the limit is %zu", count, what, limit);
  }
  if (parts.line_height < 1 || !IsMetric(parts.line_height) || !IsMetric(parts.baseline)) {
    return MakeError("the line height is %d and the baseline %d; they must be from 1 to %d", parts.line_height,
                     parts.baseline, kMaxMetric);
  }
  bool has_field = false;
  for (const Page& page : parts.pages) {
    has_field = has_field || IsField(page.holds);
    const bool sides_fit = page.width > 0 && page.height > 0 && std::max(page.width, page.height) <= kMaxImageSide;
    if (!sides_fit || page.kind != PixelKindOf(page.holds) || page.pixels.size() != page.pitch() * page.height) {
      return MakeError("a page of %d x %d has %zu bytes of pixels", page.width, page.height, page.pixels.size());
    }
  }
  const int range = parts.info.distance_range;
  if (has_field ? range < 1 || range > kMaxMetric : range != 0) {
    return MakeError("a distance range of %d does not suit the font's pages", range);
  }
  return std::nullopt;
}

}  // namespace

Page::Page(Image image, std::optional<PageKind> field)
    : ImageView(image),
      holds(field.value_or(image.kind == PixelKind::Rgba ? PageKind::Rgba : PageKind::Coverage)),
      owner(std::make_shared<std::vector<std::uint8_t>>(std::move(image.pixels))) {}

GlyphId FontParts::Add(char32_t code_point, const Glyph& glyph) {
  const auto id = static_cast<GlyphId>(glyphs.size());
  glyphs.push_back(glyph);
  characters.push_back({code_point, id});
  return id;
}

Result<Font> Font::Make(FontParts parts, InkRects rects) {
  if (std::optional<Error> error = CheckSizes(parts)) return std::move(*error);
  const auto count = static_cast<GlyphId>(parts.glyphs.size());
  bool has_space = false;
  for (const auto& [code_point, glyph] : parts.characters) {
    if (code_point > kMaxCodePoint || glyph >= count) {
      return MakeError("U+%04X is not a Unicode character, or has no glyph", static_cast<unsigned>(code_point));
    }
    has_space = has_space || code_point == U' ';
  }
  if (parts.fallback != kNoGlyph && parts.fallback >= count) return RefuseGlyph(parts, parts.fallback, "is missing");
  if (!has_space) AddSpace(parts);
  SortUnique(parts.characters);

  std::size_t pixels = 0;
  for (GlyphId id = 0; id < parts.glyphs.size(); ++id) {
    Glyph& glyph = parts.glyphs[id];
    const char* fault = IsMetric(glyph.advance) ? nullptr : "has an advance past the limit of 4096";
    for (Ink* ink : {&glyph.fill, &glyph.outline, &glyph.hollow}) {
      if (fault == nullptr) fault = SettleInk(*ink, parts.pages, rects, pixels);
    }
    if (fault != nullptr) return RefuseGlyph(parts, id, fault);
  }

  SortUnique(parts.kerning);
  auto kept = parts.kerning.begin();
  for (const KerningPair& pair : parts.kerning) {
    if (!IsMetric(pair.amount))
      return MakeError(ErrorCode::TooLarge, "a kerning amount of %d is past the limit of 4096", pair.amount.pixels());
    if (pair.left < count && pair.right < count && pair.amount != 0) *kept++ = pair;
  }
  parts.kerning.erase(kept, parts.kerning.end());

  const auto storage = std::make_shared<const FontStorage>(std::move(parts));
  return Font({storage, &storage->parts}, &storage->tables);
}

GlyphId Font::IdOf(char32_t code_point) const {
  const GlyphStep* step = tables_->Find(code_point);
  return step != nullptr ? step->glyph : kNoGlyph;
}

const Glyph* Font::Find(char32_t code_point) const {
  const GlyphId id = IdOf(code_point);
  return id != kNoGlyph ? &glyphs()[id] : nullptr;
}

Length Font::GlyphKerning(GlyphId left, GlyphId right) const {
  const KerningPair* pair = FindSorted(kerning(), KeyOf(KerningPair{left, right, 0}));
  return pair != nullptr ? pair->amount : 0;
}

const Glyph& Font::fallback() const { return glyphs()[tables_->fallback]; }

int Font::pitch() const { return tables_->pitch; }

bool Font::has_outline() const { return tables_->has_outline; }

InkIndex Font::ink_count() const { return static_cast<InkIndex>(glyphs().size() * (has_outline() ? 3 : 1)); }

}  // namespace fontbake
