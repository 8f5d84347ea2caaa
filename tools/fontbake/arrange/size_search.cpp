#include "arrange/size_search.hpp"

#include <algorithm>
#include <climits>
#include <string_view>

#include "base/sorted.hpp"

namespace fontbake::tool {
namespace {

// These are the tallest, deepest and widest glyphs in most fonts. A wrong guess only costs time.
constexpr std::u32string_view kUsualSuspects = U"ÅÉŠЙ_|gj¸ç(@W‰—Œ";

bool Contains(std::span<const char32_t> characters, char32_t c) {
  return std::ranges::find(characters, c) != characters.end();
}

}  // namespace

SizeSearch::SizeSearch(RenderCharacter render, std::vector<char32_t> characters, Size cell, const GridOptions& grid,
                       bool fixed)
    : render_(std::move(render)), order_(std::move(characters)), cell_(cell), grid_(grid), fixed_(fixed) {
  TryFirst(kUsualSuspects);
}

void SizeSearch::TryFirst(std::span<const char32_t> characters) {
  std::ranges::stable_partition(order_, [&](char32_t c) { return Contains(characters, c); });
}

std::optional<int> SizeSearch::UpperBound() const {
  constexpr int kSampleSize = 64, kSampleCount = 4;
  InkRows rows;
  int width = 0, sampled = 0;
  for (const char32_t c : order_) {
    const CellGlyph glyph(c, render_(c, kSampleSize));
    if (!LimitsFit(glyph)) continue;
    rows.Add(glyph);
    width = std::max(width, glyph.ink.width);
    if (++sampled == kSampleCount) break;
  }
  if (sampled == 0) return std::nullopt;

  // Hinting and rounding move each of two edges by less than 2 pixels, in the sample and in the cell. The auto-hinter
  // also rescales to fit the x-height, by much less than the quarter allowed for it.
  const auto bound = [](int room, int sample) {
    return sample > 4 ? (room + 4) * kSampleSize * 5 / (4 * (sample - 4)) + 1 : INT_MAX;
  };
  return std::min(bound(cell_.width, width), bound(cell_.height, rows.count()));
}

std::optional<SizeSearch::Found> SizeSearch::Largest(std::span<const int> sizes) {
  for (std::size_t i = sizes.size(); i-- > 0;) {
    std::optional<GlyphSet> set = Try(sizes[i]);
    if (!set) continue;
    Found found{sizes[i], std::move(*set), {}};
    if (i + 1 < sizes.size()) found.limiters = Limiters(CellGlyphsOf(found.set), sizes[i + 1]);
    return found;
  }
  return std::nullopt;
}

std::optional<GlyphSet> SizeSearch::Try(int size) {
  GlyphSet set;
  std::vector<CellGlyph> glyphs;
  glyphs.reserve(order_.size());
  InkRows rows;
  std::vector<char32_t> misfits;
  for (std::size_t i = 0; i < order_.size() && misfits.empty(); ++i) {
    set.Add(order_[i], render_(order_[i], size));
    const CellGlyph& glyph = glyphs.emplace_back(order_[i], set.glyphs.back());
    rows.Add(glyph);
    if (LeastWidth(glyph) > cell_.width || rows.count() + 2 * grid_.padding > cell_.height) {
      misfits = CertainMisfits(glyphs, cell_);
    }
  }
  if (misfits.empty()) {
    if (fixed_) MakeFixedPitch(set);
    misfits = CellFit(set, grid_).Misfits(cell_);
  }
  if (misfits.empty() && rows.count() > 0) return set;
  TryFirst(misfits);
  misfits_ = std::move(misfits);
  return std::nullopt;
}

// With a fixed pitch, a glyph's place depends on all the others. Until those are known, only its ink's width is
// certain.
int SizeSearch::LeastWidth(const CellGlyph& glyph) const {
  return fixed_ && LimitsFit(glyph) ? glyph.ink.width + 2 * grid_.padding : NarrowestCell(glyph, grid_);
}

// Returns the characters that do not fit, whatever the rest of the set is like.
std::vector<char32_t> SizeSearch::CertainMisfits(std::span<const CellGlyph> glyphs, Size cell) const {
  std::vector<char32_t> misfits = TooTall(glyphs, cell.height, grid_.padding);
  for (const CellGlyph& glyph : glyphs) {
    if (LeastWidth(glyph) > cell.width) misfits.push_back(glyph.code_point);
  }
  return misfits;
}

// The search left the failed size at its first misfit. Any other misfits are among the glyphs that only just fit now.
std::vector<char32_t> SizeSearch::Limiters(std::span<const CellGlyph> fitting, int failed_size) const {
  const Size tighter{cell_.width - 2, InkRowsOf(fitting).count() + 2 * grid_.padding - 1};
  std::vector<char32_t> suspects = CertainMisfits(fitting, tighter);
  suspects.insert(suspects.end(), misfits_.begin(), misfits_.end());
  SortUnique(suspects);
  std::vector<CellGlyph> larger;
  larger.reserve(suspects.size());
  for (const char32_t c : suspects) larger.emplace_back(c, render_(c, failed_size));
  std::vector<char32_t> limiters = CertainMisfits(larger, cell_);
  SortUnique(limiters);
  return limiters.empty() ? misfits_ : limiters;
}

}  // namespace fontbake::tool
