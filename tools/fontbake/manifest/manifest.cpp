#include "manifest/manifest.hpp"

#include <algorithm>
#include <map>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "commands/options/values.hpp"
#include "manifest/json_tree.hpp"
#include "manifest/keys.hpp"

namespace fontbake::tool {
namespace {

using Kind = JsonNode::Kind;

constexpr std::size_t kMostBytes = 16 << 20, kMostEntries = 20000;
constexpr std::size_t kMostExpandedBytes = 64 << 20;  // Sizes and defaults multiply what is written.
constexpr std::string_view kSizeMark = "{size}";

// A key with its checked values: none if it is null or false, and so takes a default away.
struct Setting {
  const JsonNode* node;
  std::vector<std::string> values;
  bool shared;  // One of the defaults.
};
using Settings = std::map<std::string_view, Setting>;

std::string FirstValue(const Settings& settings, std::string_view key) {
  const auto found = settings.find(key);
  return found == settings.end() || found->second.values.empty() ? "" : found->second.values.front();
}

bool Converts(const Settings& settings) {
  if (const std::string chosen = LowerCase(FirstValue(settings, "command")); !chosen.empty()) {
    return chosen == "convert";
  }
  return FindFormat(FirstValue(settings, "font")) != nullptr;
}

std::string WithSize(std::string text, const std::string& size) {
  for (std::size_t at = 0; (at = text.find(kSizeMark, at)) != std::string::npos;) {
    if (size.empty()) throw UsageError("{size} stands for \"size\", and this entry has none");
    text.replace(at, kSizeMark.size(), size);
  }
  return text;
}

class ManifestReader {
 public:
  explicit ManifestReader(const std::string& path) : path_(path) {}

  std::vector<Entry> Read(const JsonNode& root) {
    if (root.kind != Kind::Object) Fail(root, "", "a manifest is an object: {\"fonts\": [{\"font\": \"Sans.ttf\"}]}");
    RejectRepeats(root, "");
    const JsonNode* fonts = nullptr;
    Settings defaults;
    for (const JsonNode& member : root.children) {
      if (member.key == "fonts") {
        fonts = &member;
      } else if (member.key == "defaults") {
        defaults = ReadSettings(member, "defaults", true);
      } else if (member.key != "$schema") {
        const bool is_option = FindOption(keys_, member.key) != nullptr && member.kind != Kind::Array;
        Fail(member, member.key,
             is_option ? "an option belongs in \"defaults\", or in an entry of \"fonts\""
                       : NoSuchKey(member.key, {"fonts", "defaults", "$schema"}));
      }
    }
    if (fonts == nullptr || fonts->kind != Kind::Array || fonts->children.empty()) {
      Fail(fonts != nullptr ? *fonts : root, "fonts", "give a list of fonts, such as [{\"font\": \"Sans.ttf\"}]");
    }
    for (std::size_t i = 0; i < fonts->children.size(); ++i) {
      const std::string where = Concat("fonts[", i, "]");
      Settings settings = ReadSettings(fonts->children[i], where, false);
      settings.insert(defaults.begin(), defaults.end());
      AddEntries(fonts->children[i], where, settings);
    }
    return std::move(entries_);
  }

 private:
  std::string Place(const JsonNode& node, std::string_view where) const {
    return Concat(path_, ":", node.line, where.empty() ? "" : ": ", where);
  }

  [[noreturn]] void Fail(const JsonNode& node, std::string_view where, std::string_view cause) const {
    throw Failure(Concat(Place(node, where), ": ", cause));
  }

  static std::string NoSuchKey(std::string_view key, const std::vector<std::string_view>& keys) {
    if (key.starts_with("depfile")) return "one depfile serves the whole manifest: give it to `fontbake build`";
    return Concat("there is no such key; the nearest is \"", NearestName(key, keys), "\"");
  }

  void RejectRepeats(const JsonNode& object, const std::string& prefix) const {
    std::map<std::string_view, int> lines;
    for (const JsonNode& member : object.children) {
      const auto [first, is_new] = lines.emplace(member.key, member.line);
      if (!is_new) Fail(member, prefix + member.key, Concat("this key is on line ", first->second, " too; keep one"));
    }
  }

