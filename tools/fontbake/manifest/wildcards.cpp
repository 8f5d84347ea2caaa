#include "manifest/wildcards.hpp"

#include <algorithm>
#include <set>

#include "base/paths.hpp"
#include "base/sorted.hpp"
#include "base/strings.hpp"
#include "manifest/manifest.hpp"

namespace fontbake::tool {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostNamesSearched = 200000;

bool Fits(std::string_view pattern, std::string_view name) {
  if (name.starts_with('.') && !pattern.starts_with('.')) return false;
  // After a mismatch, the last * takes one more byte.
  std::size_t p = 0, after_star = 0, star_end = 0;
  for (std::size_t n = 0; n < name.size();) {
    if (p < pattern.size() && pattern[p] == '*') {
      after_star = ++p;
      star_end = n;
    } else if (p < pattern.size() && (pattern[p] == '?' || pattern[p] == name[n])) {
      ++n;
      // A ? takes a whole UTF-8 character.
      while (pattern[p] == '?' && n < name.size() && (name[n] & 0xC0) == 0x80) ++n;
      ++p;
    } else if (after_star != 0) {
      p = after_star;
      n = ++star_end;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

class Search {
 public:
  explicit Search(const std::string& manifest) : manifest_(manifest) {}

  // `folder` is empty or ends with a slash.
  void Descend(const std::string& folder, std::string_view pattern) {
    if (!visited_.emplace(folder, pattern.size()).second) return;
    const std::string path = FromManifest(manifest_, folder);
    const fs::path here = ToPath(path.empty() ? "." : path);
    matches.folders.push_back(ToUtf8(here.has_filename() ? here : here.parent_path()));
    std::error_code error;
    if (!fs::is_directory(here, error)) return;

    const std::size_t slash = pattern.find('/');
    const bool is_last = slash == std::string_view::npos;
    const std::string_view part = pattern.substr(0, slash), rest = is_last ? "*" : pattern.substr(slash + 1);
    const auto take = [&](const std::string& name) {
      const fs::file_status status = fs::status(here / ToPath(name), error);
      if (is_last && fs::is_regular_file(status)) matches.names.push_back(folder + name);
      if (!is_last && fs::is_directory(status)) Descend(Concat(folder, name, "/"), rest);
    };
    if (!HasWildcard(part)) return take(std::string(part));
    if (part == "**") Descend(folder, rest);
    const fs::directory_iterator listing(here, error);
    if (error) throw UsageError(Concat("cannot list the folder ", ToUtf8(here), ": ", error.message()));
    for (const fs::directory_entry& item : listing) {
      if (++searched_ > kMostNamesSearched) {
        throw UsageError(Concat("a wildcard may search ", kMostNamesSearched, " names; give a smaller folder"));
      }
      const std::string name = ToUtf8(item.path().filename());
      if (!Fits(part, name)) continue;
      if (part != "**") {
        take(name);
      } else if (item.is_directory(error) && !item.is_symlink(error)) {
        Descend(Concat(folder, name, "/"), pattern);
      }
    }
  }

  Matches matches;

 private:
  const std::string& manifest_;
  std::set<std::pair<std::string, std::size_t>> visited_;  // Several ** reach one folder in many ways.
  std::size_t searched_ = 0;
};

}  // namespace

Matches FindMatches(const std::string& manifest, std::string pattern) {
  constexpr std::ptrdiff_t kMostParts = 64;
  std::ranges::replace(pattern, '\\', '/');
  if (std::ranges::count(pattern, '/') >= kMostParts) {
    throw UsageError(Concat("a path with a wildcard may have ", kMostParts, " parts"));
  }
  const std::size_t start = pattern.rfind('/', pattern.find_first_of("*?")) + 1;
  Search search(manifest);
  search.Descend(pattern.substr(0, start), std::string_view(pattern).substr(start));
  SortUnique(search.matches.names);
  SortUnique(search.matches.folders);
  return std::move(search.matches);
}

}  // namespace fontbake::tool
