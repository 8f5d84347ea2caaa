// Ten times the input, beside the input itself.
#include <fstream>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

// `work` is given 1 or 10.
Comparison TenTimes(const std::string& name, const std::function<Work(int)>& work) {
  return {"ten times the " + name, "run", Within(12), [=] { return work(10); }, {{"a tenth", [=] { return work(1); }}}};
}

Arguments Ideographs(int count) {
  return {kCjk, "--size", "16", "--chars", std::to_string(0x4E00) + "-" + std::to_string(0x4E00 + count - 1)};
}

Work Loading(const std::string& path) {
  return {[path] { Check(static_cast<bool>(LoadFont(path)), path); }};
}

Work LoadingPairs(int times) {
  const std::string path = Baked("pairs.fnt", Ideographs(1000)).info().files[0];
  std::ofstream file(path, std::ios::app);
  for (int i = 0; i < 50000 * times; ++i) {
    file << "kerning first=" << 0x4E00 + i % 1000 << " second=" << 0x4E00 + i / 1000 << " amount=-1\n";
  }
  return Loading(path);
}

Work Wrapping(int times) {
  return {[font = Baked("serif.fnt", {kSerif, "--size", "16"}), text = Shuffled(kEnglish, 1, 100000 * times)] {
    Check(MeasureBox(font, {0, 0, 300, 1 << 22}, text).rest == text.size(), "the whole text");
  }};
}

}  // namespace

void AddScaling(std::vector<Comparison>& all) {
  all.push_back(TenTimes("glyphs, baked", [](int times) { return BakeProcess("cjk.fnt", Ideographs(2000 * times)); }));
  all.push_back(TenTimes(
      "glyphs, loaded", [](int times) { return Loading(Baked("cjk.fnt", Ideographs(2000 * times)).info().files[0]); }));
  all.push_back(TenTimes("kerning pairs, loaded", LoadingPairs));
  all.push_back(TenTimes("text, wrapped", Wrapping));
}

}  // namespace fontbake::bench
