// This file finds extended grapheme clusters, by UAX #29.
#include "../unicode/break_classes.hpp"
#include "../unicode/class_set.hpp"
#include "characters.hpp"

namespace fontbake {
namespace {

using G = ClusterClass;

// Latin, Cyrillic and most of CJK need no table. No two such characters form a cluster, except a carriage return and a
// line feed.
constexpr bool IsSimple(char32_t c) {
  return c < 0x300 || c - 0x400 < 0x82 || (c >= 0x309B && c <= 0x9FFF) || (c >= 0x3041 && c <= 0x3096) ||
         IsHangulSyllable(c);
}

G ClusterClassOf(char32_t c) { return BreakClassesOf(c).cluster; }

// Steps back over a character, and returns its class. The text's start counts as a control character.
G TakeBefore(const Characters& text, const char*& at) {
  if (at == text.begin()) return G::Control;
  at = text.Before(at);
  return ClusterClassOf(text.At(at));
}

// `at` is where the left character begins.
bool Joins(const Characters& text, const char* at, G left, G right) {
  if (Is<G::CR, G::LF, G::Control>(left) || Is<G::CR, G::LF, G::Control>(right)) return left == G::CR && right == G::LF;
  if (Is<G::Extend, G::Linker, G::ZWJ, G::SpacingMark>(right)) return true;
  switch (left) {
    case G::Prepend: return true;
    case G::L: return Is<G::L, G::V, G::LV, G::LVT>(right);
    case G::LV:
    case G::V: return Is<G::V, G::T>(right);
    case G::LVT:
    case G::T: return right == G::T;
    case G::Linker: return right == G::Consonant;
    case G::ZWJ: {
      G base = TakeBefore(text, at);
      if (right != G::Pictograph) return base == G::Linker && right == G::Consonant;
      while (Is<G::Extend, G::Linker>(base)) base = TakeBefore(text, at);
      return base == G::Pictograph;
    }
    case G::RI: {
      if (right != G::RI) return false;
      bool is_first_of_flag = true;
      while (TakeBefore(text, at) == G::RI) is_first_of_flag = !is_first_of_flag;
      return is_first_of_flag;
    }
    default: return false;
  }
}

}  // namespace

const char* Characters::NextCluster(const char* at) const {
  const char* const first = at;
  const char32_t c = Take(at);
  if (at == end_) return at;
  if (const char32_t next = At(at); IsSimple(c) && IsSimple(next)) return at + (c == U'\r' && next == U'\n');

  const Characters cluster = From(first);
  const char* left_at = first;
  for (G left = ClusterClassOf(c); at != end_;) {
    const char* after = at;
    const G right = ClusterClassOf(Take(after));
    if (!Joins(cluster, left_at, left, right)) break;
    left = right;
    left_at = at;
    at = after;
  }
  return at;
}

bool Characters::IsInsideCluster(const char* at) const {
  if (at == begin_ || at == end_) return false;
  const char* const before = Before(at);
  const char32_t left = At(before), right = At(at);
  if (IsSimple(left) && IsSimple(right)) return left == U'\r' && right == U'\n';
  return Joins(*this, before, ClusterClassOf(left), ClusterClassOf(right));
}

const char* Characters::StartOfCluster(const char* at) const {
  if (at != begin_ && at != end_ && ((at[-1] | at[0]) & 0x80) == 0 && is_utf8_)
    return at - (at[-1] == '\r' && *at == '\n');
  for (at = StartOf(at); IsInsideCluster(at);) at = Before(at);
  return at;
}

}  // namespace fontbake
