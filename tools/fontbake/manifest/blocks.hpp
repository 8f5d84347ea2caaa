// A manifest's JSON is checked here, and becomes blocks of settings whose lists are not yet expanded.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "manifest/json_tree.hpp"
#include "manifest/keys.hpp"

namespace fontbake::tool {

// A key that is null or false has no values, and so takes a default away.
struct Setting {
  const JsonNode* node;
  std::vector<std::string> values;
  bool shared;       // The key is one of the defaults.
  std::string path;  // Messages name the key by this, such as "fonts[2].size".
};
using Settings = std::map<std::string_view, Setting>;

// A block is one item of "fonts", the defaults, or the keys of one language in either.
struct Block {
  Settings settings;
  std::map<std::string, Block> languages;  // The key is the language's tag, as FoldName spells it.
  const JsonNode* node = nullptr;
  std::string where;
  bool drops_languages = false;  // The block's "per-language" is null, which cancels the defaults' one.
};

// Each fault is thrown as a Failure that names its place. The path and the tree must outlive the reader and its blocks.
class BlockReader {
 public:
  // Checks the manifest's own keys, and reads its defaults.
  BlockReader(const std::string& path, const JsonNode& root);

  const Block& defaults() const { return defaults_; }
  std::size_t font_count() const { return fonts_->children.size(); }
  Block ReadFont(std::size_t index);

  // Returns a place for a message, such as "fonts.json:7: fonts[2]".
  std::string Place(const JsonNode& node, std::string_view where) const;
  [[noreturn]] void Fail(const JsonNode& node, std::string_view where, std::string_view cause) const;

 private:
  void RejectRepeats(const JsonNode& object, const std::string& prefix);
  void ReadLanguages(const JsonNode& object, const std::string& where, bool shared, Block& block);
  Block ReadBlock(const JsonNode& object, const std::string& where, bool shared, bool for_language);
  void ReadValue(const JsonNode& node, const std::string& where, BoundOption& key, Setting& setting) const;

  const std::string& path_;
  std::vector<BoundOption> keys_ = ManifestKeys();
  Block defaults_;
  const JsonNode* fonts_ = nullptr;
};

}  // namespace fontbake::tool
