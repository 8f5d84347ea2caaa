#include "sources/outline/fallback.hpp"

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {

std::string FallbackFile(const std::string& argument) {
  const std::size_t hash = argument.rfind('#');
  std::error_code absent;
  if (hash == std::string::npos || std::filesystem::exists(ToPath(argument), absent)) return argument;
  // A missing "C#/Sans.ttf" has no settings, and must be reported under its whole name.
  const std::string file = argument.substr(0, hash);
  const bool has_settings =
      argument.find('=', hash) != std::string::npos || std::filesystem::is_regular_file(ToPath(file), absent);
  return has_settings ? file : argument;
}

Fallback ParseFallback(const std::string& argument) {
  Fallback fallback;
  fallback.file = FallbackFile(argument);
  if (fallback.file == argument) return fallback;
  const std::string settings = argument.substr(fallback.file.size() + 1);
  for (const std::string_view setting : SplitAtCommas({&settings, 1})) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos || equals == 0 || equals + 1 == setting.size()) {
      throw UsageError(
          Concat("--fallback ", argument, ": \"", setting, "\" is not like face=2, instance=Bold or wght=700"));
    }
    const std::string_view key = Trim(setting.substr(0, equals)), value = Trim(setting.substr(equals + 1));
    if (key == "face") {
      fallback.face = value;
    } else if (key == "instance") {
      fallback.instance = value;
    } else {
      fallback.axes.emplace_back(setting);
    }
  }
  return fallback;
}

}  // namespace fontbake::tool
