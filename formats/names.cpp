#include "names.hpp"

#include <algorithm>

namespace fontbake {
namespace {

int Fold(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c == '\\' ? '/' : c; }

}  // namespace

bool SameName(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char p, char q) { return Fold(p) == Fold(q); });
}

bool HasSuffix(std::string_view name, std::string_view suffix) {
  return name.size() >= suffix.size() && SameName({name.data() + name.size() - suffix.size(), suffix.size()}, suffix);
}

std::string_view FolderOf(std::string_view path) {
  while (!path.empty() && Fold(path.back()) != '/') path.remove_suffix(1);
  return path;
}

std::string_view WithoutExtension(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string_view::npos || dot < FolderOf(path).size() ? path : std::string_view(path.data(), dot);
}

std::string Concatenate(std::string_view first, std::string_view second) {
  std::string both(first);
  both += second;
  return both;
}

}  // namespace fontbake
