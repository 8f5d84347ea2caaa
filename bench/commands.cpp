// The commands on many files and long texts.
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include <fontbake/utf8.hpp>

#include "programs.hpp"
#include "suites.hpp"
#include "workload.hpp"

namespace fontbake::bench {
namespace {

namespace fs = std::filesystem;

std::string NewFolder() {
  std::string folder = UnusedPath();
  fs::create_directory(folder);
  return folder;
}

// The tool with these arguments, and an output in an empty folder.
Work Process(const Arguments& arguments, const std::string& output) {
  return {[=] {
    Arguments command{FONTBAKE_TOOL};
    command.insert(command.end(), arguments.begin(), arguments.end());
    command.insert(command.end(), {"-o", UnusedPath() + "/" + output});
    Run(command);
  }};
}

Work ConvertFolder(int times) {
  constexpr char kTgaHeader[18] = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 24, 0, 24, 0, 32, 8};
  const std::string folder = NewFolder();
  std::mt19937 random(1);
  for (int i = 0; i < 200 * times; ++i) {
    std::ostringstream name;
    name << folder << "/U+" << std::hex << std::uppercase << 0x4E00 + i << ".tga";
    std::ofstream file(name.str(), std::ios::binary);
    file.write(kTgaHeader, sizeof kTgaHeader);
    for (int pixel = 0; pixel < 24 * 24; ++pixel) file << "\x20\xC0\xFF" << (random() % 2 == 0 ? '\0' : '\xFF');
  }
  return Process({"convert", folder}, "folder.fbf");
}

Work BakeWithFixes(int count) {
  Arguments arguments{kCjk, "--size", "16", "--chars", "U+4E00-U+51E7"};
  for (int i = 0; i < count; ++i) {
    std::string glyph, pair;
    AppendUtf8(glyph, 0x4E00 + i);
    AppendUtf8(pair = glyph, 0x4E00 + i * 7 % 1000);
    arguments.insert(arguments.end(), {"--glyph", glyph + ":advance=20", "--kern", pair + ":-1"});
  }
  return BakeProcess("fixed.fbf", arguments);
}

Work BakeFromTable(int times) {
  const std::string path = NewFolder() + "/text.csv";
  std::ofstream table(path);
  table << "keys,en,ru\n";
  for (int row = 0; row < 1000 * times; ++row)
    table << "LINE_" << row << ",\"" << Shuffled(kEnglish, row, 80) << "\",\"" << Shuffled(kRussian, row, 160)
          << "\"\n";
  return BakeProcess("table.fbf", {kSerif, "--size", "16", "--chars-from", path, "--language", "ru"});
}

Work BuildFromWildcard(int times) {
  const std::string folder = NewFolder();
  for (int i = 0; i < 200 * times; ++i) std::ofstream(folder + "/" + std::to_string(i) + ".txt") << kEnglish;
  return {[folder] {
    std::ofstream(folder + "/fonts.json") << R"({"fonts": [{"font": ")" << kSerif << R"(", "size": 16, "output": ")"
                                          << UnusedPath() << R"(/a.fbf", "chars-from": "*.txt"}]})";
    Run({FONTBAKE_TOOL, "build", folder + "/fonts.json"});
  }};
}

Work Preview(const Arguments& options, int times) {
  Arguments bake{kSerif, "--size", "16"};
  bake.insert(bake.end(), options.begin(), options.end());
  const std::string path = NewFolder() + "/text.txt";
  std::ofstream text(path);
  for (int line = 0; line < 4 * times; ++line) text << Shuffled(kEnglish, line, 60) << "\n";
  return Process({"preview", Baked("shown.fbf", bake).info().files[0], "--text-from", path, "--zoom", "2"}, "a.png");
}

// Returns the command that builds a new copy of examples/languages.
Arguments CopyLanguages() {
  const fs::path source = FONTBAKE_SOURCE_DIR, root = NewFolder(), copy = root / "examples/languages";
  fs::create_directories(copy);
  fs::create_directory_symlink(source / "fonts", root / "fonts");
  for (const char* name : {"fonts.json", "text"}) fs::copy(source / "examples/languages" / name, copy / name);
  return {FONTBAKE_TOOL, "build", copy / "fonts.json"};
}

Comparison Languages() {
  const auto unchanged = [] {
    const Arguments build = CopyLanguages();
    Run(build);
    return Work{[build] { Run(build); }};
  };
  const auto from_nothing = [] { return Work{[] { Run(CopyLanguages()); }}; };
  return {
      "build examples/languages, unchanged", "process", TimesFaster(10), unchanged, {{"from nothing", from_nothing}}};
}

}  // namespace

void AddCommands(std::vector<Comparison>& all) {
  const auto latin = [](const char* size, const char* scale) {
    return [=] { return BakeProcess("scaled.fbf", {kSerif, "--size", size, "--scale", scale}); };
  };
  all.push_back({"bake 24 px with --scale 4", "process", Within(1.5), latin("24", "4"), {{"96 px", latin("96", "1")}}});
  all.push_back({"bake with 500 each of --glyph and --kern",
                 "process",
                 Within(1.5),
                 [] { return BakeWithFixes(500); },
                 {{"with none", [] { return BakeWithFixes(0); }}}});
  all.push_back(Languages());
  all.push_back(TenTimes("pictures in a folder, converted", ConvertFolder, "process"));
  all.push_back(TenTimes("rows of a table, with --language", BakeFromTable, "process"));
  all.push_back(TenTimes("files behind a wildcard", BuildFromWildcard, "process"));
  all.push_back(TenTimes("text in a preview", [](int times) { return Preview({}, times); }, "process"));
  all.push_back(
      TenTimes("text in a distance field's preview", [](int times) { return Preview({"--msdf"}, times); }, "process"));
}

}  // namespace fontbake::bench
