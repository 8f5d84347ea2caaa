#include "manifest/blocks.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/strings.hpp"
#include "commands/options/values.hpp"

namespace fontbake::tool {
namespace {

using Kind = JsonNode::Kind;

// Shows how to write a value that is of the wrong kind. A list becomes the one string that its option takes.
std::string ExampleFor(const JsonNode& node, const ValueType& type) {
  const bool has_commas = type.placeholder.contains(',');
  if (!has_commas || node.kind != Kind::Array || node.children.size() < 2) return type.placeholder;
  return Concat("\"", Join(node.children, ",", &JsonNode::text), "\"");
}

std::string NoSuchKey(std::string_view key, const std::vector<std::string_view>& keys) {
  if (key.starts_with("depfile")) return "one depfile serves the whole manifest: give it to `fontbake build`";
  const std::optional<std::string_view> similar = NearName(key, keys);
  if (similar) return Concat("there is no such key; the nearest is \"", *similar, "\"");
  if (keys.back() == "$schema") return "there is no such key; a manifest has \"fonts\" and \"defaults\"";
  return "there is no such key; the keys are the options that `fontbake bake --help` and `fontbake convert --help` "
         "list";
}

}  // namespace

BlockReader::BlockReader(const std::string& path, const JsonNode& root) : path_(path) {
  if (root.kind != Kind::Object) Fail(root, "", "a manifest is an object: {\"fonts\": [{\"font\": \"Sans.ttf\"}]}");
  RejectRepeats(root, "");
  for (const JsonNode& member : root.children) {
    if (member.key == "fonts") {
      fonts_ = &member;
    } else if (member.key == "defaults") {
      defaults_ = ReadBlock(member, "defaults", true, false);
    } else if (member.key != "$schema") {
      const bool is_option = FindOption(keys_, member.key) != nullptr && member.kind != Kind::Array;
      Fail(member, member.key,
           is_option ? "an option belongs in \"defaults\", or in an entry of \"fonts\""
                     : NoSuchKey(member.key, {"fonts", "defaults", "$schema"}));
    }
  }
  if (fonts_ == nullptr || fonts_->kind != Kind::Array || fonts_->children.empty()) {
    Fail(fonts_ != nullptr ? *fonts_ : root, "fonts", "give a list of fonts, such as [{\"font\": \"Sans.ttf\"}]");
  }
}

Block BlockReader::ReadFont(std::size_t index) {
  return ReadBlock(fonts_->children[index], Concat("fonts[", index, "]"), false, false);
}

std::string BlockReader::Place(const JsonNode& node, std::string_view where) const {
  return Concat(path_, ":", node.line, where.empty() ? "" : ": ", where);
}

void BlockReader::Fail(const JsonNode& node, std::string_view where, std::string_view cause) const {
  throw Failure(Concat(Place(node, where), ": ", cause));
}

void BlockReader::RejectRepeats(const JsonNode& object, const std::string& prefix) {
  std::map<std::string_view, int> lines;
  for (const JsonNode& member : object.children) {
    const auto [first, is_new] = lines.emplace(member.key, member.line);
    if (is_new) continue;
    const BoundOption* key = FindOption(keys_, member.key);
    const bool takes_list = key != nullptr && TakesSeveral(*key->spec);
    Fail(member, prefix + member.key,
         Concat("this key is on line ", first->second, " too; ",
                takes_list ? Concat("make one list of them: \"", member.key, "\": [..., ...]") : "keep one"));
  }
}

void BlockReader::ReadLanguages(const JsonNode& object, const std::string& where, bool shared, Block& block) {
  block.drops_languages = object.kind == Kind::Null;
  if (object.kind != Kind::Object && !block.drops_languages) {
    Fail(object, where, R"(give keys for each language, such as {"ja": {"fallback": "CJK.otf"}})");
  }
  for (const JsonNode& member : object.children) {
    const std::string path = Concat(where, ".", member.key);
    const auto [first, is_new] = block.languages.emplace(FoldName(member.key), ReadBlock(member, path, shared, true));
    if (!is_new) Fail(member, path, Concat("this language is on line ", first->second.node->line, " too; keep one"));
  }
}

Block BlockReader::ReadBlock(const JsonNode& object, const std::string& where, bool shared, bool for_language) {
  if (object.kind != Kind::Object) Fail(object, where, "give an object of options, such as {\"font\": \"Sans.ttf\"}");
  RejectRepeats(object, where + ".");
  Block block{{}, {}, &object, where, false};
  for (const JsonNode& member : object.children) {
    const std::string key_path = Concat(where, ".", member.key);
    if (for_language && (member.key == "language" || member.key == kPerLanguage)) {
      Fail(member, key_path, "this key cannot be inside \"per-language\"");
    }
    if (member.key == kPerLanguage) {
      ReadLanguages(member, key_path, shared, block);
      continue;
    }
    BoundOption* key = FindOption(keys_, member.key);
    if (key == nullptr) {
      std::vector<std::string_view> names{kPerLanguage};
      for (const BoundOption& known : keys_) names.emplace_back(known.spec->name);
      Fail(member, key_path, NoSuchKey(member.key, names));
    }
    Setting setting{&member, {}, shared, key_path};
    if (member.kind == Kind::Array && TakesSeveral(*key->spec)) {
      for (const JsonNode& item : member.children) {
        ReadValue(item, Concat(key_path, "[", setting.values.size(), "]"), *key, setting);
      }
    } else if (member.kind != Kind::Null) {
      ReadValue(member, key_path, *key, setting);
    }
    block.settings.emplace(member.key, std::move(setting));
  }
  return block;
}

void BlockReader::ReadValue(const JsonNode& node, const std::string& where, BoundOption& key, Setting& setting) const {
  const ValueType& type = key.spec->type;
  if (type.kind == ValueKind::Flag) {
    if (node.kind != Kind::Boolean) Fail(node, where, "give true or false, without quotes");
    if (node.text == "false") return;
  } else if (node.kind != Kind::String && (node.kind != Kind::Number || type.has_path())) {
    Fail(node, where,
         Concat("give one ", type.has_path() ? "path in quotes" : "string or number", ": ", ExampleFor(node, type)));
  }
  const auto is_control = [](char c) { return c >= 0 && c < ' '; };
  if (node.text.contains('\0') || (type.has_path() && std::ranges::any_of(node.text, is_control))) {
    Fail(node, where, "this has a control character, which a \\ before a letter makes; write / in a path");
  }
  try {
    key.apply(ParseValue(type, node.text));
  } catch (const Failure& failure) {
    Fail(node, where, Concat("it cannot be '", node.text, "': ", failure.what()));
  }
  setting.values.push_back(node.text);
}

}  // namespace fontbake::tool
