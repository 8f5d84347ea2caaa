// A Descriptor holds what a .fnt says, in any encoding: AngelCode's records, and msdf-bmfont's distanceField.
// msdf-atlas-gen's JSON is read into the same records.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fontbake/font.hpp>
#include <fontbake/result.hpp>
#include <fontbake/stored_image.hpp>
#include <fontbake/utf8.hpp>

namespace fontbake::fnt {

// The keys alphaChnl, redChnl, greenChnl and blueChnl use these values to say what a channel holds.
inline constexpr int kHoldsGlyph = 0, kHoldsOutline = 1, kHoldsBoth = 2, kHoldsOne = 4;

inline constexpr int kAllChannels = 15;
inline constexpr int kFallbackId = -1;

// A Reach has the distances in pixels that the values 0 and 255 stand for. Distances outside a glyph are negative.
struct Reach {
  double outer = 0, inner = 0;
};

// The Header has the records that occur only once in a file.
struct Header {
  std::string face, charset, field_type;
  int size = 0, bold = 0, italic = 0, unicode = 1, stretch = 100, smooth = 1, oversampling = 1;
  int padding = 0, spacing = 0, outline = 0;
  int line_height = 0, base = 0, page_width = 0, page_height = 0, page_count = 0, packed = 0;
  int alpha_holds = kHoldsGlyph, red_holds = kHoldsGlyph, green_holds = kHoldsGlyph, blue_holds = kHoldsGlyph;
  int distance_range = 0;
  int fallback_id = kFallbackId;  // The glyph with this id stands in for missing characters.
  std::optional<Reach> atlas;     // Only msdf-atlas-gen's JSON has a reach. A mask's is 0 at both ends.
  // The writers put the file's own checksum first, and then each page's. The readers leave the list empty.
  std::vector<std::string> checksums;
};

struct PageRecord {
  int id = 0;
  std::string file;
};

struct Char {
  int id = 0, x = 0, y = 0, width = 0, height = 0, x_offset = 0, y_offset = 0;
  Length advance;
  int page = 0, channels = kAllChannels;
  float x_fraction = 0, y_fraction = 0;  // Rounding an atlas's offsets lost these fractions.
};

inline bool HasRect(const Char& c) { return c.width > 0 && c.height > 0; }

struct Kerning {
  int first = 0, second = 0;
  Length amount;
};

struct Descriptor {
  Header header;
  std::vector<std::string> pages;  // The index is the page's id. A name is empty if no page has that id.
  std::vector<Char> chars;
  std::vector<Kerning> kernings;
};

// A Field describes one key of a record. Its value is a whole number, a text or a length.
template <class Record>
struct Field {
  std::string_view name;  // The name is a string literal, so it ends in a NUL.
  int Record::* number = nullptr;
  std::string Record::* text = nullptr;
  int repeats = 1;  // The value may be a list of this length. Only its first item is kept.
  // Engines skip the keys that fontbake adds. Those are written only in the text encoding, and only if their value is
  // not the default.
  bool is_ours = false;
  Length Record::* length = nullptr;

  int whole(const Record& record) const { return length != nullptr ? (record.*length).pixels() : record.*number; }
};

template <class Record>
constexpr Field<Record> LengthField(std::string_view name, Length Record::* length) {
  return {name, nullptr, nullptr, 1, false, length};
}

// A Schema lists a record's keys in the order that BMFont writes them, because some engines rely on that order.
template <class Record, std::size_t kCount>
struct Schema {
  std::string_view tag;
  Field<Record> fields[kCount];
};

inline constexpr Schema<Header, 12> kInfo{"info",
                                          {{"face", nullptr, &Header::face},
                                           {"size", &Header::size},
                                           {"bold", &Header::bold},
                                           {"italic", &Header::italic},
                                           {"charset", nullptr, &Header::charset},
                                           {"unicode", &Header::unicode},
                                           {"stretchH", &Header::stretch},
                                           {"smooth", &Header::smooth},
                                           {"aa", &Header::oversampling},
                                           {"padding", &Header::padding, nullptr, 4},
                                           {"spacing", &Header::spacing, nullptr, 2},
                                           {"outline", &Header::outline}}};
inline constexpr Schema<Header, 13> kCommon{"common",
                                            {{"lineHeight", &Header::line_height},
                                             {"base", &Header::base},
                                             {"scaleW", &Header::page_width},
                                             {"scaleH", &Header::page_height},
                                             {"pages", &Header::page_count},
                                             {"packed", &Header::packed},
                                             {"alphaChnl", &Header::alpha_holds},
                                             {"redChnl", &Header::red_holds},
                                             {"greenChnl", &Header::green_holds},
                                             {"blueChnl", &Header::blue_holds},
                                             {"fieldType", nullptr, &Header::field_type, 1, true},
                                             {"distanceRange", &Header::distance_range, nullptr, 1, true},
                                             {"missingId", &Header::fallback_id, nullptr, 1, true}}};
inline constexpr Schema<Header, 2> kDistanceField{
    "distanceField", {{"fieldType", nullptr, &Header::field_type}, {"distanceRange", &Header::distance_range}}};
inline constexpr Schema<PageRecord, 2> kPage{"page", {{"id", &PageRecord::id}, {"file", nullptr, &PageRecord::file}}};
inline constexpr Schema<Char, 10> kChar{"char",
                                        {{"id", &Char::id},
                                         {"x", &Char::x},
                                         {"y", &Char::y},
                                         {"width", &Char::width},
                                         {"height", &Char::height},
                                         {"xoffset", &Char::x_offset},
                                         {"yoffset", &Char::y_offset},
                                         LengthField("xadvance", &Char::advance),
                                         {"page", &Char::page},
                                         {"chnl", &Char::channels}}};
inline constexpr Schema<Kerning, 3> kKerning{
    "kerning", {{"first", &Kerning::first}, {"second", &Kerning::second}, LengthField("amount", &Kerning::amount)}};

// PixiJS keeps only 16 bits of an id, so a character above U+FFFF needs a `letter` key. Others get an empty string.
inline std::string LetterOf(const Char& record) {
  std::string letter;
  if (record.id > 0xFFFF) AppendUtf8(letter, static_cast<char32_t>(record.id));
  return letter;
}

// The parsers' errors do not name the file, so the caller adds its name.
Result<Descriptor> ParseText(ByteView file);
Result<Descriptor> ParseXml(ByteView file);
Result<Descriptor> ParseBinary(ByteView file);
Result<Descriptor> ParseJson(ByteView file);  // This passes msdf-atlas-gen's JSON on to ParseAtlas.
Result<Descriptor> ParseAtlas(ByteView file);

// Names must be UTF-8 without control characters and, for the text encoding, without quotes.
Bytes WriteText(const Descriptor& descriptor);
Bytes WriteXml(const Descriptor& descriptor);
Result<Bytes> WriteBinary(const Descriptor& descriptor);
Bytes WriteJson(const Descriptor& descriptor);
Bytes WriteAtlas(const Descriptor& descriptor);  // The font must be a distance field with one page.

}  // namespace fontbake::fnt