  Settings ReadSettings(const JsonNode& object, const std::string& where, bool shared) {
    if (object.kind != Kind::Object) Fail(object, where, "give an object of options, such as {\"font\": \"Sans.ttf\"}");
    RejectRepeats(object, where + ".");
    Settings settings;
    for (const JsonNode& member : object.children) {
      const std::string key_path = Concat(where, ".", member.key);
      BoundOption* key = FindOption(keys_, member.key);
      if (key == nullptr) {
        std::vector<std::string_view> names;
        for (const BoundOption& known : keys_) names.emplace_back(known.spec->name);
        Fail(member, key_path, NoSuchKey(member.key, names));
      }
      Setting setting{&member, {}, shared};
      if (member.kind == Kind::Array && TakesSeveral(*key->spec)) {
        for (const JsonNode& item : member.children) {
          ReadValue(item, Concat(key_path, "[", setting.values.size(), "]"), *key, setting);
        }
      } else if (member.kind != Kind::Null) {
        ReadValue(member, key_path, *key, setting);
      }
      settings.emplace(member.key, std::move(setting));
    }
    return settings;
  }

  void ReadValue(const JsonNode& node, const std::string& where, BoundOption& key, Setting& setting) const {
    const ValueType& type = key.spec->type;
    if (type.kind == ValueKind::Flag) {
      if (node.kind != Kind::Boolean) Fail(node, where, "give true or false, without quotes");
      if (node.text == "false") return;
    } else if (node.kind != Kind::String && (node.kind != Kind::Number || type.has_path())) {
      Fail(node, where,
           Concat("give one ", type.has_path() ? "path in quotes" : "string or number", ": ", type.placeholder));
    }
    const auto is_control = [](char c) { return c >= 0 && c < ' '; };
    if (node.text.find('\0') != std::string::npos || (type.has_path() && std::ranges::any_of(node.text, is_control))) {
      Fail(node, where, "this has a control character, which a \\ before a letter makes; write / in a path");
    }
    try {
      key.apply(ParseValue(type, node.text));
    } catch (const Failure& failure) {
      Fail(node, where, Concat("it cannot be '", node.text, "': ", failure.what()));
    }
    setting.values.push_back(node.text);
  }

  void AddEntries(const JsonNode& node, const std::string& where, Settings& settings) {
    const std::string font = FirstValue(settings, "font");
    if (font.empty()) Fail(node, where, "it needs a \"font\"");
    const bool converts = Converts(settings);
    if (FirstValue(settings, "output").empty()) {
      if (converts) Fail(node, where, "it converts a bitmap font, and so needs an \"output\"");
      settings["output"] = {&node, {Concat(Stem(FromManifest(path_, font)), AllFormats()[0].extensions[0])}, false};
    }
    // A default gives way where the entry's other options leave it nothing to do.
    const auto drop_default = [&settings](std::string_view key) {
      if (const auto found = settings.find(key); found != settings.end() && found->second.shared) settings.erase(found);
    };
    if (FirstValue(settings, "chars-from").empty()) drop_default("allow-missing");
    if (!converts && !FirstValue(settings, "no-smoothing").empty()) drop_default("gamma");
    const auto is_own = [&settings](const char* key) {
      return !FirstValue(settings, key).empty() && !settings[key].shared;
    };
    constexpr const char* kFieldKeys[] = {"sdf", "msdf", "mtsdf"};
    if (std::ranges::any_of(kFieldKeys, is_own)) std::ranges::for_each(kFieldKeys, drop_default);
    const bool has_size = !converts && !FirstValue(settings, "size").empty();
    const std::vector<std::string> sizes = has_size ? settings["size"].values : std::vector<std::string>{""};
    for (const std::string_view key : {"output", "embed"}) {
      const std::string name = FirstValue(settings, key);
      if (sizes.size() < 2 || name.empty() || name.find(kSizeMark) != std::string::npos) continue;
      Fail(*settings[key].node, KeyPath(where, key, settings[key]),
           "with several sizes, the name needs {size} in it, as in \"ui-{size}.fnt\"");
    }
    for (const std::string& size : sizes) {
      if (has_size) settings["size"].values = {size};
      Entry& entry = entries_.emplace_back();
      entry.place = Place(node, sizes.size() > 1 ? Concat(where, " at size ", size) : where);
      entry.job = converts ? MakeConvertJob() : MakeBakeJob();
      entry.converts = converts;
      entry.settings = converts ? "convert" : "bake";
      entry.font = FromManifest(path_, WithSizeAt(where, "font", settings, size));
      SetOptions(entry, where, settings, size);
      expanded_bytes_ += entry.settings.size() + 64 * entry.inputs.size();
      if (entries_.size() > kMostEntries || expanded_bytes_ > kMostExpandedBytes) {
        Fail(node, where,
             Concat("a manifest may make ", kMostEntries, " fonts, with ", kMostExpandedBytes >> 20,
                    " MB of options in all; split it"));
      }
    }
  }

