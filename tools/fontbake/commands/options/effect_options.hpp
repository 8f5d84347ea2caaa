// The options for effects, which `bake` and `convert` share.
#pragma once

#include "commands/options/option.hpp"
#include "effects/effects.hpp"

namespace fontbake::tool {

const OptionTable<EffectOptions>& EffectTable();

}  // namespace fontbake::tool
