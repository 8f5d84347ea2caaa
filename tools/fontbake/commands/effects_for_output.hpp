// What each kind of output makes of the effects.
#pragma once

#include "base/failure.hpp"
#include "effects/effects.hpp"
#include "files/output_options.hpp"

namespace fontbake::tool {

inline Channels ChannelsOf(const OutputOptions& output) {
  return (Only(output.kind()) & kImageGrids) != 0 ? Channels::Coverage : Channels::Rgba;
}

// Throws UsageError for those that it cannot hold.
inline EffectOptions EffectsFor(const OutputOptions& output, EffectOptions effects, Report& report) {
  CheckEffects(effects, ChannelsOf(output));
  effects.starts_at_pen = output.kind() == OutputKind::Bff;
  if (effects.outline == 0) return effects;
  // A .bff cannot say that its pixels are a plain outline's.
  if (output.kind() == OutputKind::Bff && !effects.outline_color) effects.outline_color = Color(0, 0, 0);
  if (ChannelsOf(output) == Channels::Coverage) {
    report.notes.emplace_back("outline: hollow, since this grid has one channel; a .fnt or a .bff holds a filled one");
  }
  return effects;
}

}  // namespace fontbake::tool