  static std::string KeyPath(const std::string& where, std::string_view key, const Setting& setting) {
    return setting.shared ? Concat("defaults.", key, " (for ", where, ")") : Concat(where, ".", key);
  }

  std::string WithSizeAt(const std::string& where, std::string_view key, const Settings& settings,
                         const std::string& size) const {
    try {
      return WithSize(FirstValue(settings, key), size);
    } catch (const UsageError& error) {
      Fail(*settings.at(key).node, KeyPath(where, key, settings.at(key)), error.what());
    }
  }

  // In the tables' order, as on the command line. The output comes before any option that depends on its kind.
  void SetOptions(Entry& entry, const std::string& where, const Settings& settings, const std::string& size) const {
    for (const auto& [key, setting] : settings) {
      if (setting.shared || setting.values.empty() || key == "command") continue;
      if (FindOption(entry.job.options, key) != nullptr) continue;
      Fail(*setting.node, KeyPath(where, key, setting),
           Concat("it cannot apply, since ", entry.font, entry.converts ? " is converted" : " is baked",
                  "; if that is wrong, give \"command\": ", entry.converts ? "\"bake\"" : "\"convert\""));
    }
    for (BoundOption& option : entry.job.options) {
      const auto found = settings.find(option.spec->name);
      if (found == settings.end() || found->second.values.empty()) continue;
      const auto& [key, setting] = *found;
      try {
        if (option.outputs != Trait::Any && !option.AppliesTo(entry.output())) {
          if (setting.shared) continue;
          option.RefuseFor(entry.output());
        }
        for (const std::string& value : setting.values) SetOption(entry, option, value, size);
        if (key == "output") entry.output().format();
      } catch (const UsageError& error) {
        Fail(*setting.node, KeyPath(where, key, setting), error.what());
      }
    }
  }

  void SetOption(Entry& entry, BoundOption& option, std::string value, const std::string& size) const {
    const ValueType& type = option.spec->type;
    const bool is_path = type.has_path() && std::ranges::find(type.choices, value) == type.choices.end();
    if (is_path) value = WithSize(std::move(value), size);
    entry.settings += Concat("\n", option.spec->name, " ", value.size(), " ", value);
    // A NamedPath's name may itself be "=". Without a name this is 0, and the bake says what is wrong.
    const std::size_t start = type.kind == ValueKind::NamedPath ? value.find('=', 1) + 1 : 0;
    if (is_path) {
      value = value.substr(0, start) + FromManifest(path_, value.substr(start));
      if (type.kind != ValueKind::OutputPath) entry.inputs.push_back(value.substr(start));
    }
    option.Set(value);
  }

  const std::string& path_;
  std::vector<BoundOption> keys_ = ManifestKeys();
  std::vector<Entry> entries_;
  std::size_t expanded_bytes_ = 0;
};

}  // namespace

std::vector<Entry> ParseManifest(std::string_view text, const std::string& path) {
  if (text.size() > kMostBytes)
    throw Failure(Concat(path, ": a manifest may have ", kMostBytes >> 20, " MB; split it"));
  return ManifestReader(path).Read(ParseJson(text, path));
}

std::string FromManifest(const std::string& manifest, std::string name) {
  std::ranges::replace(name, '\\', '/');  // One manifest serves Windows and the rest.
  const std::u8string path = (ToPath(manifest).parent_path() / ToPath(name)).generic_u8string();
  return {path.begin(), path.end()};
}

}  // namespace fontbake::tool
