// The kinds of file that hold a game's text, and how each writes its comments and escapes.
#pragma once

#include <cstdint>
#include <string_view>

namespace fontbake::tool {

enum class TextSyntax : std::uint8_t {
  Plain,  // Nothing in it is known to be a comment.
  Po,
  Xml,
  Html,
  Css,
  Json,           // Apple's .strings files have the same strings and comments.
  Arb,            // JSON in which a key that starts with @ holds notes.
  StringCatalog,  // Xcode's JSON, in which "comment" holds a note.
  WebExtension,   // JSON in which "description" holds a note.
  Yaml,
  Properties,
  Ini,
  Fluent,
  Dialogue,  // Ink and Yarn, whose text has no quotation marks.
  C,         // This also covers C++ and C#, in all of which \x takes more than two digits.
  Java,      // This also covers JavaScript and the other languages that have C's comments.
  Python,    // This also covers Ren'Py and TOML.
  GdScript,  // It has Python's comments, but its \U takes six digits.
  Lua,
};

struct TextKind {
  TextSyntax syntax = TextSyntax::Plain;
  // This is false for source code and unknown kinds, where an escape may be part of a regular expression or a path.
  bool escapes_are_text = false;
};

// XML is known by how it starts, because its extensions are many and .ts is also TypeScript's. The rest go by name.
TextKind KindOfText(std::string_view path, std::string_view text);

}  // namespace fontbake::tool
