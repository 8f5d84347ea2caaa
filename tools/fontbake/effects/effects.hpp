// Outlines, shadows, glows and colours are painted onto loose glyphs, so they work with any source.
#pragma once

#include "arrange/glyph_set.hpp"
#include "base/failure.hpp"
#include "base/workers.hpp"
#include "effects/effect_options.hpp"

namespace fontbake::tool {

// The output's channels decide which effects it can hold.
enum class Channels : std::uint8_t { Coverage, Rgba };

// Throws UsageError for effects that contradict each other, or that the output cannot hold.
void CheckEffects(const EffectOptions& options, Channels channels);

// Bold and italic are for letters, and leave pictures alone. An emoji is always a picture. A private-use or coloured
// glyph is a picture only if it is `among_letters`, which means that other glyphs make up the font's lettering.
bool IsPicture(char32_t code_point, InkKind kind, bool among_letters);

// Paints and spaces one glyph, in a font with this line. A glyph that has colours of its own keeps them.
void ApplyEffects(const EffectOptions& options, Channels channels, const LineMetrics& line, LooseGlyph& glyph);

// Grows the line of a set whose glyphs have all had their effects, and records the effects in its info.
void RecordEffects(const EffectOptions& options, Channels channels, GlyphSet& set);

// Applies the effects to every glyph, and then calls RecordEffects.
void ApplyEffects(const EffectOptions& options, Channels channels, const Workers& workers, GlyphSet& set);

// Warns if --gamma found nothing to act on, and notes the letter spacing that other engines would need.
void ReviewEffects(const EffectOptions& options, const GlyphSet& set, Report& report);

}  // namespace fontbake::tool
