#include "paragraph_shaper.hpp"

#include <algorithm>

namespace fontbake::shaping {
namespace {

constexpr unsigned kUsualCharacters = 512;
constexpr char32_t kTatweel = 0x640;   // The tatweel stretches a join, in several scripts.
constexpr char32_t kBadByte = 0xFFFF;  // This noncharacter gets the fallback glyph, and has no direction.
constexpr hb_codepoint_t kInvisibleGlyph = 0xFFFFFF;  // HarfBuzz gives this id to joiners. No font has so many glyphs.

constexpr std::int32_t Clamp(std::int64_t length) {
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(length, -(1 << 22), 1 << 22));
}

constexpr bool IsDigit(char32_t c) { return c >= U'0' && c <= U'9'; }

// Returns whether the letters of a word touch in this script, along the baseline or along a headline.
constexpr bool Joins(hb_script_t script) {
  switch (script) {
    case HB_SCRIPT_ADLAM:
    case HB_SCRIPT_ARABIC:
    case HB_SCRIPT_BENGALI:
    case HB_SCRIPT_DEVANAGARI:
    case HB_SCRIPT_GURMUKHI:
    case HB_SCRIPT_HANIFI_ROHINGYA:
    case HB_SCRIPT_MANDAIC:
    case HB_SCRIPT_MONGOLIAN:
    case HB_SCRIPT_NKO:
    case HB_SCRIPT_PHAGS_PA:
    case HB_SCRIPT_SYRIAC: return true;
    default: return false;
  }
}

}  // namespace

ParagraphShaper::ParagraphShaper() : buffer_(hb_buffer_create(), hb_buffer_destroy) {
  hb_buffer_set_flags(buffer_.get(), static_cast<hb_buffer_flags_t>(HB_BUFFER_FLAG_BOT | HB_BUFFER_FLAG_EOT));
  hb_buffer_set_invisible_glyph(buffer_.get(), kInvisibleGlyph);
  hb_buffer_pre_allocate(buffer_.get(), kUsualCharacters);
  bidi_.Reserve(kUsualCharacters);
  characters_.reserve(kUsualCharacters);
  letters_.reserve(kUsualCharacters);
  pieces_.reserve(kUsualCharacters);
  clusters_.reserve(kUsualCharacters);
  glyphs_.reserve(kUsualCharacters);
}

ShapedParagraph ParagraphShaper::Shape(OpenFonts& open, const FontRuns& fonts, std::string_view paragraph,
                                       const Style& style) {
  Decode(Characters(paragraph, fonts.main_font(), style));
  ResolveLevels(open, fonts, paragraph, style.direction);
  clusters_.clear();
  glyphs_.clear();
  for (Range span{0, 0}; span.end < letters_.size();) {
    span.begin = span.end;
    const FontRuns::Run run = fonts.From(paragraph.data() + letters_[span.begin].offset);
    const auto is_before_end = [&](const Letter& letter) { return paragraph.data() + letter.offset < run.end; };
    span.end = static_cast<std::size_t>(std::partition_point(letters_.begin(), letters_.end(), is_before_end) -
                                        letters_.begin());
    while (span.end < letters_.size() && !letters_[span.end].starts_cluster) ++span.end;

    FontFaces& faces = open.Of(run.font);
    const Typesetter typesetter(run.font, style);
    DropUnbakedSkinTones(run.font, faces, span);
    ChooseFaces(run.font, faces, span);
    AttachNeutrals(run.font, faces, span);
    ShapeRuns(typesetter, faces, span);
    MakeClusters(typesetter, faces, span);
  }
  clusters_.push_back({static_cast<std::uint32_t>(paragraph.size()), static_cast<std::uint32_t>(glyphs_.size()), 0, 0});
  return {clusters_.data(), clusters_.size() - 1, glyphs_.data(), bidi_.paragraph_level()};
}

void ParagraphShaper::Decode(const Characters& text) {
  characters_.clear();
  letters_.clear();
  for (const char *at = text.begin(), *next_cluster = at; at != text.end();) {
    Letter& letter = letters_.emplace_back();
    letter.offset = static_cast<std::uint32_t>(at - text.begin());
    letter.starts_cluster = at == next_cluster;
    if (letter.starts_cluster) next_cluster = text.NextCluster(at);
    const char32_t c = text.Take(at);
    characters_.push_back(c == kBadUtf8 ? kBadByte : c);
  }
}

