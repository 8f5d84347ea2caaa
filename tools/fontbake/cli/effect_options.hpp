// The options for effects, which `bake` and `convert` share.
#pragma once

#include "cli/option.hpp"
#include "effects/effects.hpp"

namespace fontbake::tool {

const OptionTable<EffectOptions>& EffectTable();

}  // namespace fontbake::tool
