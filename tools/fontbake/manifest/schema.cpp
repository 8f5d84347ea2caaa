

#include "base/json.hpp"
#include "manifest/keys.hpp"

namespace fontbake::tool {
namespace {

constexpr const char* kFrame = R"({
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "fontbake manifest",
  "type": "object",
  "properties": {
    "$schema": {"type": "string"},
    "defaults": {"description": "Options for every font that they can apply to", "allOf": [{"$ref": "#/definitions/options"}]},
    "fonts": {"description": "What to build", "type": "array", "minItems": 1, "items": {"$ref": "#/definitions/options"}}
  },
  "required": ["fonts"],
  "additionalProperties": false,
  "definitions": {"options": {"type": "object", "additionalProperties": false}}
})";

constexpr const char* kPerLanguageSchema = R"({
  "description": "Options for one language, by its tag",
  "type": ["object", "null"],
  "additionalProperties": {
    "allOf": [{"$ref": "#/definitions/options"}, {"propertyNames": {"not": {"enum": ["language", "per-language"]}}}]
  }
})";

OrderedJson OneValue(const ValueType& type) {
  switch (type.kind) {
    case ValueKind::Flag: return {{"type", "boolean"}};
    case ValueKind::Integer:
      return {{"type", "integer"}, {"minimum", static_cast<int>(type.least)}, {"maximum", static_cast<int>(type.most)}};
    case ValueKind::Number: return {{"type", "number"}, {"minimum", type.least}, {"maximum", type.most}};
    case ValueKind::Choice: {
      OrderedJson choices = type.choices;
      for (const std::string& choice : type.choices) {
        if (const OrderedJson number = OrderedJson::parse(choice, nullptr, false); number.is_number())
          choices.push_back(number);
      }
      return {{"enum", choices}};
    }
    case ValueKind::Text: return {{"type", OrderedJson::array({"string", "number"})}, {"minLength", 1}};
    default: return {{"type", "string"}, {"minLength", 1}};
  }
}

}  // namespace

std::string ManifestSchema() {
  OrderedJson schema = OrderedJson::parse(kFrame);
  for (const BoundOption& key : ManifestKeys()) {
    const OptionSpec& spec = *key.spec;
    OrderedJson forms = OrderedJson::array({OneValue(spec.type)});
    if (TakesSeveral(spec)) forms.push_back({{"type", "array"}, {"items", forms[0]}});
    forms.push_back({{"type", "null"}});
    const std::string form = spec.type.kind == ValueKind::Text ? spec.type.placeholder + ": " : "";
    schema["definitions"]["options"]["properties"][spec.name] = {{"description", form + key.Description()},
                                                                 {"anyOf", forms}};
  }
  schema["definitions"]["options"]["properties"][std::string(kPerLanguage)] = OrderedJson::parse(kPerLanguageSchema);
  return JsonText(schema);
}

}  // namespace fontbake::tool
