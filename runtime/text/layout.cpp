#include <fontbake/layout.hpp>

#include <climits>
#include <cstdlib>
#include <numeric>
#include <tuple>

#include "box_typesetter.hpp"
#include "break_rules.hpp"
#include "mixed_painter.hpp"

namespace fontbake {

namespace {

// Returns `transform`, changed to act round the middle of a glyph whose pen is `at`. A shadow turns round its own
// middle, so that the light keeps its direction while the glyph turns.
Transform AboutMiddle(const Transform& transform, const Font& font, GlyphId glyph, Point at, Point shift,
                      const Style& style) {
  const FontTables& tables = font.tables();
  const auto pixels = [&](int units) { return static_cast<float>(units) / static_cast<float>(1 << tables.unit.bits); };
  const float x = pixels(at.x) + static_cast<float>(shift.x) + pixels(tables.steps[glyph].advance * style.scale_x) / 2;
  const float y =
      pixels(at.y) + static_cast<float>(shift.y) + static_cast<float>(font.line_height() * style.scale_y) / 2;
  return Transform().Move(-x, -y).Then(transform).Move(x, y);
}

Point ClampShift(Point shift) {
  const Rect clamped = ClampBox({shift.x, shift.y, 0, 0});
  return {clamped.x, clamped.y};
}

}  // namespace

class Layout::Builder {
 public:
  Builder(Layout& layout, BoxTypesetter& box) : layout_(layout), box_(box), text_(box.text()), counted_(box.start()) {}

  void AddLine(const Line& line, Point origin) {
    const char* const hang_end = HangEnd(line);
    int end_x = origin.x;
    line_top_ = origin.y;
    box_.Place(
        line, origin, hang_end, [this](auto&&... glyph) { AddGlyph(glyph...); },
        [&](const PlacedCluster& cluster) { end_x = AddCarets(cluster, origin.y); });
    // Where a line wraps, the place between the two lines belongs to the second.
    const bool has_caret = !layout_.carets_.empty() && layout_.carets_.back().offset >= OffsetOf(line.begin);
    if (hang_end != line.next || !has_caret) layout_.carets_.push_back({OffsetOf(hang_end), end_x, end_x, origin.y});
    CountTo(line.end);
  }

 private:
  std::size_t OffsetOf(const char* at) const { return static_cast<std::size_t>(at - text_.begin()); }

  void CountTo(const char* at) {
    for (; counted_ < at; ++layout_.character_count_) counted_ = text_.NextCluster(counted_);
  }

  // Returns the place after the spaces that hang at the line's end, but before its line break.
  const char* HangEnd(const Line& line) const {
    const char* at = line.end;
    while (at != text_.end() && at != line.next && IsBreakingSpace(text_.At(at))) at = text_.After(at);
    return text_.From(line.end).StartOfCluster(at);
  }

  void AddGlyph(const Font& font, GlyphId glyph, Point position, Color color, const char* at) {
    const GlyphStep& step = font.tables().steps[glyph];
    if (step.inked[0] == 0 && step.inked[1] == 0) return;
    CountTo(at);
    std::vector<Font>& fonts = layout_.fonts_;
    std::uint32_t number = 0;
    while (number < fonts.size() && &fonts[number].parts() != &font.parts()) ++number;
    if (number == fonts.size()) fonts.push_back(font);
    const PenUnit unit = font.tables().unit;
    const Point home{unit.ToPixels(position.x), unit.ToPixels(position.y)}, whole = unit.FromPixels(home);
    const Point fraction{position.x - whole.x, position.y - whole.y};
    const std::size_t character = layout_.character_count_ - (counted_ > at ? 1 : 0);
    layout_.glyphs_.push_back(
        {{home, color}, home, fraction, color, line_top_, {character, OffsetOf(at)}, glyph, number});
    const int scale = layout_.style_.scale_y, margin = std::abs(layout_.style_.shadow_offset.y);
    const int drop = home.y - line_top_;
    layout_.ink_top_ = std::min(layout_.ink_top_, drop + (font.tables().drawn_top - margin) * scale);
    layout_.ink_bottom_ = std::max(layout_.ink_bottom_, drop + (font.tables().drawn_bottom + margin) * scale);
  }

