#include "characters/text_kind.hpp"

#include <algorithm>
#include <string>

#include "base/paths.hpp"

namespace fontbake::tool {
namespace {

struct NamedKind {
  std::string_view extensions;  // Each extension has a space after it.
  TextKind kind;
};

constexpr NamedKind kNamedKinds[] = {
    {".po .pot ", {TextSyntax::Po, true}},
    {".html .htm .xhtml .rml ", {TextSyntax::Html, true}},
    {".json .jsonc .json5 .jsonl .tmj .ldtk .strings .plist ", {TextSyntax::Json, true}},
    {".css .scss .rcss .uss .qss ", {TextSyntax::Css, true}},
    {".arb ", {TextSyntax::Arb, true}},
    {".xcstrings ", {TextSyntax::StringCatalog, true}},
    {".yaml .yml .asset .prefab .unity ", {TextSyntax::Yaml, true}},
    {".toml ", {TextSyntax::Python, true}},
    {".properties ", {TextSyntax::Properties, true}},
    {".ftl ", {TextSyntax::Fluent, true}},
    {".ini ", {TextSyntax::Ini, false}},
    {".ink .yarn ", {TextSyntax::Dialogue, false}},
    {".c .h .cc .cpp .cxx .hpp .m .mm .cs ", {TextSyntax::C, false}},
    {".java .kt .js .mjs .ts .swift .dart .go .hx .gml ", {TextSyntax::Java, false}},
    {".py .rpy ", {TextSyntax::Python, false}},
    {".gd ", {TextSyntax::GdScript, false}},
    {".lua .luau ", {TextSyntax::Lua, false}},
};

// These are XML even without the <?xml that may start it.
constexpr std::string_view kXmlExtensions = ".xml .xlf .xliff .resx .resw .ts .tmx .plist .stringsdict .xaml .uxml ";

}  // namespace

TextKind KindOfText(std::string_view path, std::string_view text) {
  const std::string extension = LowerExtension(path);
  const auto is_in = [&](std::string_view list) { return !extension.empty() && list.contains(extension + ' '); };
  const NamedKind* named = std::ranges::find_if(kNamedKinds, is_in, &NamedKind::extensions);
  const TextKind kind = named != std::end(kNamedKinds) ? named->kind : TextKind{};
  if (kind.syntax == TextSyntax::Html) return kind;

  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
  if (text.starts_with("<?xml") || (text.starts_with('<') && is_in(kXmlExtensions))) return {TextSyntax::Xml, true};
  const std::filesystem::path file = ToPath(path);
  if (file.filename() == "messages.json" && file.parent_path().parent_path().filename() == "_locales") {
    return {TextSyntax::WebExtension, true};
  }
  return kind;
}

}  // namespace fontbake::tool
