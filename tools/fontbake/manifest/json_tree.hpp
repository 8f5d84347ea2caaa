// A manifest is JSON with comments. Its tree keeps line numbers and repeated keys, so that errors can name their place.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fontbake::tool {

struct JsonNode {
  enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

  Kind kind = Kind::Null;
  int line = 1;      // A member of an object has the line of its key.
  std::string key;   // Only a member of an object has a key.
  std::string text;  // This holds a string's contents, or the spelling of any other plain value.
  std::vector<JsonNode> children;
};

// Throws a Failure that begins "NAME:LINE: ".
JsonNode ParseJson(std::string_view text, const std::string& name);

}  // namespace fontbake::tool
