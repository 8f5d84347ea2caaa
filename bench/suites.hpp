// The comparisons, by subject.
#pragma once

#include "comparison.hpp"

namespace fontbake::bench {

void AddDrawing(std::vector<Comparison>& all);
void AddAvx2(std::vector<Comparison>& all);
void AddRichText(std::vector<Comparison>& all);
void AddShaping(std::vector<Comparison>& all);
void AddLoading(std::vector<Comparison>& all);
void AddQuads(std::vector<Comparison>& all);
void AddPs2(std::vector<Comparison>& all);
void AddScaling(std::vector<Comparison>& all);
void AddBaking(std::vector<Comparison>& all);
void AddCommands(std::vector<Comparison>& all);
void AddManifests(std::vector<Comparison>& all);

}  // namespace fontbake::bench
