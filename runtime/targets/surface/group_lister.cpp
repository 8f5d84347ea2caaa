#include "group_lister.hpp"

#include <algorithm>

namespace fontbake::surface {
namespace {

constexpr std::ptrdiff_t kListCapacity = 512;
constexpr std::uint32_t kStepGroups = 4, kMostUsualGroups = 16;
constexpr ListedGroup kNextGroup = kGroupSpans * sizeof(Span);

// A GroupWriter writes the same number of groups for most glyphs, and keeps only those that the glyph has. A loop for
// each glyph's own number would end with a mispredicted branch.
struct GroupWriter {
  GroupWriter(ListedGroup* list, const Font& font)
      : next(list),
        limit(list + kListCapacity),
        // Few letters have more groups than a quarter of the line's height.
        usual_groups(
            std::min(static_cast<std::uint32_t>(font.line_height() + 11) / 16 * kStepGroups, kMostUsualGroups)) {}

  // Returns false if the ink has more than the usual groups, and they would pass the limit.
  FONTBAKE_INLINE bool Append(const ListedInk& ink, std::int32_t pen) {
    const std::uint32_t groups = ink.groups;
    const ListedGroup listed = ListedGroup{static_cast<std::uint32_t>(pen)} << 32 | ink.first_byte;
    for (std::uint32_t i = 0; i < kStepGroups; ++i) next[i] = listed + i * kNextGroup;
    if (const std::uint32_t written = std::max(groups, usual_groups); !FONTBAKE_LIKELY(written <= kStepGroups)) {
      if (limit - next < static_cast<std::ptrdiff_t>(written)) return false;
      FONTBAKE_VECTOR_LOOP
      for (std::size_t from = kStepGroups; from < written; from += kStepGroups) {
        for (std::size_t i = 0; i < kStepGroups; ++i) next[from + i] = listed + (from + i) * kNextGroup;
      }
    }
    next += groups;
    return true;
  }

  ListedGroup* next;
  const ListedGroup* limit;
  std::uint32_t usual_groups;
};

struct RunLister : LineVisitor {
  bool Stretch(int /*pen_x*/) const { return writer.next < writer.limit; }

  FONTBAKE_INLINE bool Glyph(const GlyphStep& step, int x, int /*next_x*/, const char* /*at*/) {
    const ListedInk& ink = inks[step.glyph];
    return FONTBAKE_LIKELY(x + ink.left >= left && x + ink.right <= right) && writer.Append(ink, x * bytes_per_pixel);
  }

  GroupWriter writer;
  const ListedInk* inks;
  int left, right, bytes_per_pixel;
};

}  // namespace

void PaintListed(TextRun& run, std::uint8_t* pixels, const SpanFont& font, const Painter& painter) {
  ListedGroup groups[kListCapacity + (Typesetter::kStretch + 1) * kStepGroups];
  std::uint8_t* const row = pixels + font.stride().OffsetOf(run.origin.x, run.origin.y);
  do {
    RunLister lister{{},        {groups, run.typesetter.font()}, font.listed_inks() + run.first_ink, run.left,
                     run.right, font.stride().bytes_per_pixel};
    run.Walk(lister);
    if (lister.writer.next == groups) return;
    painter.paint_list({row, font.spans(), groups, lister.writer.next, run.color});
  } while (run.next != run.end && *run.next != '\n');
}

const PlacedGlyph* PaintListed(const SpanCanvas& canvas, const PlacedGlyph* glyph, const Painter& painter) {
  ListedGroup groups[kListCapacity + kStepGroups];
  GroupWriter writer(groups, canvas.batch.font);
  const Color color = glyph->color;
  const Stride stride = canvas.font.stride();
  const Rect clip = canvas.clip;
  const ListedInk* const listed = canvas.font.listed_inks();
  const SpanInk* const inks = canvas.font.inks();
  for (const PlacedGlyph* const end = canvas.batch.end(); glyph != end && writer.next < writer.limit; ++glyph) {
    const ListedInk& ink = listed[glyph->ink];
    const bool is_listed = ink.groups != 0 && std::memcmp(&glyph->color, &color, sizeof color) == 0 &&
                           IsInside(*glyph, inks[glyph->ink].extent, clip);
    if (!is_listed || !writer.Append(ink, static_cast<std::int32_t>(stride.OffsetOf(glyph->x, glyph->y)))) break;
  }
  if (writer.next != groups) painter.paint_list({canvas.pixels, canvas.font.spans(), groups, writer.next, color});
  return glyph;
}

}  // namespace fontbake::surface
