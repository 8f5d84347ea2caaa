#include "names.hpp"

#include <algorithm>

namespace fontbake {
namespace {

int Fold(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c == '\\' ? '/' : c; }

bool IsSmallLetter(char c) { return c >= 'a' && c <= 'z'; }

bool EndsFolder(char c) {
#ifdef _EE
  if (c == ':') return true;
#endif
  return Fold(c) == '/';
}

std::string_view WithoutVersion(std::string_view path) {
  std::size_t size = path.size();
  while (size > 0 && path[size - 1] >= '0' && path[size - 1] <= '9') --size;
  return size > 0 && size < path.size() && path[size - 1] == ';' ? std::string_view(path.data(), size - 1) : path;
}

}  // namespace

bool SameName(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char p, char q) { return Fold(p) == Fold(q); });
}

bool HasSuffix(std::string_view name, std::string_view suffix) {
  name = WithoutVersion(name);
  return name.size() >= suffix.size() && SameName({name.data() + name.size() - suffix.size(), suffix.size()}, suffix);
}

std::string_view FolderOf(std::string_view path) {
  while (!path.empty() && !EndsFolder(path.back())) path.remove_suffix(1);
  return path;
}

std::string_view WithoutExtension(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string_view::npos || dot < FolderOf(path).size() ? path : std::string_view(path.data(), dot);
}

std::string_view StemOf(std::string_view path) {
  path.remove_prefix(FolderOf(path).size());
  return WithoutExtension(path);
}

std::string SpelledLike(std::string_view font_path, std::string_view name) {
  std::string path(FolderOf(font_path));
  font_path.remove_prefix(path.size());
  bool in_capitals = true;
  for (const char c : font_path) in_capitals = in_capitals && !IsSmallLetter(c);
  for (const char c : name) path += in_capitals && IsSmallLetter(c) ? static_cast<char>(c - 'a' + 'A') : c;
  font_path.remove_prefix(WithoutVersion(font_path).size());
  path += font_path;
  return path;
}

std::string Concatenate(std::string_view first, std::string_view second) {
  std::string both(first);
  both += second;
  return both;
}

}  // namespace fontbake
