// The options for effects, which `bake` and `convert` share.
#pragma once

#include "effects/effects.hpp"
#include "options/option.hpp"

namespace fontbake::tool {

const OptionTable<EffectOptions>& EffectTable();

}  // namespace fontbake::tool
