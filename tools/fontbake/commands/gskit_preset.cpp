#include "commands/gskit_preset.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

constexpr Size kCell{16, 16};

// Moves the glyphs a row down in cells that are a row taller, and widens each advance to hold its ink.
Font FitToSprites(FontParts parts) {
  const auto extent = [](const Glyph& glyph) {
    return std::clamp(glyph.fill.offset.x + glyph.fill.rect.width, std::min(glyph.advance.pixels(), kCell.width),
                      kCell.width);
  };
  int widest = 0;
  bool one_advance = true;
  for (const Glyph& glyph : parts.glyphs) {
    widest = std::max(widest, extent(glyph));
    one_advance = one_advance && glyph.advance == parts.glyphs.front().advance;
  }
  for (Glyph& glyph : parts.glyphs) {
    glyph.advance = one_advance ? widest : extent(glyph);
    ++glyph.fill.offset.y;
  }
  parts.info.grid = GridShape{kCell, CellAlign::Left};
  parts.line_height = kCell.height;
  ++parts.baseline;
  return ValueOrThrow(Font::Make(std::move(parts)));
}

}  // namespace

void SetGsKitPreset(BakeCommand& command) {
  command.for_gskit = true;
  command.output.align = CellAlign::Left;
  command.output.widths = WidthFormat::Word;
  command.output.white_ink = true;
}

void CheckGsKitPreset(const OutputOptions& output) {
  const auto need = [](bool has, const char* what) {
    if (!has) throw UsageError(Concat("--preset gskit needs ", what));
  };
  need(output.align == CellAlign::Left, "--align left");
  need(output.cell.value_or(kCell) == kCell, "--cell 16x16");
  need(output.widths == WidthFormat::Word, "--widths word");
  need(output.path.ends_with(".bmp"), "an output whose name ends in .bmp, in lower case");
  need(output.scale == 1, "--scale 1");
  need(output.depth == BmpDepth::Bits8, "--depth 8");
}

Font BakeForGsKit(BakeOptions options, Report& report) {
  options.grid.cell = {kCell.width, kCell.height - 1};
  options.grid.power_of_two = false;  // FitToSprites makes the cells 16x16, which satisfies --pot.
  options.grid.why_cell_is_fixed = "gsKit takes only cells of 16x16, and draws 16x15 of each";
  if (options.effects.line_height.value_or(kCell.height) != kCell.height) {
    throw UsageError(Concat("--preset gskit needs --line-height ", kCell.height));
  }
  options.effects.line_height.reset();  // FitToSprites sets the line height.
  const Font font = BakeGrid(options, report);
  report.notes.push_back(Concat("preset: ", options.grid.why_cell_is_fixed));
  const Font fitted = FitToSprites(font.parts());
  for (const GlyphFix& fix : options.fixes.glyphs) {
    const Glyph* glyph = fitted.Find(fix.code_point);
    if (!fix.advance || glyph == nullptr || glyph->advance == font.Find(fix.code_point)->advance) continue;
    throw Failure(Concat("--glyph: gsKit draws no ink past an advance, and none past a cell, so ",
                         CharacterName(fix.code_point), " needs advance=", glyph->advance.pixels()));
  }
  return fitted;
}

}  // namespace fontbake::tool
