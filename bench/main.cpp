#include "suites.hpp"

int main(int argc, char** argv) {
  using namespace fontbake::bench;
  std::vector<Comparison> all;
  AddDrawing(all);
  AddAvx2(all);
  AddRichText(all);
  AddShaping(all);
  AddQuads(all);
  AddPs2(all);
  AddLoading(all);
  AddBaking(all);
  AddCommands(all);
  AddManifests(all);
  AddScaling(all);
  return RunComparisons(all, argc, argv);
}
