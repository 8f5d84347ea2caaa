#include "shaped_ruler.hpp"

namespace fontbake {

void ShapedRuler::Enter(const char* at) {
  if (paragraph_ != nullptr && at >= paragraph_ && at <= paragraph_end_) return;
  for (paragraph_ = at; paragraph_ > fonts_.text().begin() && paragraph_[-1] != '\n';) --paragraph_;
  measured_ = {};
  paragraph_end_ = EndOfLine(at, fonts_.text().end());
  shaped_ = style_.shaper->Shape(fonts_, {paragraph_, static_cast<std::size_t>(paragraph_end_ - paragraph_)}, style_);
}

ShapedRuler::Cluster ShapedRuler::From(const char* at) const {
  if (at == paragraph_) return shaped_.clusters;
  if (at >= paragraph_end_) return shaped_.clusters + shaped_.cluster_count;
  return std::partition_point(shaped_.clusters, shaped_.clusters + shaped_.cluster_count,
                              [&](const ShapedCluster& cluster) { return paragraph_ + cluster.offset < at; });
}

std::int32_t ShapedRuler::AfterTab(std::int32_t distance) const {
  return Typesetter(fonts_.main_font(), style_).NextTabStop(distance >> 6) * 64;
}

std::int32_t ShapedRuler::WidthOf(Cluster first, Cluster last) {
  if (first != measured_.first || last != measured_.last) {
    std::int32_t width = 0;
    for (Cluster cluster = first; cluster != last; ++cluster) width = After(cluster, width);
    measured_ = {first, last, width};
  }
  return measured_.width;
}

const char* ShapedRuler::Fill(const char* begin, int limit) {
  Enter(begin);
  Cluster cluster = From(begin);
  const Cluster last = From(paragraph_end_);
  for (std::int32_t width = 0; cluster != last && ToPixels(width = After(cluster, width)) <= limit;) ++cluster;
  return paragraph_ + cluster->offset;
}

int ShapedRuler::AdvanceOf(const char* begin, const char* end) {
  Enter(begin);
  return std::max(0, ToPixels(WidthOf(From(begin), From(end))));
}

bool ShapedRuler::IsRightToLeft(const char* begin) {
  Enter(begin);
  return shaped_.level % 2 != 0;
}

}  // namespace fontbake
