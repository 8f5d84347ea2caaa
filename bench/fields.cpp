// Times and scores multi-channel fields beside msdfgen's, on one thread. See scripts/bench-fields.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

#include <msdfgen.h>

#include "sources/field/field.hpp"
#include "tests/support/field_score.hpp"

namespace fontbake::bench {
namespace {

constexpr int kRange = 4;
constexpr int kLoadedSize = 1024;  // Both generators get the outlines of this size, and scale them down.
constexpr int kRounds = 3;

void Check(FT_Error error, const std::string& action) {
  if (error != 0) throw std::runtime_error("FreeType cannot " + action);
}

msdfgen::Shape ToShape(FT_Outline outline, double scale) {
  struct Pen {
    double scale;
    msdfgen::Shape shape;
    msdfgen::Point2 at;

    msdfgen::Point2 Scaled(const FT_Vector* p) const {
      return {static_cast<double>(p->x) * scale, static_cast<double>(p->y) * scale};
    }
    int Add(const FT_Vector* to, const msdfgen::EdgeHolder& edge) {
      if (Scaled(to) != at || edge->point(0.5) != at) shape.contours.back().addEdge(edge);
      at = Scaled(to);
      return 0;
    }
  } state{scale, {}, {}};
  const FT_Outline_Funcs callbacks{
      [](const FT_Vector* to, void* user) {
        Pen& pen = *static_cast<Pen*>(user);
        pen.shape.addContour();
        pen.at = pen.Scaled(to);
        return 0;
      },
      [](const FT_Vector* to, void* user) {
        Pen& pen = *static_cast<Pen*>(user);
        return pen.Add(to, {pen.at, pen.Scaled(to)});
      },
      [](const FT_Vector* control, const FT_Vector* to, void* user) {
        Pen& pen = *static_cast<Pen*>(user);
        return pen.Add(to, {pen.at, pen.Scaled(control), pen.Scaled(to)});
      },
      [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* to, void* user) {
        Pen& pen = *static_cast<Pen*>(user);
        return pen.Add(to, {pen.at, pen.Scaled(first), pen.Scaled(second), pen.Scaled(to)});
      },
      0,
      0};
  Check(FT_Outline_Decompose(&outline, &callbacks, &state), "read an outline");
  std::erase_if(state.shape.contours, [](const msdfgen::Contour& contour) { return contour.edges.empty(); });
  return std::move(state.shape);
}

// Without Skia, overlapping contours need the scanline pass, which comes before the error correction.
GlyphImage MakePeerField(const FT_Outline& outline, double scale, const Rect& box) {
  msdfgen::Shape shape = ToShape(outline, scale);
  shape.normalize();
  msdfgen::edgeColoringSimple(shape, 3.0);
  msdfgen::Bitmap<float, 3> levels(box.width, box.height);
  const msdfgen::Projection projection(1.0, msdfgen::Vector2(-box.x, box.y + box.height));
  const msdfgen::SDFTransformation transformation(projection, msdfgen::Range(kRange));
  msdfgen::MSDFGeneratorConfig config;
  config.errorCorrection.mode = msdfgen::ErrorCorrectionConfig::DISABLED;
  msdfgen::generateMSDF(levels, shape, transformation, config);
  msdfgen::distanceSignCorrection(levels, shape, projection);
  config.errorCorrection.mode = msdfgen::ErrorCorrectionConfig::EDGE_PRIORITY;
  config.errorCorrection.distanceCheckMode = msdfgen::ErrorCorrectionConfig::DO_NOT_CHECK_DISTANCE;
  msdfgen::msdfErrorCorrection(levels, shape, transformation, config);
  Image image = Image::Blank(box.width, box.height, PixelKind::Rgba);
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      for (int c = 0; c < 3; ++c) image.at(x, y)[c] = msdfgen::pixelFloatToByte(levels(x, box.height - 1 - y)[c]);
    }
  }
  return {std::move(image), {box.x, box.y}};
}

// The glyphs of `count` characters, from `first` in steps of `step`.
struct Sample {
  std::string path;
  unsigned long first = '!', count = 94, step = 1;
};

Sample ParseSample(const std::string& argument) {
  const std::size_t colon = argument.find(':');
  Sample sample{argument.substr(0, colon)};
  if (colon != std::string::npos &&
      std::sscanf(&argument[colon], ":%lx:%lu:%lu", &sample.first, &sample.count, &sample.step) < 2) {
    throw std::runtime_error(argument + " is not FONT[:FIRST_IN_HEX:COUNT[:STEP]]");
  }
  return sample;
}

