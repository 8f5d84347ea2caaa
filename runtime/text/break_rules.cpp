#include "break_rules.hpp"

#include "../unicode/break_classes.hpp"
#include "../unicode/class_set.hpp"

namespace fontbake {
namespace {

using L = LineClass;

constexpr bool In(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
constexpr bool IsDash(char32_t c) { return c == U'-' || c == 0x2010 || In(c, 0x2012, 0x2014); }
constexpr bool IsLetter(L type) { return Is<L::AL, L::HL>(type); }
constexpr bool IsMark(L type) { return Is<L::CM, L::ZWJ>(type); }
constexpr bool IsHangul(L type) { return Is<L::H2, L::H3, L::JL, L::JV, L::JT>(type); }

L LineClassOf(char32_t c) { return BreakClassesOf(c).line; }

// A Place applies the rules to one place in a line. The rules have the names that UAX #14 gives them.
class Place {
 public:
  Place(const Characters& line, const char* at, bool keep_korean_words)
      : line_(line), at_(at), keep_korean_words_(keep_korean_words) {}

  bool AllowsBreak() const {
    L right = TailoredClassOf(line_.At(at_));
    const char* start = at_;
    L left = TakeBefore(start);
    if (Is<L::BK, L::CR, L::LF>(left)) return left != L::CR || right != L::LF;  // LB4, LB5
    if (Is<L::BK, L::CR, L::LF, L::SP, L::ZW>(right)) return false;             // LB6, LB7
    const bool is_spaced = left == L::SP;
    if (!is_spaced && left != L::ZW && (left == L::ZWJ || IsMark(right))) return false;  // LB8a, LB9
    while (left == L::SP) left = TakeBefore(start);
    if (left == L::ZW) return true;  // LB8
    left = SkipMarks(left, start);
    if (IsMark(right)) right = L::AL;  // LB10

    if (Is<L::WJ, L::CL, L::CP, L::EX, L::IS, L::SY>(right) || Is<L::OP, L::WideOP>(left)) return false;  // LB11-LB14
    if (left == L::QU && Is<L::OP, L::WideOP>(right)) return false;                                       // LB15
    if ((Is<L::CL, L::CP>(left) && right == L::NS) || (left == L::B2 && right == L::B2)) return false;    // LB16, LB17
    if (is_spaced) return true;                                                                           // LB18
    if (Is<L::WJ, L::GL, L::QU>(left) || right == L::QU) return false;  // LB11, LB12, LB19
    if (right == L::GL && !Is<L::BA, L::HY>(left)) return false;        // LB12a
    if (left == L::CB || right == L::CB) return true;                   // LB20
    if (Is<L::BA, L::HY, L::NS, L::IN>(right)) return false;            // LB21, LB22
    return !Binds(left, start, right);
  }

 private:
  L TailoredClassOf(char32_t c) const {
    const L type = LineClassOf(c);
    return keep_korean_words_ && (IsHangul(type) || In(c, 0x3131, 0x318E)) ? L::AL : type;
  }

  // Steps back over a character, and returns its class. The line's start counts as a forced break.
  L TakeBefore(const char*& at) const {
    if (at == line_.begin()) return L::BK;
    at = line_.Before(at);
    return TailoredClassOf(line_.At(at));
  }

  // By LB9 and LB10, a mark has the class of the character that it sits on. `type` is the class of the character at
  // `at`.
  L SkipMarks(L type, const char*& at) const {
    while (IsMark(type)) {
      const char* before = at;
      type = TakeBefore(before);
      if (Is<L::BK, L::CR, L::LF, L::SP, L::ZW>(type)) return L::AL;
      at = before;
    }
    return type;
  }
  L TakeBaseBefore(const char*& at) const { return SkipMarks(TakeBefore(at), at); }

  // Returns whether the text up to `at` ends in a digit and then any separators. `type` is the class of the character
  // at `at`.
  bool EndsNumber(L type, const char* at) const {
    while (Is<L::SY, L::IS>(type)) type = TakeBaseBefore(at);
    return type == L::NU;
  }

  bool DigitFollowsRight() const {
    L type = L::CM;
    for (const char* at = line_.After(at_); IsMark(type) && at != line_.end();) type = LineClassOf(line_.Take(at));
    return type == L::NU;
  }

  // Applies LB21 to LB30b, chosen by the class of the left character. That character begins at `start`.
  bool Binds(L left, const char* start, L right) const {
    const bool is_unit = Is<L::PO, L::PR>(right), is_in_word = IsLetter(right) || right == L::NU;
    switch (left) {
      case L::AL:
      case L::HL:
      case L::NU: return is_in_word || is_unit || right == L::OP;
      case L::BB: return true;
      case L::HY:
      case L::BA: return (left == L::HY && right == L::NU) || TakeBaseBefore(start) == L::HL;
      case L::SY:
      case L::IS:
        return right == L::HL || (left == L::IS && right == L::AL) ||
               ((is_unit || right == L::NU) && EndsNumber(left, start));
      case L::CL:
      case L::CP: {
        if (!is_unit) return left == L::CP && is_in_word;
        const L inner = TakeBaseBefore(start);
        return EndsNumber(inner, start);
      }
      case L::PR:
      case L::PO:
        if (Is<L::OP, L::WideOP>(right)) return DigitFollowsRight();
        return is_in_word || (left == L::PR && (Is<L::ID, L::EB, L::EM>(right) || IsHangul(right)));
      case L::EB: return Is<L::PO, L::EM>(right);
      case L::ID:
      case L::EM: return right == L::PO;
      case L::JL: return Is<L::PO, L::JL, L::JV, L::H2, L::H3>(right);
      case L::JV:
      case L::H2: return Is<L::PO, L::JV, L::JT>(right);
      case L::JT:
      case L::H3: return Is<L::PO, L::JT>(right);
      // Flags pair up as they do in clusters, where a mark starts the count again.
      case L::RI: return right == L::RI && !line_.IsInsideCluster(start);
      default: return false;
    }
  }

  const Characters& line_;
  const char* at_;
  bool keep_korean_words_;
};

// In Chinese, the shape of a quotation mark tells whether it opens or closes, and no space stands beside it.
bool IsOutsideChineseQuote(char32_t left, char32_t right) {
  if (left == 0x2019 || left == 0x201D) return LineClassOf(right) == L::ID;
  return (right == 0x2018 || right == 0x201C) && left >= 0x2E80 && Is<L::ID, L::CL, L::EX, L::NS>(LineClassOf(left));
}

}  // namespace

bool UnicodeAllowsBreak(const Characters& line, const char* at, bool keep_korean_words) {
  return Place(line, at, keep_korean_words).AllowsBreak();
}

bool MayBreak(const Characters& line, const char* at, bool keep_korean_words) {
  const char* const before = line.Before(at);
  const char32_t left = line.At(before), right = line.At(at);
  if (IsBreakingSpace(right)) return false;
  // Most breaks need no table: those between words, common ideographs and Korean syllables.
  if (left == U' ' && before != line.begin() && (IsCommonLetter(right) || IsHangulSyllable(right))) {
    const char32_t last = line.At(line.Before(before));
    if (IsCommonLetter(last) || IsHangulSyllable(last) || last == U',' || last == U'.') return true;
  }
  if (In(left, 0x4E00, 0x9FFF) && In(right, 0x4E00, 0x9FFF)) return true;
  if (IsHangulSyllable(left) && IsHangulSyllable(right)) return !keep_korean_words;

  // A dash that begins a word is a minus sign, or opens speech. An em dash stays with the word before it.
  if (IsDash(left) && (before == line.begin() || IsBreakingSpace(line.At(line.Before(before))))) return false;
  if (right == 0x2014 && !IsBreakingSpace(left) && left < 0x2E80) return false;
  return (UnicodeAllowsBreak(line, at, keep_korean_words) || IsOutsideChineseQuote(left, right)) &&
         !line.IsInsideCluster(at);
}

bool IsBadCut(const Characters& line, const char* at) {
  const char32_t left = line.At(line.Before(at)), right = line.At(at);
  // These Thai and Lao vowels are written before the consonant that they belong to.
  if (In(left, 0xE40, 0xE44) || In(left, 0xEC0, 0xEC4)) return true;
  return IsBreakingSpace(right) || IsDefaultIgnorable(right) ||
         Is<L::CL, L::CP, L::EX, L::IS, L::NS, L::IN, L::PO, L::QU, L::CM>(LineClassOf(right));
}

}  // namespace fontbake
