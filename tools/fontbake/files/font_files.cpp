#include "files/font_files.hpp"

#include <algorithm>

#include "base/arithmetic.hpp"
#include "base/strings.hpp"
#include "files/embed.hpp"

namespace fontbake::tool {
namespace {

Size KeepOrGrowCell(const GlyphSet& glyphs, GridOptions grid) {
  if (!glyphs.info.grid) return ChooseCell(glyphs, grid);
  grid.cell = glyphs.info.grid->cell;
  return grid.power_of_two || ExplainMisfit(glyphs, grid) ? ChooseCell(glyphs, grid, *grid.cell) : *grid.cell;
}

Font ArrangeInCells(const GlyphSet& glyphs, const OutputOptions& output, Report& report) {
  GridOptions grid = GridOf(output, glyphs.info.code_page);
  const Size cell = grid.cell ? *grid.cell : KeepOrGrowCell(glyphs, grid);
  grid.cell = cell;
  grid.baseline = glyphs.baseline + FloorDivide(cell.height - glyphs.line_height, 2);
  report.notes.push_back(Concat("atlas: ", Counted(glyphs.characters.size(), "glyph"), " in cells of ", cell));
  if (cell.height != glyphs.line_height) {
    report.notes.push_back(Concat("line height: ", cell.height, " px, the cell's; it was ", glyphs.line_height));
  }
  return ArrangeGrid(glyphs, grid, report);
}

void RejectWarnings(const std::string& path, const Report& report) {
  if (report.warnings.empty()) return;
  std::string message = path + ": nothing was written, because --strict makes warnings errors:";
  for (const std::string& warning : report.warnings) message += Concat("\n  ", warning);
  throw Failure(message);
}

}  // namespace

GridOptions GridOf(const OutputOptions& output, CodePage usual) {
  return {.cell = output.cell,
          .align = output.format().has(Trait::LeftAligned) ? CellAlign::Left : output.align,
          .code_page = output.code_page.value_or(usual),
          .padding = output.pack.padding,
          .power_of_two = output.pack.pages.power_of_two,
          .scale = output.scale};
}

Font Arrange(GlyphSet glyphs, const OutputOptions& output, Report& report) {
  try {
    if (output.format().has(Trait::Grid)) return ArrangeInCells(glyphs, output, report);
    PackOptions pack = output.pack;
    pack.padding *= output.scale;
    pack.keeps_layers = output.format().has(Trait::MixedPages);
    return ArrangePacked(std::move(glyphs), pack, output.workers, report);
  } catch (const UsageError& error) {
    if (output.cell) throw;  // Without --cell, fontbake chose the cell, so the user's options are not at fault.
    throw Failure(Concat(output.path, ": ", error.what()));
  } catch (const Failure& failure) {
    throw Failure(Concat(output.path, ": ", failure.what()));
  }
}

ChangeSet PlanFontFiles(const Font& font, const OutputOptions& output, std::vector<std::string> inputs,
                        Report& report) {
  const Format& format = output.format();
  if (const CodePage code_page = font.info().code_page; code_page != CodePage() && !format.has(Trait::CodePageName)) {
    report.notes.push_back(
        Concat("a ", format.extensions[0], " records no code page: read it with --in-codepage ", code_page.name()));
  }
  ChangeSet changes = format.plan(font, output, inputs, report);
  if (output.strict) RejectWarnings(output.path, report);
  changes.inputs = std::move(inputs);
  return changes;
}

void AddBuildFiles(const Font& font, const OutputOptions& output, ChangeSet& changes) {
  AddHeader(font, output, changes);
  const std::vector<std::string> targets = output.targets();
  std::vector<std::string> companions;
  for (const PlannedFile& file : changes.files) {
    if (output.depfile.lists_companions && std::ranges::count(targets, file.path) == 0) companions.push_back(file.path);
  }
  AddDepfile(output.depfile, targets, companions, output.permission, changes);
}

}  // namespace fontbake::tool