void ParagraphShaper::ResolveLevels(OpenFonts& open, const FontRuns& fonts, std::string_view paragraph,
                                    Direction direction) {
  std::optional<BidiLevel> level;
  if (direction != Direction::Auto) {
    level = direction == Direction::RightToLeft ? 1 : 0;
  } else {
    // Many strings of an Arabic game begin with a name or a key in Latin letters.
    bool is_expected = open.Of(fonts.main_font()).has_right_to_left_language();
    fonts.ForEachRun(paragraph, [&](const Font& font, std::size_t /*bytes*/) {
      is_expected = is_expected || open.Of(font).has_right_to_left_language();
    });
    const bool suits =
        characters_.empty() || std::any_of(characters_.begin(), characters_.end(), IsStronglyRightToLeft);
    if (is_expected && suits) level = 1;
  }
  bidi_.Resolve(characters_, level);
}

// An emoji that was not baked in this skin tone is drawn without a tone. A selector takes the tone's place, since it
// is invisible and does not part a sequence.
void ParagraphShaper::DropUnbakedSkinTones(const Font& font, FontFaces& faces, Range span) {
  for (std::size_t tone = span.begin + 1; tone < span.end; ++tone) {
    if (!IsSkinToneModifier(characters_[tone]) || letters_[tone].starts_cluster) continue;
    Range cluster{tone, tone + 1};
    while (cluster.begin > span.begin && !letters_[cluster.begin].starts_cluster) --cluster.begin;
    while (cluster.end < span.end && !letters_[cluster.end].starts_cluster) ++cluster.end;
    char32_t *const first = &characters_[cluster.begin], *const end = first + (cluster.end - cluster.begin);
    const std::u32string_view sequence(first, cluster.end - cluster.begin);
    const FaceIndex face = faces.FaceOfSequence(sequence, faces.TraitsOf(font, *first).face);
    const bool is_baked =
        face != kNoFace ? HasAllGlyphs(faces[face], sequence) : font.Find(characters_[tone]) != nullptr;
    if (!is_baked) std::replace_if(first + 1, end, IsSkinToneModifier, kEmojiSelector);
    tone = cluster.end;
  }
}

bool ParagraphShaper::HasAllGlyphs(const Face& face, std::u32string_view emoji) {
  hb_buffer_t* const buffer = buffer_.get();
  hb_buffer_clear_contents(buffer);
  hb_buffer_add_codepoints(buffer, reinterpret_cast<const hb_codepoint_t*>(emoji.data()),
                           static_cast<int>(emoji.size()), 0, -1);
  hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer, HB_SCRIPT_COMMON);
  face.Shape(buffer, true);
  unsigned count = 0;
  const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer, &count);
  return std::all_of(infos, infos + count, [&face](const hb_glyph_info_t& info) {
    return info.codepoint == kInvisibleGlyph || face.Baked(info.codepoint) != kNoGlyph;
  });
}

void ParagraphShaper::ChooseFaces(const Font& font, FontFaces& faces, Range span) {
  for (std::size_t first = span.begin, next = first; first < span.end; first = next) {
    // A mark takes its letter's face, if that face has a glyph for it.
    bool is_in_one_face = true;
    do {
      const Traits traits = faces.TraitsOf(font, characters_[next]);
      Letter& letter = letters_[next];
      letter.script = traits.script;
      letter.kind = traits.kind;
      letter.level = bidi_.levels()[first];
      letter.face = next != first && faces.Takes(letters_[first].face, traits) ? letters_[first].face : traits.face;
      is_in_one_face &= letter.face == letters_[first].face && traits.kind != Traits::Kind::Invisible;
    } while (++next < span.end && !letters_[next].starts_cluster);

    if (next - first == 1 || (is_in_one_face && letters_[first].face != kNoFace)) continue;
    const FaceIndex face = faces.FaceOfSequence({&characters_[first], next - first}, letters_[first].face);
    for (std::size_t i = first; i < next && face != kNoFace; ++i) letters_[i].face = face;
  }
}

