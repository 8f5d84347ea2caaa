// Options as plain data, so that the command line, manifests and the manual all come from one definition.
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
  List,     // Repeatable, and takes every word up to the next option.
  Operand,  // Required, and given on the command line without its name.
};

// What an option takes. Make one with the functions below.
struct ValueType {
  ValueKind kind = ValueKind::Flag;
  std::string placeholder;           // "PX" in "--size PX".
  double least = 0, most = 0;        // Of an Integer or a Number.
  std::vector<std::string> choices;  // Of a Choice, or the words that an InputPath takes in place of a path.

  bool has_path() const { return kind >= ValueKind::InputPath; }

  static ValueType Flag();
  static ValueType Integer(const char* placeholder, int least, int most);
  static ValueType Number(const char* placeholder, double least, double most);
  static ValueType Choice(std::vector<std::string> choices);
  static ValueType Text(const char* placeholder);
  static ValueType InputPath(const char* placeholder, std::vector<std::string> words = {});
  static ValueType NamedPath(const char* placeholder);  // An input, as NAME=PATH.
  static ValueType OutputPath(const char* placeholder);
};

// A value that has been checked against its ValueType.
struct Value {
  std::string text;   // As given.
  double number = 0;  // An Integer, a Number, or the position of a Choice.

  int integer() const { return static_cast<int>(number); }

  // The result that stands at the chosen position.
  template <class T>
  T Pick(std::initializer_list<T> results) const {
    return results.begin()[integer()];
  }
};

struct OptionSpec {
  const char* name;  // The long name without its dashes, which is also a manifest's key.
  ValueType type;
  std::string help;
  Occurrence occurrence = Occurrence::Optional;
  char letter = 0;  // The short name, if there is one.

  std::string Spelling() const;  // "--size", or an operand's "FONT".
};

// The options that fill in one struct. Commands that hold such a struct share the table.
template <class Options>
struct OptionTable {
  struct Row {
    OptionSpec spec;
    void (*apply)(Options& options, const Value& value);  // May throw a UsageError that says what it takes.
    Trait outputs = Trait::Any;  // The option is wrong usage unless the output has one of these.
  };

  const char* group;  // Their heading in the help.
  std::vector<Row> rows;
};

// A table's row, tied to the struct that it fills in.
struct BoundOption {
  const OptionSpec* spec;
  const char* group;
  std::function<void(const Value&)> apply;
  Trait outputs;
  bool given = false;

  // Checks and applies a value; a flag ignores it. Throws a UsageError that names the option.
  void Set(std::string_view text);

  bool AppliesTo(const OutputOptions& output) const { return output.format().has(outputs); }
  [[noreturn]] void RefuseFor(const OutputOptions& output) const;  // With a UsageError.

  std::string Description() const;  // The help, and the outputs that it is for.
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
