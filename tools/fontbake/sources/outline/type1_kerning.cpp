#include "sources/outline/type1_kerning.hpp"

#include <algorithm>

#include <fontbake/file.hpp>
#include <fontbake/utf8.hpp>

#include "base/paths.hpp"

namespace fontbake::tool {

std::vector<std::string> PossibleMetricsFiles(const std::string& font) {
  const std::string extension = LowerExtension(font);
  if (extension != ".pfb" && extension != ".pfa" && extension != ".t1") return {};
  return {WithEnding(font, ".afm"), WithEnding(font, ".AFM"), WithEnding(font, ".pfm"), WithEnding(font, ".PFM")};
}

std::optional<std::string> FindMetricsFile(const std::string& font) {
  std::error_code absent;
  for (const std::string& path : PossibleMetricsFiles(font)) {
    if (std::filesystem::exists(ToPath(path), absent)) return path;
  }
  return std::nullopt;
}

std::vector<KerningPair> Type1Kerning(const FontChain& chain, std::uint32_t font, std::span<const ChosenGlyph> glyphs,
                                      int size, bool keeps_fractions) {
  const std::optional<std::string> metrics_path = FindMetricsFile(chain.font(font).path());
  if (!metrics_path || FT_IS_SFNT(chain.font(font).face())) return {};
  const Bytes metrics = ValueOrThrow(ReadFile(*metrics_path));
  // The metrics go to a face of their own, since FreeType would also take the line's height from them.
  const FontFile file(chain.font(font).path());
  const FaceHandle face = file.OpenFace(0);
  FT_Open_Args stream{};
  stream.flags = FT_OPEN_MEMORY;
  stream.memory_base = metrics.data();
  stream.memory_size = static_cast<FT_Long>(metrics.size());
  if (FT_Attach_Stream(face.get(), &stream) != 0) {
    throw Failure(*metrics_path +
                  ": the font's kerning cannot be read, as this is no AFM or PFM file, or a damaged one; get a fresh "
                  "copy, or give --no-kerning");
  }

  std::vector<GlyphId> own;
  for (GlyphId id = 0; id < glyphs.size(); ++id) {
    if (glyphs[id].font == font && !IsDefaultIgnorable(glyphs[id].code_point)) own.push_back(id);
  }
  std::vector<KerningPair> pairs;
  for (const GlyphId left : own) {
    for (const GlyphId right : own) {
      FT_Vector units{};
      FT_Get_Kerning(face.get(), static_cast<FT_UInt>(glyphs[left].glyph), static_cast<FT_UInt>(glyphs[right].glyph),
                     FT_KERNING_UNSCALED, &units);
      if (units.x == 0) continue;
      const Length amount = ToLength(static_cast<double>(units.x) * size / face->units_per_EM, keeps_fractions);
      if (amount != 0) pairs.push_back({left, right, amount});
    }
  }
  return pairs;
}

}  // namespace fontbake::tool
