// These functions read the values of options, whatever the locale. Each throws a UsageError that says what it takes.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <fontbake/code_page.hpp>
#include <fontbake/geometry.hpp>

#include "commands/options/option.hpp"

namespace fontbake::tool {

Value ParseValue(const ValueType& type, std::string_view text);

Size ParseSize(std::string_view text, int largest_side);  // Reads "16x24".
Color ParseColor(std::string_view text);                  // Reads "FFCC00" or "#FFCC00".
Color ParseColorWithAlpha(std::string_view text);         // Reads "FFCC00" or "FFCC0080".
CodePage ParseCodePage(std::string_view text);

// Returns the name that the user probably meant. `typed` may be a misspelling of it, its start, or another program's
// word for it.
std::optional<std::string_view> NearName(std::string_view typed, std::span<const std::string_view> names);

inline ValueType AlignChoice() { return ValueType::Choice({"center", "left"}); }
inline CellAlign PickAlign(const Value& value) { return value.Pick({CellAlign::Center, CellAlign::Left}); }

}  // namespace fontbake::tool
