#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

// The bake of `source` with `options`, beside FreeType alone rasterizing its glyphs at `size`.
Comparison Baking(const std::string& name, Goal goal, const std::string& output, const std::string& source, int size,
                  Arguments options) {
  options.insert(options.begin(), source);
  return {name,
          "process",
          goal,
          [=] { return BakeProcess(output, options); },
          {{"FreeType alone", [=] { return FloorProcess(source, size, Baked(output, options)); }}}};
}

}  // namespace

void AddBaking(std::vector<Comparison>& all) {
  all.push_back(Baking("bake, defaults", Within(2), "serif.bmp", kSerif, 13, {}));
}

}  // namespace fontbake::bench