  // Returns the cluster's far edge. The characters of a ligature share its width equally.
  int AddCarets(const PlacedCluster& cluster, int top) {
    const int near_x = cluster.is_right_to_left ? cluster.right : cluster.left;
    const int far_x = cluster.is_right_to_left ? cluster.left : cluster.right;
    std::vector<Caret>& carets = layout_.carets_;
    const std::size_t first = carets.size();
    for (const char* at = cluster.begin; at < cluster.end; at = text_.NextCluster(at)) {
      carets.push_back({OffsetOf(at), near_x, far_x, top});
    }
    const int share = (far_x - near_x) / static_cast<int>(std::max<std::size_t>(carets.size() - first, 1));
    for (std::size_t i = first + 1; i < carets.size(); ++i) carets[i].x = carets[i - 1].far_x = carets[i - 1].x + share;
    return far_x;
  }

  Layout& layout_;
  BoxTypesetter& box_;
  const Characters& text_;
  const char* counted_;
  int line_top_ = 0;
};

Layout::Layout(const Font& font, Rect box, std::string_view text, const BoxOptions& options, const Style& style)
    : fonts_{font}, style_(style), box_(ClampBox(box)), clips_(Clips(options.overflow)) {
  style_.shaper = nullptr;
  fit_.rest = text.size();
  error_ = Refusal(FaultOf(options, style, font));
  if (!error_) return;
  BoxOptions revealed = options;
  revealed.reveal = kAllCharacters;
  BoxTypesetter lines(font, style, box, text, revealed);
  if (lines.lacks_shaper()) {
    error_ = {DrawError::NeedsShaper};
    return;
  }
  line_height_ = lines.line_height();
  Builder builder(*this, lines);
  fit_ = lines.ForEachLine([&builder](const Line& line, Point origin) { builder.AddLine(line, origin); });
  left_ = fit_.bounds.x;
  right_ = fit_.bounds.right();
  if (options.wrap) {
    // Spaces hang past the edge of a box that wraps, but the caret stays in it.
    const int left = std::min(box_.x, left_), right = std::max(box_.right(), right_);
    for (Caret& caret : carets_) {
      caret.x = std::clamp(caret.x, left, right);
      caret.far_x = std::clamp(caret.far_x, left, right);
    }
  }
  IndexCarets();
}

void Layout::IndexCarets() {
  by_place_.resize(carets_.size());
  std::iota(by_place_.begin(), by_place_.end(), 0);
  const auto comes_first = [this](std::uint32_t a, std::uint32_t b) {
    return std::tie(carets_[a].top, carets_[a].x, a) < std::tie(carets_[b].top, carets_[b].x, b);
  };
  // Text that runs from the left is in order already. For other text, partial_sort compiles to less code than sort.
  if (!std::is_sorted(by_place_.begin(), by_place_.end(), comes_first)) {
    std::partial_sort(by_place_.begin(), by_place_.end(), by_place_.end(), comes_first);
  }
  for (const Caret& caret : carets_) {
    left_ = std::min(left_, caret.x);
    right_ = std::max(right_, caret.x + 1);
  }
}

DrawResult Layout::Draw(Target& target, Point shift, std::size_t reveal) const {
  DrawCall call(target, fonts_[0], style_);
  if (!error_) call.Fail(error_);
  if (clips_) call.ClipTo(box_);
  if (!call.can_draw()) return call.Finish();

  const Point moved = ClampShift(shift);
  // Only the lines that can be seen are visited, so that a window on a long text takes no longer than on a short one.
  const auto first_from = [&](int top) {
    return std::partition_point(glyphs_.begin(), glyphs_.end(),
                                [&](const LaidGlyph& glyph) { return glyph.line_top + moved.y < top; });
  };
  const auto first = is_animated_ ? glyphs_.begin() : first_from(call.clip().y - ink_bottom_);
  const auto last = is_animated_ ? glyphs_.end() : first_from(call.clip().bottom() - ink_top_);
  MixedPainter painter(call);
  for (const Font& font : fonts_) painter.AddFont(font);
  painter.ForEachPass([&] {
    for (auto next = first; next != last; ++next) {
      const LaidGlyph& glyph = *next;
      if (glyph.origin.character >= reveal) break;
      const Font& font = fonts_[glyph.font];
      const GlyphPose& pose = glyph.pose;
      const PenUnit unit = font.tables().unit;
      const Point whole = unit.FromPixels(
          Point{ClampCoordinate(pose.position.x) + moved.x, ClampCoordinate(pose.position.y) + moved.y});
      const Point at{whole.x + glyph.fraction.x, whole.y + glyph.fraction.y};
      if (pose.transform.is_identity()) {
        painter.Draw(font, glyph.index, at, pose.color);
        continue;
      }
      const Transform placed = AboutMiddle(pose.transform, font, glyph.index, at, painter.shift(), style_);
      call.SetTransform(&placed);
      painter.Draw(font, glyph.index, at, pose.color);
      call.SetTransform(nullptr);
    }
  });
  return call.Finish();
}

const Layout::Caret& Layout::CaretOf(std::size_t offset) const {
  return std::partition_point(carets_.begin() + 1, carets_.end(),
                              [=](const Caret& c) { return c.offset <= offset; })[-1];
}

Rect Layout::CaretAt(std::size_t offset, Point shift) const {
  if (carets_.empty()) return {};
  const Caret& caret = CaretOf(offset);
  const Point moved = ClampShift(shift);
  return {caret.x + moved.x, caret.top + moved.y, 0, line_height_};
}

std::size_t Layout::OffsetAt(Point point, Point shift) const {
  if (carets_.empty()) return 0;
  const Point moved = ClampShift(shift);
  const int x = ClampCoordinate(point.x) - moved.x;
  const auto y = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{point.y} - moved.y, carets_[0].top, INT_MAX));
  // Finds the first caret in reading order that is past a place. If several carets are in one place, the last counts.
  const auto after = [this](int top, int left) {
    return std::partition_point(by_place_.begin(), by_place_.end(), [&](std::uint32_t number) {
      return std::tie(carets_[number].top, carets_[number].x) <= std::tie(top, left);
    });
  };
  const int top = carets_[after(y, INT_MAX)[-1]].top;
  const auto right = after(top, x);
  const Caret* nearest = right != by_place_.begin() && carets_[right[-1]].top == top ? &carets_[right[-1]] : nullptr;
  if (right != by_place_.end() && carets_[*right].top == top) {
    const Caret* const other = &carets_[after(top, carets_[*right].x)[-1]];
    const int lead = nearest == nullptr ? 1 : (x - nearest->x) - (other->x - x);
    if (lead > 0 || (lead == 0 && other > nearest)) nearest = other;
  }
  return nearest->offset;
}

