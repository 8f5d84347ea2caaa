// Drawing with runtime/fontbake.cpp, as a Makefile builds it: at -O2, and without Highway.
#include "suites.hpp"

int main(int argc, char** argv) {
  using namespace fontbake::bench;
  std::vector<Comparison> all;
  AddDrawing(all);
  AddRichText(all);
  AddQuads(all);
  for (Comparison& comparison : all) {
    comparison.name.insert(0, "one file: ");
    if (comparison.goal.kind == Goal::Kind::Faster) comparison.goal = TimesFaster(1);
  }
  return RunComparisons(all, argc, argv);
}
