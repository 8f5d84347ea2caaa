// JSON with comments, as a tree that knows its lines and keeps repeated keys, so that errors can name their place.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fontbake::tool {

struct JsonNode {
  enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

  Kind kind = Kind::Null;
  int line = 1;      // Of its key, if it has one.
  std::string key;   // In an object.
  std::string text;  // A string, or how any other plain value is spelled.
  std::vector<JsonNode> children;
};

// Throws a Failure that begins "NAME:LINE: ".
JsonNode ParseJson(std::string_view text, const std::string& name);

}  // namespace fontbake::tool