// They live as long as the program.
std::vector<FT_Outline> LoadOutlines(FT_Library library, const Sample& sample) {
  FT_Face face = nullptr;
  Check(FT_New_Face(library, sample.path.c_str(), 0, &face), "open " + sample.path);
  Check(FT_Set_Pixel_Sizes(face, 0, kLoadedSize), "size " + sample.path);
  std::vector<FT_Outline> outlines;
  for (unsigned long i = 0; i < sample.count; ++i) {
    const FT_UInt glyph = FT_Get_Char_Index(face, sample.first + i * sample.step);
    Check(FT_Load_Glyph(face, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP), "load a glyph of " + sample.path);
    const FT_Outline& loaded = face->glyph->outline;
    if (glyph == 0 || loaded.n_points < 3) continue;
    Check(FT_Outline_New(library, loaded.n_points, loaded.n_contours, &outlines.emplace_back()), "copy an outline");
    Check(FT_Outline_Copy(&loaded, &outlines.back()), "copy an outline");
  }
  FT_Done_Face(face);
  if (outlines.empty()) throw std::runtime_error(sample.path + " has none of those characters");
  return outlines;
}

struct Contender {
  std::vector<GlyphImage> fields;
  double microseconds = 1e30;  // For a glyph, in the best round.
  test::FieldScore score;

  template <class Make>
  void Run(std::size_t count, Make make) {
    fields.assign(count, {});
    const std::clock_t start = std::clock();
    for (std::size_t i = 0; i < count; ++i) fields[i] = make(i);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    microseconds = std::min(microseconds, 1e6 * seconds / static_cast<double>(count));
  }
};

void Compare(FT_Library library, const std::string& name, const std::vector<FT_Outline>& outlines, int size) {
  const double scale = size / (64.0 * kLoadedSize);
  Contender ours, peer;
  for (int round = 0; round < kRounds; ++round) {
    ours.Run(outlines.size(),
             [&](std::size_t i) { return tool::MakeField(outlines[i], PageKind::Msdf, kRange, scale); });
    peer.Run(outlines.size(), [&](std::size_t i) { return MakePeerField(outlines[i], scale, ours.fields[i].rect()); });
  }
  std::mt19937 random(size);
  for (std::size_t i = 0; i < outlines.size(); ++i) {
    const test::FieldJudge judge(library, outlines[i], scale, random);
    judge.AddTo(ours.score, ours.fields[i]);
    judge.AddTo(peer.score, peer.fields[i]);
  }
  std::printf("| %s | %d | %.0f, %.0f | %.1fx | %.3f, %.3f | %lld, %lld |\n", name.c_str(), size, ours.microseconds,
              peer.microseconds, peer.microseconds / ours.microseconds, ours.score.wrong_percent(),
              peer.score.wrong_percent(), static_cast<long long>(ours.score.artifacts),
              static_cast<long long>(peer.score.artifacts));
  std::fflush(stdout);
}

void Run(const std::vector<std::string>& arguments) {
  std::vector<int> sizes;
  std::vector<Sample> samples;
  for (const std::string& argument : arguments) {
    if (argument.find_first_not_of("0123456789") == std::string::npos) {
      sizes.push_back(std::stoi(argument));
    } else {
      samples.push_back(ParseSample(argument));
    }
  }
  if (sizes.empty() || samples.empty())
    throw std::runtime_error("give sizes and fonts: 16 32 FONT[:FIRST_IN_HEX:COUNT[:STEP]]");
  FT_Library library = nullptr;
  Check(FT_Init_FreeType(&library), "start");
  std::puts(
      "Each pair is fontbake, msdfgen.\n\n| font | px | µs a glyph | speed | wrong % | artifacts "
      "|\n|---|---|---|---|---|---|");
  for (const Sample& sample : samples) {
    const std::vector<FT_Outline> outlines = LoadOutlines(library, sample);
    for (const int size : sizes) Compare(library, sample.path.substr(sample.path.rfind('/') + 1), outlines, size);
  }
}

}  // namespace
}  // namespace fontbake::bench

int main(int argc, char** argv) {
  try {
    fontbake::bench::Run({argv + 1, argv + argc});
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
  }
}
