#include "manifest/manifest.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "manifest/blocks.hpp"
#include "manifest/keys.hpp"
#include "manifest/wildcards.hpp"

namespace fontbake::tool {
namespace {

constexpr std::size_t kMostBytes = 16 << 20, kMostEntries = 20000;
constexpr std::size_t kMostExpandedBytes = 64 << 20;  // Lists and defaults multiply what is written.
constexpr std::size_t kMostCopiedBytes = 16 * kMostExpandedBytes;
constexpr std::size_t kBytesOfPath = 64;  // Each path costs this much besides its letters.

// A variant is an entry on its way to one font. Each axis that has been expanded has one value in the settings.
struct Variant {
  Settings settings;
  std::string label;                    // Messages add this to the place, such as " in de at size 16".
  std::vector<std::string_view> lists;  // These axes had several values.
};

std::string MarkOf(std::string_view axis) { return Concat("{", axis, "}"); }

std::string FirstValue(const Settings& settings, std::string_view key) {
  const auto found = settings.find(key);
  return found == settings.end() || found->second.values.empty() ? "" : found->second.values.front();
}

bool Converts(const std::string& manifest, const Settings& settings) {
  if (const std::string chosen = LowerCase(FirstValue(settings, "command")); !chosen.empty()) {
    return chosen == "convert";
  }
  const std::string font = FirstValue(settings, "font");
  return FindFormat(font) != nullptr || (!font.empty() && IsFolder(FromManifest(manifest, font)));
}

std::string FillMarks(std::string text, const Settings& settings) {
  for (const std::string_view axis : kAxes) {
    const std::string mark = MarkOf(axis), value = FirstValue(settings, axis);
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += value.size()) {
      if (value.empty()) throw UsageError(Concat(mark, " stands for \"", axis, "\", and this entry has none"));
      text.replace(at, mark.size(), value);
    }
  }
  return text;
}

// A sheet of digits is converted once, though the defaults have languages for the other fonts. A conversion takes those
// languages only if they choose its files or its capitals.
bool ConversionUsesLanguage(const Settings& settings) {
  const auto has_mark = [mark = MarkOf("language")](const std::string& path) { return path.contains(mark); };
  for (const std::string_view key : {"font", "output", "chars-from"}) {
    const auto found = settings.find(key);
    if (found != settings.end() && std::ranges::any_of(found->second.values, has_mark)) return true;
  }
  return FirstValue(settings, "both-cases") == "true";
}

// A default gives way where the entry's command or its other options leave it nothing to do.
void DropIdleDefaults(const std::string& manifest, Settings& settings) {
  const auto drop_default = [&settings](std::string_view key) {
    if (const auto found = settings.find(key); found != settings.end() && found->second.shared) settings.erase(found);
  };
  if (FirstValue(settings, "chars-from").empty()) drop_default("allow-missing");
  if (!Converts(manifest, settings) && !FirstValue(settings, "no-smoothing").empty()) drop_default("gamma");
  const auto is_own = [&settings](const char* key) {
    return !FirstValue(settings, key).empty() && !settings[key].shared;
  };
  constexpr const char* kFieldKeys[] = {"sdf", "msdf", "mtsdf"};
  if (Converts(manifest, settings) || std::ranges::any_of(kFieldKeys, is_own))
    std::ranges::for_each(kFieldKeys, drop_default);
}

// Makes one entry for each language, size and scale of each block.
class Expander {
 public:
  Expander(const std::string& path, const JsonNode& root) : path_(path), blocks_(path, root) {}

  std::vector<Entry> MakeEntries() {
    for (std::size_t i = 0; i < blocks_.font_count(); ++i) {
      const Block block = blocks_.ReadFont(i);
      Variant whole{block.settings, "", {}};
      whole.settings.insert(defaults_.settings.begin(), defaults_.settings.end());
      RejectOtherLanguages(block, LanguagesOf(whole.settings), "this entry's \"language\" does not have it");
      Expand(block, std::move(whole), kAxes);
    }
    RejectOtherLanguages(defaults_, languages_, "no entry's \"language\" has it");
    return std::move(entries_);
  }

 private:
  static std::set<std::string> LanguagesOf(const Settings& settings) {
    std::set<std::string> languages;
    if (const auto found = settings.find("language"); found != settings.end()) {
      for (const std::string& tag : found->second.values) languages.insert(FoldName(tag));
    }
    return languages;
  }

  // A mistyped tag would otherwise leave a language without its keys, and nothing would be said.
  void RejectOtherLanguages(const Block& block, const std::set<std::string>& languages, std::string_view cause) const {
    for (const auto& [tag, keys] : block.languages) {
      if (!languages.contains(tag)) blocks_.Fail(*keys.node, keys.where, Concat("this language is not used: ", cause));
    }
  }

