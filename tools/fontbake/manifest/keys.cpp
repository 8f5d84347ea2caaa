#include "manifest/keys.hpp"

#include <algorithm>
#include <memory>

namespace fontbake::tool {

std::vector<BoundOption> ManifestKeys() {
  static const OptionSpec choice{
      "command", ValueType::Choice({"bake", "convert"}),
      "What to do with the font. By default, a bitmap font, an image or a folder is converted, and any other font "
      "is baked"};
  std::vector<BoundOption> keys{{&choice, "", [](const Value&) {}, Trait::Any}};
  for (const auto make_job : {MakeBakeJob, MakeConvertJob}) {
    const auto job = std::make_shared<Job>(make_job());
    for (const BoundOption& option : job->options) {
      const std::string_view key = option.spec->name;
      if (key.starts_with("depfile")) continue;
      if (BoundOption* shared = FindOption(keys, key)) {
        shared->outputs = shared->outputs | option.outputs;
      } else {
        keys.push_back(
            {option.spec, option.group, [job, &option](const Value& v) { option.apply(v); }, option.outputs});
      }
    }
  }
  return keys;
}

BoundOption* FindOption(std::vector<BoundOption>& options, std::string_view name) {
  const auto found = std::ranges::find_if(options, [name](const BoundOption& o) { return name == o.spec->name; });
  return found != options.end() ? &*found : nullptr;
}

}  // namespace fontbake::tool
