#include "commands/options/option.hpp"

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {

ValueType ValueType::Flag() { return {}; }

ValueType ValueType::Integer(const char* placeholder, int least, int most) {
  return {ValueKind::Integer, placeholder, static_cast<double>(least), static_cast<double>(most), {}};
}

ValueType ValueType::Number(const char* placeholder, double least, double most) {
  return {ValueKind::Number, placeholder, least, most, {}};
}

ValueType ValueType::Choice(std::vector<std::string> choices) {
  const std::string placeholder = Join(choices, "|");
  return {ValueKind::Choice, placeholder, 0, 0, std::move(choices)};
}

ValueType ValueType::Text(const char* placeholder) { return {ValueKind::Text, placeholder, 0, 0, {}}; }
ValueType ValueType::InputPath(const char* placeholder, std::vector<std::string> words) {
  return {ValueKind::InputPath, placeholder, 0, 0, std::move(words)};
}
ValueType ValueType::NamedPath(const char* placeholder) { return {ValueKind::NamedPath, placeholder, 0, 0, {}}; }
ValueType ValueType::OutputPath(const char* placeholder) { return {ValueKind::OutputPath, placeholder, 0, 0, {}}; }

std::string OptionSpec::Spelling() const {
  return occurrence == Occurrence::Operand ? type.placeholder : Concat("--", name);
}

void BoundOption::RefuseFor(const OutputOptions& output) const {
  throw UsageError(
      Concat(spec->Spelling(), " is for ", ListExtensions(outputs), " only, and cannot apply to ", output.path));
}

std::string BoundOption::Description() const {
  return Concat(spec->help, outputs == Trait::Any ? "" : ". Only for " + ListExtensions(outputs), ".");
}

void BoundOption::Set(std::string_view text) {
  given = true;
  try {
    apply(ParseValue(spec->type, text));
  } catch (const UsageError& error) {
    throw UsageError(Concat(spec->Spelling(), " cannot be '", text, "': ", error.what()));
  }
}

}  // namespace fontbake::tool