// A neutral character takes the face of the previous letter at its level, or else of the next. Digits and emoji belong
// to no script, so they do not count as letters here.
void ParagraphShaper::AttachNeutrals(const Font& font, FontFaces& faces, Range span) {
  const Letter* last_in_direction[2] = {};
  std::size_t next = span.begin;
  for (std::size_t i = span.begin; i < span.end; ++i) {
    Letter& letter = letters_[i];
    const Letter*& last = last_in_direction[letter.level % 2];
    if (letter.kind == Traits::Kind::Letter) {
      if (letter.script != HB_SCRIPT_COMMON) last = &letter;
      continue;
    }
    // Punctuation inside a number stays with the digits, so that 75/100 looks the same in each language.
    const bool in_number =
        i > 0 && i + 1 < characters_.size() && IsDigit(characters_[i - 1]) && IsDigit(characters_[i + 1]);
    if (!letter.starts_cluster || in_number) continue;
    const Letter* neighbour = last;
    if (neighbour == nullptr || neighbour->level != letter.level) {
      const auto attracts = [](const Letter& l) {
        return l.kind == Traits::Kind::Letter && l.script != HB_SCRIPT_COMMON;
      };
      for (next = std::max(next, i); next < span.end && !attracts(letters_[next]);) ++next;
      if (next == span.end || letters_[next].level != letter.level) continue;
      neighbour = &letters_[next];
    }
    std::size_t end = i;
    bool is_taken = true;
    do {
      is_taken = faces.Takes(neighbour->face, faces.TraitsOf(font, characters_[end]));
    } while (is_taken && ++end < span.end && !letters_[end].starts_cluster);
    // A selector after punctuation, as in an emoji, has chosen the face already.
    if (!is_taken || (end - i > 1 && letters_[i + 1].kind == Traits::Kind::Invisible)) continue;
    for (std::size_t j = i; j < end; ++j) letters_[j].face = neighbour->face;
  }
}

void ParagraphShaper::ShapeRuns(const Typesetter& typesetter, const FontFaces& faces, Range span) {
  pieces_.clear();
  for (Range run{span.begin, span.begin}; run.begin < span.end; run.begin = run.end) {
    const FaceIndex face = letters_[run.begin].face;
    const BidiLevel level = letters_[run.begin].level;
    hb_script_t script = HB_SCRIPT_COMMON;
    bool joins = false;
    for (; run.end < span.end; ++run.end) {
      Letter& letter = letters_[run.end];
      if (letter.face != face || letter.level != level) break;
      if (letter.script != script && letter.script != HB_SCRIPT_COMMON) {
        if (script != HB_SCRIPT_COMMON && letter.starts_cluster && face != kNoFace) break;
        if (script == HB_SCRIPT_COMMON || letter.starts_cluster) script = letter.script;
        joins = Joins(script);
      }
      letter.joins = joins && (letter.script != HB_SCRIPT_COMMON || characters_[run.end] == kTatweel);
    }
    face == kNoFace ? MapRun(typesetter, run) : ShapeRun(typesetter, faces[face], run, script);
  }
}

