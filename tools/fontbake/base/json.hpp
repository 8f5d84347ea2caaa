// The JSON that the tool prints keeps its keys in the order in which they were added.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace fontbake::tool {

using OrderedJson = nlohmann::ordered_json;

inline constexpr int kOnOneLine = -1;

// Bytes that are not UTF-8 become U+FFFD, because the names of files and fonts may have any bytes.
inline std::string JsonText(const OrderedJson& json, int indent = 2) {
  return json.dump(indent, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
}

}  // namespace fontbake::tool