  // An entry's key replaces the default's. Within each of the two, a language's key replaces the general one.
  void ApplyLanguage(const Block& block, const std::string& language, Settings& settings) {
    const std::string& tag = *languages_.insert(FoldName(language)).first;
    const auto apply = [&](const Block& from) {
      const auto found = from.languages.find(tag);
      if (found == from.languages.end()) return;
      for (const auto& [key, setting] : found->second.settings) {
        if (!setting.shared || !block.settings.contains(key)) settings.insert_or_assign(key, setting);
      }
    };
    if (!block.drops_languages) apply(defaults_);
    apply(block);
  }

  // Takes the axis's values out of the settings, so that each variant's copy of those is small.
  std::vector<std::string> TakeValues(std::string_view axis, Settings& settings) {
    const auto found = settings.find(axis);
    if (found == settings.end()) return {};
    if (Converts(path_, settings)) {
      const bool has_option = FindOption(convert_job_.options, axis) != nullptr;
      const bool is_idle = axis == "language" && !ConversionUsesLanguage(settings);
      if (found->second.shared && (is_idle || !has_option)) {
        settings.erase(found);
        return {};
      }
      if (!has_option) return {};  // SetOptions refuses the key.
    }
    return std::exchange(found->second.values, {});
  }

  // Adds an entry for each combination of the axes' values.
  void Expand(const Block& block, Variant variant, std::span<const std::string_view> axes) {
    if (axes.empty()) return AddEntry(block, variant);
    const std::string_view axis = axes.front();
    const std::vector<std::string> values = TakeValues(axis, variant.settings);
    if (values.empty()) return Expand(block, std::move(variant), axes.subspan(1));
    if (values.size() > 1) variant.lists.push_back(axis);
    for (const std::string& value : values) {
      Variant one = variant;
      // A default that an entry leaves out is still copied, so it counts too.
      for (const auto& [key, setting] : one.settings) {
        for (const std::string& text : setting.values) copied_bytes_ += sizeof(std::string) + text.size();
      }
      if (copied_bytes_ > kMostCopiedBytes) blocks_.Fail(*block.node, block.where, TooMuch());
      one.settings[axis].values = {value};
      if (values.size() > 1) one.label += axis == "language" ? Concat(" in ", value) : Concat(" at ", axis, " ", value);
      if (axis == "language") ApplyLanguage(block, value, one.settings);
      Expand(block, std::move(one), axes.subspan(1));
    }
  }

  // Several fonts must not get the same file name, so the name needs a mark for each axis that has a list.
  void CheckMarks(const Block& block, const Variant& variant) const {
    for (const std::string_view key : {"output", "embed"}) {
      const std::string name = FirstValue(variant.settings, key);
      if (name.empty()) continue;
      const Setting& setting = variant.settings.at(key);
      for (const std::string_view axis : variant.lists) {
        const bool is_for_one = axis == "language" && setting.path.contains(kPerLanguage);
        if (is_for_one || name.contains(MarkOf(axis))) continue;
        blocks_.Fail(*setting.node, KeyPath(block.where, setting),
                     Concat("with several ", axis, "s, the name needs ", MarkOf(axis), " in it, as in \"ui-",
                            MarkOf(axis), ".fnt\""));
      }
    }
  }

  void AddEntry(const Block& block, Variant& variant) {
    const JsonNode& node = *block.node;
    const std::string& where = block.where;
    Settings& settings = variant.settings;
    const std::string font = FirstValue(settings, "font");
    if (font.empty()) blocks_.Fail(node, where + variant.label, "it needs a \"font\"");
    const bool converts = Converts(path_, settings);
    if (FirstValue(settings, "output").empty()) {
      if (converts) blocks_.Fail(node, where, "it converts a bitmap font, and so needs an \"output\"");
      const std::string name = Concat(Stem(FromManifest(path_, font)), AllFormats()[0].extensions[0]);
      settings["output"] = {&node, {name}, false, where + ".output"};
    }
    DropIdleDefaults(path_, settings);
    CheckMarks(block, variant);
    Entry& entry = entries_.emplace_back();
    entry.place = blocks_.Place(node, where + variant.label);
    entry.job = converts ? MakeConvertJob() : MakeBakeJob();
    entry.converts = converts;
    entry.settings = converts ? "convert" : "bake";
    try {
      entry.font = FromManifest(path_, FillMarks(font, settings));
    } catch (const UsageError& error) {
      blocks_.Fail(*settings["font"].node, KeyPath(where, settings["font"]), error.what());
    }
    SetOptions(entry, where, settings);
    if (entries_.size() > kMostEntries) blocks_.Fail(node, where, TooMuch());
  }