void ParagraphShaper::ShapeRun(const Typesetter& typesetter, const Face& face, Range run, hb_script_t script) {
  static_assert(sizeof(char32_t) == sizeof(hb_codepoint_t));
  hb_buffer_t* const buffer = buffer_.get();
  const bool is_right_to_left = letters_[run.begin].level % 2 != 0;
  const Style& style = typesetter.style();
  hb_buffer_clear_contents(buffer);
  hb_buffer_add_codepoints(buffer, reinterpret_cast<const hb_codepoint_t*>(characters_.data()),
                           static_cast<int>(characters_.size()), static_cast<unsigned>(run.begin),
                           static_cast<int>(run.end - run.begin));
  hb_buffer_set_direction(buffer, is_right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer, script);
  // A ligature such as "fi" would leave a tight pair in text that is spaced out.
  face.Shape(buffer, (style.letter_spacing == 0 && !style.fixed_pitch) || Joins(script));

  unsigned count = 0;
  const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t* const positions = hb_buffer_get_glyph_positions(buffer, nullptr);
  if (positions == nullptr || hb_buffer_allocation_successful(buffer) == 0) return MapRun(typesetter, run);
  const FontTables& tables = typesetter.font().tables();
  std::size_t letter = run.begin;
  const auto merge_up_to = [&](std::size_t next) {
    while (++letter < next) letters_[letter].starts_cluster = false;
  };
  for (unsigned n = 0; n < count; ++n) {
    const unsigned i = is_right_to_left ? count - 1 - n : n;
    if (infos[i].cluster > letter && infos[i].cluster < run.end) merge_up_to(infos[i].cluster);
    if (infos[i].codepoint == kInvisibleGlyph) continue;
    const auto index = static_cast<std::uint32_t>(letter);
    if (const GlyphId glyph = face.Baked(infos[i].codepoint); glyph < tables.steps.size()) {
      const hb_glyph_position_t& at = positions[i];
      pieces_.push_back({index, glyph, at.x_advance, at.x_offset, -Clamp(at.y_offset)});
    } else {
      pieces_.push_back({index, tables.fallback, tables.unit.To64ths(tables.steps[tables.fallback].advance), 0, 0});
    }
  }
  merge_up_to(run.end);
}

void ParagraphShaper::MapRun(const Typesetter& typesetter, Range run) {
  const Font& font = typesetter.font();
  const bool is_right_to_left = letters_[run.begin].level % 2 != 0;
  const PenUnit unit = typesetter.unit();
  const GlyphStep* previous = nullptr;
  for (std::size_t i = run.begin; i < run.end; ++i) {
    char32_t c = characters_[i];
    if (c == U'\t') {
      previous = nullptr;
      continue;
    }
    if (is_right_to_left) {
      const char32_t mirrored = hb_unicode_mirroring(hb_unicode_funcs_get_default(), c);
      if (font.tables().Find(mirrored) != nullptr) c = mirrored;
    }
    const GlyphStep* const step = typesetter.StepOf(c);
    if (step == nullptr) continue;
    Piece piece{static_cast<std::uint32_t>(i), step->glyph, unit.To64ths(step->advance), 0, 0};
    if (previous != nullptr && !typesetter.style().fixed_pitch) {
      // Kerning pairs are named from the left, and change the advance of the left glyph.
      is_right_to_left ? piece.advance += unit.To64ths(typesetter.Kerning(*step, *previous))
                       : pieces_.back().advance += unit.To64ths(typesetter.Kerning(*previous, *step));
    }
    pieces_.push_back(piece);
    previous = step;
  }
}

void ParagraphShaper::MakeClusters(const Typesetter& typesetter, const FontFaces& faces, Range span) {
  const Style& style = typesetter.style();
  auto piece = pieces_.cbegin();
  for (std::size_t first = span.begin, next = first; first < span.end; first = next) {
    while (++next < span.end && !letters_[next].starts_cluster) {
    }
    const Letter& letter = letters_[first];
    auto end = piece;
    std::int64_t width = 0;
    for (; end != pieces_.cend() && end->letter < next; ++end) width += end->advance;

    // Space is always added on the right, so that the gaps are equal where the direction changes.
    std::int64_t margin = 0, advance = width;
    if (end != piece && !letter.joins) {
      if (letter.face != kNoFace && width != 0) advance += faces[letter.face].added_advance().in_64ths();
      if (style.fixed_pitch) {
        const int pixels = Length::From64ths(Clamp(advance)).pixels();
        const std::int64_t cell = FixedPitchAdvance(pixels, typesetter.font().tables().pitch);
        margin = 64 * ((cell - pixels) >> 1);
        advance = 64 * cell;
      }
      advance += std::int64_t{64} * style.letter_spacing;
    }
    clusters_.push_back({letter.offset, static_cast<std::uint32_t>(glyphs_.size()), Clamp(advance), letter.level});

    for (std::int64_t done = 0; piece != end; done += piece++->advance) {
      const std::int64_t pen = letter.level % 2 != 0 ? width - done - piece->advance : done;
      glyphs_.push_back({piece->glyph, Clamp(margin + pen + piece->x), piece->y});
    }
  }
}

}  // namespace fontbake::shaping
