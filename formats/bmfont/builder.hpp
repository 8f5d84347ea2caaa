// The text, XML and JSON encodings have the same tags, keys and values, so their parsers share one Builder.
#pragma once

#include <optional>

#include "descriptor.hpp"

namespace fontbake::fnt {

struct Attribute {
  std::string_view key, value;
};

std::optional<Error> CheckCounts(std::size_t pages, std::size_t chars, std::size_t kernings);

class Builder {
 public:
  // Unknown tags and keys are ignored. The file's counts are ignored too, because several tools get them wrong.
  std::optional<Error> Add(std::string_view tag, const std::vector<Attribute>& attributes);

  Result<Descriptor> Finish() &&;

 private:
  Descriptor descriptor_;
  bool has_common_ = false;
};

}  // namespace fontbake::fnt
