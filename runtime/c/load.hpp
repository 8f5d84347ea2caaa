// For the C interface's load calls, which are in separate files so that a game links only the readers that it uses.
#pragma once

#include <cstdio>
#include <vector>

#include "handles.hpp"

namespace fontbake::c {

inline FontbakeFont* ToHandle(const Result<Font>& font, FontbakeError* error) {
  if (error != nullptr) std::snprintf(error->message, sizeof error->message, "%s", font.error().message.c_str());
  return font ? new FontbakeFont{*font} : nullptr;
}

inline std::vector<MemoryFile> ToMemoryFiles(const FontbakeFile* files, std::size_t count) {
  std::vector<MemoryFile> converted(count);
  for (std::size_t i = 0; i < count; ++i) converted[i] = {files[i].name, files[i].data, files[i].size};
  return converted;
}

}  // namespace fontbake::c
