// A Recorder is a target that keeps the glyphs, so that a test can check their places without pixels.
#pragma once

#include <vector>

#include <fontbake/target.hpp>

namespace fontbake::test {

class Recorder final : public Target {
 public:
  std::vector<PlacedGlyph> glyphs;
  int begins = 0, batches = 0, ends = 0;
  DrawResult begin_result, draw_result;

 private:
  DrawResult OnBegin(Bracket /*bracket*/) override {
    ++begins;
    return begin_result;
  }
  DrawResult OnDraw(const GlyphBatch& batch) override {
    ++batches;
    glyphs.insert(glyphs.end(), batch.begin(), batch.end());
    return draw_result;
  }
  DrawResult OnEnd() override {
    ++ends;
    return {};
  }
  DrawResult OnPrepare(const Font& /*font*/) override { return {}; }
  void OnRelease(const Font& /*font*/) override {}
};

}  // namespace fontbake::test
