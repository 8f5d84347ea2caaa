#include "group_lister.hpp"

#include <algorithm>

namespace fontbake::surface {
namespace {

constexpr std::ptrdiff_t kListCapacity = 768;
// This many groups are written for every glyph, so that most glyphs take no branch.
constexpr std::uint32_t kUsualGroups = 4;
constexpr ListedGroup kNextGroup = kGroupSpans * sizeof(Span);

// Returns false if the ink has more than the usual groups, and they would pass `limit`.
FONTBAKE_INLINE bool Append(ListedGroup*& next, const ListedGroup* limit, const ListedInk& ink, std::int32_t pen) {
  const std::uint32_t groups = ink.groups;
  const ListedGroup listed = ListedGroup{static_cast<std::uint32_t>(pen)} << 32 | ink.first_byte;
  for (std::uint32_t i = 0; i < kUsualGroups; ++i) next[i] = listed + i * kNextGroup;
  if (!FONTBAKE_LIKELY(groups <= kUsualGroups)) {
    if (limit - next < static_cast<std::ptrdiff_t>(groups)) return false;
    for (std::uint32_t from = kUsualGroups; from < groups; from += kUsualGroups) {
      for (std::uint32_t i = 0; i < kUsualGroups; ++i) next[from + i] = listed + (from + i) * kNextGroup;
    }
  }
  next += groups;
  return true;
}

struct RunLister : LineVisitor {
  bool Stretch(int /*pen_x*/) const { return next < limit; }

  FONTBAKE_INLINE bool Glyph(const GlyphStep& step, int x, int /*next_x*/, const char* /*at*/) {
    const ListedInk& ink = inks[step.glyph];
    if (!FONTBAKE_LIKELY(x + ink.left >= left && x + ink.right <= right)) return false;
    reach = std::max(reach, x + ink.ink_right);
    return Append(next, limit, ink, x * bytes_per_pixel);
  }

  ListedGroup* next;
  const ListedGroup* limit;
  const ListedInk* inks;
  int left, right, bytes_per_pixel;
  int reach = INT32_MIN;  // This is the right edge of all ink so far.
};

// Takes turns between the groups before `middle` and those after it.
void Weave(const ListedGroup* first, const ListedGroup* middle, const ListedGroup* end, ListedGroup* woven) {
  const std::ptrdiff_t pairs = std::min(middle - first, end - middle);
  for (std::ptrdiff_t i = 0; i < pairs; ++i) {
    woven[2 * i] = first[i];
    woven[2 * i + 1] = middle[i];
  }
  std::copy(middle + pairs, end, std::copy(first + pairs, middle, woven + 2 * pairs));
}

}  // namespace

// A glyph's spans overlap those of the glyph before, so their loads wait for its stores. A long text is therefore
// listed in two parts whose inks do not overlap, and the parts take turns.
void PaintListed(TextRun& run, std::uint8_t* pixels, const SpanFont& font, const Painter& painter) {
  constexpr std::ptrdiff_t kPartBytes = 40, kRoom = kListCapacity + (Typesetter::kStretch + 1) * kUsualGroups;
  ListedGroup groups[kRoom], woven[kRoom];
  std::uint8_t* const row = pixels + font.stride().OffsetOf(run.origin.x, run.origin.y);
  const char* const end = run.end;
  const auto after_word = [&] {
    if (end - run.next < 2 * kPartBytes) return end;
    const char* const space = std::find(run.next + kPartBytes, run.next + 2 * kPartBytes, ' ');
    return space != run.next + 2 * kPartBytes ? space + 1 : end;
  };
  for (bool goes_on = true; goes_on;) {
    RunLister lister{{},       groups,    groups + kListCapacity,       font.listed_inks() + run.first_ink,
                     run.left, run.right, font.stride().bytes_per_pixel};
    const ListedGroup* middle = nullptr;
    for (;;) {
      run.end = after_word();
      run.Walk(lister);
      goes_on = run.next != end && *run.next != '\n';
      if (middle != nullptr || !goes_on || run.next != run.end) break;
      middle = lister.next;
      lister.left = std::max(lister.left, lister.reach);
    }
    run.end = end;
    if (lister.next == groups) return;
    if (middle != nullptr) Weave(groups, middle, lister.next, woven);
    const ListedGroup* const first = middle != nullptr ? woven : groups;
    painter.paint_list({row, font.spans(), first, first + (lister.next - groups), run.color});
  }
}

const PlacedGlyph* PaintListed(const SpanCanvas& canvas, const PlacedGlyph* glyph, const Painter& painter) {
  ListedGroup groups[kListCapacity + kUsualGroups];
  ListedGroup* next = groups;
  const Color color = glyph->color;
  const Stride stride = canvas.font.stride();
  const Rect clip = canvas.clip;
  const ListedInk* const listed = canvas.font.listed_inks();
  const SpanInk* const inks = canvas.font.inks();
  for (const PlacedGlyph* const end = canvas.batch.end(); glyph != end && next < groups + kListCapacity; ++glyph) {
    const ListedInk& ink = listed[glyph->ink];
    const bool is_listed = ink.groups != 0 && std::memcmp(&glyph->color, &color, sizeof color) == 0 &&
                           IsInside(*glyph, inks[glyph->ink].extent, clip);
    if (!is_listed) break;
    if (!Append(next, groups + kListCapacity, ink, static_cast<std::int32_t>(stride.OffsetOf(glyph->x, glyph->y))))
      break;
  }
  if (next != groups) painter.paint_list({canvas.pixels, canvas.font.spans(), groups, next, color});
  return glyph;
}

}  // namespace fontbake::surface
