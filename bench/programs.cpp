#include "programs.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include <fontbake/load.hpp>

namespace fontbake::bench {
namespace {

struct ScratchFolder {
  ScratchFolder() { Check(mkdtemp(path.data()) != nullptr, "cannot make " + path); }
  ~ScratchFolder() { std::filesystem::remove_all(path); }
  std::string path = std::filesystem::temp_directory_path() / "fontbake-bench-XXXXXX";
};

// Returns the output's path.
std::string Bake(const std::string& output, Arguments arguments) {
  std::string path = UnusedPath() + "/" + output;
  arguments.insert(arguments.begin(), {FONTBAKE_TOOL, "bake", "-o", path});
  Run(arguments);
  return path;
}

}  // namespace

std::string ScratchPath(const std::string& name) {
  static const ScratchFolder folder;
  return folder.path + "/" + name;
}

std::string UnusedPath() {
  static int count = 0;
  return ScratchPath(std::to_string(++count));
}

void Run(const Arguments& command) {
  std::vector<char*> argv;
  std::string line;
  for (const std::string& argument : command) {
    argv.push_back(const_cast<char*>(argument.c_str()));
    line += argument + " ";
  }
  argv.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = 1;
  if (posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ) == 0) waitpid(child, &status, 0);
  posix_spawn_file_actions_destroy(&actions);
  Check(status == 0, line);
}

Font Baked(const std::string& output, const Arguments& arguments) {
  const Result<Font> font = LoadFont(Bake(output, arguments));
  Check(static_cast<bool>(font), font.error().message);
  return *font;
}

Work BakeProcess(const std::string& output, const Arguments& arguments) {
  return {[=] { Bake(output, arguments); }};
}

Work FloorProcess(const std::string& source, int size, const Font& baked, int outline) {
  const std::string list = UnusedPath();
  std::ofstream file(list, std::ios::binary);
  for (const Character& character : baked.characters())
    file.write(reinterpret_cast<const char*>(&character.code_point), sizeof(char32_t));
  return {[=] { Run({FONTBAKE_RASTER_FLOOR, source, std::to_string(size), list, std::to_string(outline)}); }};
}

}  // namespace fontbake::bench
