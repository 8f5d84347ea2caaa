// These classes hold the faces of the fonts that a shaper has used, and choose the face for each character.
#pragma once

#include <cstdint>
#include <string_view>

#include "face.hpp"

namespace fontbake::shaping {

using FaceIndex = std::uint16_t;
inline constexpr FaceIndex kNoFace = 0xFFFF;  // No tables cover the character, so it is mapped as plain text is.
inline constexpr char32_t kTextSelector = 0xFE0E, kEmojiSelector = 0xFE0F;

struct Traits {
  enum class Kind : std::uint8_t {
    // A letter keeps its own face. So do digits and symbols, and so do brackets and quotes, whose pairs must match.
    Letter,
    Neutral,    // A space, a mark or other punctuation takes its neighbours' face, if that face has it.
    Invisible,  // A joiner or the like always takes its neighbours' face.
  };

  char32_t character;
  hb_script_t script;  // It is HB_SCRIPT_COMMON for a character that several scripts use.
  FaceIndex face;
  Kind kind;
  // Bit n is set if face n has a baked glyph for the character. Only the first 32 faces have a bit.
  std::uint32_t baked_in;
};

class FontFaces {
 public:
  // The font must be alive whenever a face is used.
  FontFaces(const Font& font, std::uint64_t serial);

  const FontIdentity& identity() const { return identity_; }
  // A shaper never uses a serial number twice, so its cache cannot take a new font for a freed one.
  std::uint64_t serial() const { return serial_; }
  bool has_right_to_left_language() const { return has_right_to_left_language_; }
  const Face& operator[](FaceIndex index) const { return faces_[index]; }

  Traits TraitsOf(const Font& font, char32_t c) {
    Traits& known = traits_[(c ^ c >> 8) % kKnownTraits];
    if (known.character != c) known = FindTraits(font, c);
    return known;
  }

  // Returns whether a neutral or invisible character can be shaped with a face.
  bool Takes(FaceIndex face, const Traits& traits) const {
    if (traits.kind == Traits::Kind::Invisible) return true;
    return face < kFacesInMask
               ? (traits.baked_in >> face & 1) != 0
               : face != kNoFace && faces_[face].Baked(faces_[face].GlyphOf(traits.character)) != kNoGlyph;
  }

  // Returns the face for a grapheme cluster whose first character has the face `own`. Another face wins if only that
  // one covers the whole cluster, as an emoji font does for a digit with a keycap.
  FaceIndex FaceOfSequence(std::u32string_view cluster, FaceIndex own) const;

 private:
  static constexpr char32_t kKnownTraits = 512;
  static constexpr FaceIndex kFacesInMask = 32;

  Traits FindTraits(const Font& font, char32_t c) const;

  FontIdentity identity_;
  std::uint64_t serial_;
  std::vector<Face> faces_;
  bool has_right_to_left_language_ = false;
  Traits traits_[kKnownTraits];
};

// OpenFonts keeps the most recently used fonts open. Others are opened again when they are needed.
class OpenFonts {
 public:
  // The result lasts until the next call.
  FontFaces& Of(const Font& font) {
    return !fonts_.empty() && fonts_.front()->identity().Is(font) ? *fonts_.front() : MoveToFront(font);
  }

 private:
  static constexpr std::size_t kMaxFonts = 64;

  FontFaces& MoveToFront(const Font& font);

  std::vector<std::unique_ptr<FontFaces>> fonts_;
  std::uint64_t opened_ = 0;
};

}  // namespace fontbake::shaping