std::size_t Layout::NextCaret(std::size_t offset) const {
  if (carets_.empty()) return 0;
  const Caret* const caret = &CaretOf(offset);
  return (caret->offset > offset || caret == &carets_.back() ? caret : caret + 1)->offset;
}

std::size_t Layout::PreviousCaret(std::size_t offset) const {
  return carets_.empty() ? 0 : CaretOf(offset - (offset > 0 ? 1 : 0)).offset;
}

std::vector<Rect> Layout::SelectionRects(std::size_t from, std::size_t to, Point shift) const {
  std::vector<Rect> rects;
  if (carets_.empty()) return rects;
  const std::size_t end = std::max(from, to);
  const Point moved = ClampShift(shift);
  for (const Caret* caret = &CaretOf(std::min(from, to)); caret <= &carets_.back() && caret->offset < end; ++caret) {
    Rect rect{std::min(caret->x, caret->far_x) + moved.x, caret->top + moved.y, std::abs(caret->far_x - caret->x),
              line_height_};
    if (rect.empty() || from == to) continue;
    // In text with mixed directions, one character may join several earlier rectangles into one.
    for (; !rects.empty() && rects.back().y == rect.y; rects.pop_back()) {
      const Rect& last = rects.back();
      if (last.right() < rect.x || rect.right() < last.x) break;
      const int left = std::min(last.x, rect.x);
      rect = {left, rect.y, std::max(last.right(), rect.right()) - left, rect.height};
    }
    rects.push_back(rect);
  }
  return rects;
}

Point Layout::ScrollTo(std::size_t offset, Point shift) const {
  if (carets_.empty()) return {};
  // The caret is drawn a pixel wide, so that pixel must be inside the box.
  Rect caret = CaretAt(offset);
  caret.width = 1;
  const auto settle = [](int now, int box_low, int box_high, int text_low, int text_high, int low, int high) {
    now = std::clamp(now, std::min(0, box_high - text_high), std::max(0, box_low - text_low));
    return std::max(std::min(now, box_high - high), box_low - low);
  };
  return {settle(shift.x, box_.x, box_.right(), left_, right_, caret.x, caret.right()),
          settle(shift.y, box_.y, box_.bottom(), fit_.bounds.y, fit_.bounds.bottom(), caret.y, caret.bottom())};
}

}  // namespace fontbake