  static std::string TooMuch() {
    return Concat("a manifest may make ", kMostEntries, " fonts, with ", kMostExpandedBytes >> 20,
                  " MB of options in all; split it");
  }

  static std::string KeyPath(const std::string& where, const Setting& setting) {
    return setting.shared ? Concat(setting.path, " (for ", where, ")") : setting.path;
  }

  // Options are set in the tables' order, as on the command line. So the output is known before an option depends on
  // it.
  void SetOptions(Entry& entry, const std::string& where, const Settings& settings) {
    for (const auto& [key, setting] : settings) {
      if (setting.shared || setting.values.empty() || key == "command") continue;
      if (FindOption(entry.job.options, key) != nullptr) continue;
      blocks_.Fail(*setting.node, KeyPath(where, setting),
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
        for (const std::string& value : setting.values) {
          const ValueType& type = option.spec->type;
          const bool is_path = type.has_path() && std::ranges::count(type.choices, value) == 0;
          if (key == "chars-from") {
            SetMatches(entry, option, FillMarks(value, settings));
          } else {
            SetOption(entry, option, is_path ? FillMarks(value, settings) : value, is_path);
          }
        }
        if (key == "output") entry.output().format();
      } catch (const UsageError& error) {
        blocks_.Fail(*setting.node, KeyPath(where, setting), error.what());
      }
    }
  }

  // A file whose name has a * or a ? in it is taken as it is, and not as a pattern.
  void SetMatches(Entry& entry, BoundOption& option, const std::string& pattern) {
    std::error_code absent;
    if (!HasWildcard(pattern) || std::filesystem::exists(ToPath(FromManifest(path_, pattern)), absent)) {
      return SetOption(entry, option, pattern, true);
    }
    auto found = matches_.find(pattern);
    if (found == matches_.end()) found = matches_.emplace(pattern, FindMatches(path_, pattern)).first;
    const Matches& matches = found->second;
    entry.folders.insert(entry.folders.end(), matches.folders.begin(), matches.folders.end());
    CountBytes(kBytesOfPath * matches.folders.size());
    for (const std::string& name : matches.names) SetOption(entry, option, name, true);
    if (!matches.names.empty()) return;
    entry.fault = Concat("no file matches \"", pattern, "\" in \"chars-from\"; paths start from the manifest's folder");
    entry.settings += "\nunmatched";  // The record must not take it for an entry that was built without this pattern.
  }

  void CountBytes(std::size_t bytes) {
    expanded_bytes_ += bytes;
    if (expanded_bytes_ > kMostExpandedBytes) throw UsageError(TooMuch());
  }

  void SetOption(Entry& entry, BoundOption& option, std::string value, bool is_path) {
    const ValueType& type = option.spec->type;
    const std::string line = Concat("\n", option.spec->name, " ", value.size(), " ", value);
    CountBytes(line.size() + (is_path ? kBytesOfPath : 0));
    entry.settings += line;
    // A NamedPath's name may itself be "=". Without a name, `start` is 0, and the bake says what is wrong.
    const std::size_t start = type.kind == ValueKind::NamedPath ? value.find('=', 1) + 1 : 0;
    if (is_path) {
      value = value.substr(0, start) + FromManifest(path_, value.substr(start));
      if (type.kind != ValueKind::OutputPath) entry.inputs.push_back(value.substr(start));
    }
    option.Set(value);
  }

  const std::string& path_;
  BlockReader blocks_;
  Job convert_job_ = MakeConvertJob();
  const Block& defaults_ = blocks_.defaults();
  std::set<std::string> languages_;         // The entries so far have these languages, as FoldName spells them.
  std::map<std::string, Matches> matches_;  // The key is the pattern.
  std::vector<Entry> entries_;
  std::size_t expanded_bytes_ = 0, copied_bytes_ = 0;
};

}  // namespace

std::vector<Entry> ParseManifest(std::string_view text, const std::string& path) {
  if (text.size() > kMostBytes)
    throw Failure(Concat(path, ": a manifest may have ", kMostBytes >> 20, " MB; split it"));
  const JsonNode root = ParseJson(text, path);
  return Expander(path, root).MakeEntries();
}

std::string FromManifest(const std::string& manifest, std::string name) {
  std::ranges::replace(name, '\\', '/');  // One manifest serves Windows and the rest.
  const std::u8string path = (ToPath(manifest).parent_path() / ToPath(name)).generic_u8string();
  return {path.begin(), path.end()};
}

}  // namespace fontbake::tool
