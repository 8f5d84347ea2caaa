// Options are plain data, so that the command line, manifests and the manual all come from one definition.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "files/output_options.hpp"

namespace fontbake::tool {

enum class ValueKind : std::uint8_t { Flag, Integer, Number, Choice, Text, InputPath, OutputPath, NamedPath };

enum class Occurrence : std::uint8_t {
  Optional,
  Repeatable,
  List,     // The option is repeatable, and takes every word up to the next option.
  Operand,  // The option is required, and the command line gives it without its name.
};

// A ValueType says what an option takes. Make one with its static functions.
struct ValueType {
  ValueKind kind = ValueKind::Flag;
  std::string placeholder;           // The help shows this after the option, like the PX in "--size PX".
  double least = 0, most = 0;        // These limit an Integer or a Number.
  std::vector<std::string> choices;  // A Choice takes one of these words. An InputPath takes them in place of a path.

  bool has_path() const { return kind >= ValueKind::InputPath; }

  static ValueType Flag();
  static ValueType Integer(const char* placeholder, int least, int most);
  static ValueType Number(const char* placeholder, double least, double most);
  static ValueType Choice(std::vector<std::string> choices);
  static ValueType Text(const char* placeholder);
  static ValueType InputPath(const char* placeholder, std::vector<std::string> words = {});
  static ValueType NamedPath(const char* placeholder);  // The value names an input, as NAME=PATH.
  static ValueType OutputPath(const char* placeholder);
};

// A Value has been checked against its ValueType.
struct Value {
  std::string text;
  double number = 0;  // For a Choice, this is the position of the chosen word.

  int integer() const { return static_cast<int>(number); }

  // Returns the result that has the same position as the chosen word.
  template <class T>
  T Pick(std::initializer_list<T> results) const {
    return results.begin()[integer()];
  }
};

struct OptionSpec {
  const char* name;  // The long name has no dashes here, and is also a manifest's key.
  ValueType type;
  std::string help;
  Occurrence occurrence = Occurrence::Optional;
  char letter = 0;  // An option without a short name has 0.

  std::string Spelling() const;  // Returns "--size" for an option, and "FONT" for an operand.
};

// A table has the options that fill in one struct. All commands that hold such a struct share the table.
template <class Options>
struct OptionTable {
  struct Row {
    OptionSpec spec;
    // This may throw a UsageError that says what the option takes.
    void (*apply)(Options& options, const Value& value);
    Trait outputs = Trait::Any;  // The option is refused unless the output has one of these traits.
  };

  const char* group;  // The help lists the rows under this heading.
  std::vector<Row> rows;
};

// A BoundOption ties a table's row to the struct that it fills in.
struct BoundOption {
  const OptionSpec* spec;
  const char* group;
  std::function<void(const Value&)> apply;
  Trait outputs;
  bool given = false;

  // Checks and applies a value, which a flag ignores. Throws a UsageError that names the option.
  void Set(std::string_view text);

  bool AppliesTo(const OutputOptions& output) const { return output.format().has(outputs); }
  [[noreturn]] void RefuseFor(const OutputOptions& output) const;

  std::string Description() const;  // Returns the help, followed by the outputs that the option is for.
};

// Both `table` and `options` must outlive `bound`.
template <class Options>
void Bind(const OptionTable<Options>& table, Options& options, std::vector<BoundOption>& bound) {
  for (const auto& row : table.rows) {
    bound.push_back(
        {&row.spec, table.group, [&row, &options](const Value& value) { row.apply(options, value); }, row.outputs});
  }
}

}  // namespace fontbake::tool
