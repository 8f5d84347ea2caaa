// Each kind of file that holds a game's text writes its comments and escapes in its own way.
#pragma once

#include <cstdint>
#include <string_view>

namespace fontbake::tool {

enum class TextSyntax : std::uint8_t {
  Plain,  // Nothing in such a file is known to be a comment.
  Po,
  Xml,
  Html,
  Css,
  Json,           // Apple's .strings files have the same strings and comments.
  Arb,            // This is JSON in which a key that starts with @ holds notes.
  StringCatalog,  // In Xcode's JSON, "comment" holds a note.
  WebExtension,   // In a browser extension's JSON, "description" holds a note.
  Yaml,
  Properties,
  Ini,
  Fluent,
  Dialogue,  // Ink and Yarn write their text without quotation marks.
  C,         // This also covers C++ and C#, in all of which \x takes more than two digits.
  Java,      // This also covers JavaScript and the other languages that have C's comments.
  Python,    // This also covers Ren'Py and TOML.
  GdScript,  // GDScript has Python's comments, but its \U takes six digits.
  Lua,
};

struct TextKind {
  TextSyntax syntax = TextSyntax::Plain;
  // This is false for source code and unknown kinds, where an escape may be part of a regular expression or a path.
  bool escapes_are_text = false;
};

// XML is known by how it starts, because it has many extensions and shares .ts with TypeScript. Other kinds are known
// by the file's name.
TextKind KindOfText(std::string_view path, std::string_view text);

}  // namespace fontbake::tool
