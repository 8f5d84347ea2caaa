// The ruler for shaped text. A paragraph is shaped once, and its lines are cut from the clusters.
#pragma once

#include <cstdint>

#include <fontbake/text_shaper.hpp>

#include "ruler.hpp"

namespace fontbake {

class ShapedRuler final : public Ruler {
 public:
  // Both must outlive this. While it is in use, nothing else may use the style's shaper.
  ShapedRuler(const FontRuns& fonts, const Style& style) : fonts_(fonts), style_(style) {}

  const char* Fill(const char* begin, int limit) override;
  int AdvanceOf(const char* begin, const char* end) override;
  bool IsRightToLeft(const char* begin) override;
  void Place(const char* begin, const char* end, const char* hang_end, LineSink& sink) override;

 private:
  using Cluster = const ShapedCluster*;

  // Makes the paragraph that holds `at` the current one.
  void Enter(const char* at);
  // The first cluster of the current paragraph that begins at or after `at`.
  Cluster From(const char* at) const;
  // The distance from the line's start after a cluster that begins at `distance`, in 64ths of a pixel.
  std::int32_t After(Cluster cluster, std::int32_t distance) const;
  std::int32_t WidthOf(Cluster first, Cluster last) const;
  // Lays out clusters of `level` and above, from the edge `start` in that level's direction.
  void PlaceLevel(Cluster first, Cluster last, int level, std::int32_t start, LineSink& sink);
  void Emit(Cluster cluster, std::int32_t left, std::int32_t right, bool is_right_to_left, LineSink& sink);

  const FontRuns& fonts_;
  const Style& style_;
  const char *paragraph_ = nullptr, *paragraph_end_ = nullptr;
  ShapedParagraph shaped_;
  const Font* font_ = nullptr;  // Of the last cluster that was placed, and valid up to `font_end_`.
  const char* font_end_ = nullptr;
};

}  // namespace fontbake
