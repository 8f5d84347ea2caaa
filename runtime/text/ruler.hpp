// A Ruler says where a text's characters go along a line. Line breaking, drawing and carets use it for both plain and
// shaped text.
#pragma once

#include "font_runs.hpp"

namespace fontbake {

// Positions are in the font's pixels.
struct PlacedCluster {
  const char *begin, *end;
  int left, right;
  bool is_right_to_left;
};

// A ruler's Place calls these in the order of the text.
class LineSink {
 public:
  // `at` is the first byte of the glyph's cluster. `pen` is in the font's PenUnit, and its y is how far the
  // glyph is below its usual place.
  virtual void OnGlyph(const Font& font, GlyphId glyph, Point pen, const char* at) = 0;
  virtual void OnCluster(const PlacedCluster& /*cluster*/) {}

 protected:
  ~LineSink() = default;
};

// Each call takes a part of one paragraph, and puts its start at the start of a line.
class Ruler {
 public:
  // Returns the first character that reaches past `limit`, or else the next line feed, or else the text's end.
  virtual const char* Fill(const char* begin, int limit) = 0;
  virtual int AdvanceOf(const char* begin, const char* end) = 0;
  virtual bool IsRightToLeft(const char* begin) = 0;

 protected:
  ~Ruler() = default;
};

}  // namespace fontbake
