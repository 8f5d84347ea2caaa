#include "bidi.hpp"

#include <algorithm>
#include <iterator>

#include "class_set.hpp"
#include "run_table.hpp"

namespace fontbake {

// The names of classes and rules are those of UAX #9.
// clang-format off
enum class BidiClass : std::uint8_t {
  L, R, AL, EN, ES, ET, AN, CS, NSM, BN, B, S, WS, ON, LRE, LRO, RLE, RLO, PDF, LRI, RLI, FSI, PDI
};
// clang-format on

namespace {

using C = BidiClass;

struct Bracket {
  char16_t character, opener;
  bool opens;
};

#include "bidi_table.inc"

constexpr std::uint32_t kNone = UINT32_MAX;
constexpr int kMaxDepth = 125;
constexpr int kMaxOpenBrackets = 63;

constexpr bool IsRemoved(C type) { return Is<C::BN, C::LRE, C::LRO, C::RLE, C::RLO, C::PDF>(type); }
constexpr bool OpensIsolate(C type) { return Is<C::LRI, C::RLI, C::FSI>(type); }
constexpr C DirectionOf(int level) { return level % 2 == 0 ? C::L : C::R; }

// Numbers act on neutral characters as R does. Every neutral class gives ON.
constexpr C StrongOf(C type) { return type == C::L ? C::L : Is<C::R, C::EN, C::AN>(type) ? C::R : C::ON; }

C BidiClassOf(char32_t c) { return kValues[ValueNumberOf(c, kRuns, kPages)]; }

const Bracket* FindBracket(char32_t c) {
  const Bracket* const found =
      std::partition_point(std::begin(kBrackets), std::end(kBrackets),
                           [c](const Bracket& bracket) { return char32_t{bracket.character} < c; });
  return found != std::end(kBrackets) && char32_t{found->character} == c ? found : nullptr;
}

}  // namespace

bool IsStronglyRightToLeft(char32_t c) { return c >= 0x590 && Is<C::R, C::AL>(BidiClassOf(c)); }

bool NeedsBidi(std::u32string_view paragraph) {
  return std::any_of(paragraph.begin(), paragraph.end(), [](char32_t c) {
    return c >= 0x590 && Is<C::R, C::AL, C::AN, C::LRE, C::LRO, C::RLE, C::RLO, C::LRI, C::RLI, C::FSI>(BidiClassOf(c));
  });
}

// A Sequence is an isolating run sequence of UAX #9: characters of one level that see each other as neighbours.
class BidiResolver::Sequence {
 public:
  Sequence(BidiResolver& owner, C before, C after)
      : owner_(owner),
        indices_(owner.sequence_.data()),
        classes_(owner.classes_.data()),
        size_(owner.sequence_.size()),
        before_(before),
        after_(after),
        embedding_(DirectionOf(owner.levels_[indices_[0]])) {}

  // Applies rules W1 to W7.
  void ResolveWeakTypes() {
    C previous = before_, strong = before_;
    bool has_numbers = false;
    for (std::size_t i = 0; i < size_; ++i) {
      C& type = At(i);
      if (type == C::NSM) type = OpensIsolate(previous) || previous == C::PDI ? C::ON : previous;
      previous = type;
      if (Is<C::L, C::R, C::AL>(type)) strong = type;
      if (type == C::EN && strong == C::AL) type = C::AN;
      if (type == C::AL) type = C::R;
      has_numbers |= Is<C::EN, C::AN>(type);
    }
    if (!has_numbers) return;
    for (std::size_t i = 1; i + 1 < size_; ++i) {
      const C side = At(i - 1);
      const bool separates = At(i) == C::CS ? Is<C::EN, C::AN>(side) : At(i) == C::ES && side == C::EN;
      if (separates && At(i + 1) == side) At(i) = side;
    }
    for (std::size_t i = 0; i < size_; ++i) {
      if (At(i) != C::EN) continue;
      for (std::size_t j = i; j > 0 && At(j - 1) == C::ET; --j) At(j - 1) = C::EN;
      if (i + 1 < size_ && At(i + 1) == C::ET) At(i + 1) = C::EN;
    }
    strong = before_;
    for (std::size_t i = 0; i < size_; ++i) {
      if (Is<C::L, C::R>(At(i))) strong = At(i);
      if (At(i) == C::EN && strong == C::L) At(i) = C::L;
    }
  }

  // Applies rule N0. Pairs nest only to a fixed depth, which bounds how often a character is looked at.
  void ResolveBrackets(std::u32string_view paragraph) {
    if (!PairBrackets(paragraph)) return;
    C context = before_;
    for (std::size_t i = 0; i < size_; ++i) {
      if (const std::uint32_t closer = owner_.closers_[i]; closer != kNone) {
        C inside = C::ON;
        for (std::size_t j = i + 1; j < closer && inside != embedding_; ++j) {
          if (StrongOf(At(j)) != C::ON) inside = StrongOf(At(j));
        }
        if (inside != C::ON) {
          SetWithMarks(i, inside == embedding_ ? embedding_ : context);
          SetWithMarks(closer, At(i));
        }
      }
      if (StrongOf(At(i)) != C::ON) context = StrongOf(At(i));
    }
  }

  // Applies rules N1 and N2.
  void ResolveNeutrals() {
    C left = before_;
    for (std::size_t i = 0, first_neutral = 0; i <= size_; ++i) {
      const C right = i < size_ ? StrongOf(At(i)) : after_;
      if (right == C::ON) continue;
      for (; first_neutral < i; ++first_neutral) At(first_neutral) = left == right ? left : embedding_;
      first_neutral = i + 1;
      left = right;
    }
  }

 private:
  C& At(std::size_t i) const { return classes_[indices_[i]]; }

  // Applies rule BD16, and returns whether there is any pair.
  bool PairBrackets(std::u32string_view paragraph) {
    struct {
      char16_t opener;
      std::size_t at;
    } open[kMaxOpenBrackets];
    int depth = 0;
    bool has_pairs = false;
    for (std::size_t i = 0; i < size_; ++i) {
      const Bracket* const bracket = At(i) == C::ON ? FindBracket(paragraph[indices_[i]]) : nullptr;
      if (bracket == nullptr) continue;
      if (bracket->opens) {
        if (depth == kMaxOpenBrackets) break;
        open[depth++] = {bracket->opener, i};
        continue;
      }
      int match = depth - 1;
      while (match >= 0 && open[match].opener != bracket->opener) --match;
      if (match < 0) continue;
      if (!has_pairs) owner_.closers_.assign(size_, kNone);
      has_pairs = true;
      owner_.closers_[open[match].at] = static_cast<std::uint32_t>(i);
      depth = match;
    }
    return has_pairs;
  }

  void SetWithMarks(std::size_t i, C type) {
    At(i) = type;
    while (++i < size_ && owner_.original_classes_[indices_[i]] == C::NSM) At(i) = type;
  }

  BidiResolver& owner_;
  const std::uint32_t* indices_;
  C* classes_;
  std::size_t size_;
  C before_, after_, embedding_;
};

void BidiResolver::Reserve(std::size_t characters) {
  if (characters <= levels_.capacity()) return;
  characters = std::max(characters, 2 * levels_.capacity());
  levels_.reserve(characters);
  for (auto* classes : {&original_classes_, &classes_}) classes->reserve(characters);
  for (auto* indices : {&partners_, &sequence_, &closers_}) indices->reserve(characters);
}

void BidiResolver::Resolve(std::u32string_view paragraph, std::optional<BidiLevel> paragraph_level) {
  Reserve(paragraph.size());
  levels_.assign(paragraph.size(), 0);
  paragraph_level_ = paragraph_level.value_or(0);
  if (paragraph_level_ == 0 && !NeedsBidi(paragraph)) return;

  original_classes_.resize(paragraph.size());
  std::transform(paragraph.begin(), paragraph.end(), original_classes_.begin(), BidiClassOf);
  classes_ = original_classes_;
  MatchIsolates();
  if (!paragraph_level) paragraph_level_ = LevelOfFirstStrong(0, paragraph.size());
  ResolveExplicitLevels();
  ResolveSequences(paragraph);
  ResolveImplicitLevels();
  ResetWhiteSpace();
}

// Applies rule BD9. An isolate's two ends become each other's partners.
void BidiResolver::MatchIsolates() {
  partners_.assign(classes_.size(), kNone);
  std::vector<std::uint32_t>& open = sequence_;
  open.clear();
  for (std::uint32_t i = 0; i < classes_.size(); ++i) {
    if (OpensIsolate(classes_[i])) open.push_back(i);
    if (classes_[i] == C::B) open.clear();
    if (classes_[i] != C::PDI || open.empty()) continue;
    partners_[i] = open.back();
    partners_[open.back()] = i;
    open.pop_back();
  }
}

// Applies rules P2 and P3.
BidiLevel BidiResolver::LevelOfFirstStrong(std::size_t begin, std::size_t end) const {
  for (std::size_t i = begin; i < end; ++i) {
    const C type = original_classes_[i];
    if (Is<C::R, C::AL>(type)) return 1;
    if (type == C::L || (OpensIsolate(type) && partners_[i] == kNone)) break;
    if (OpensIsolate(type)) i = partners_[i];
  }
  return 0;
}

// Applies rules X1 to X8.
void BidiResolver::ResolveExplicitLevels() {
  struct {
    BidiLevel level;
    C forced;  // It is ON where nothing is overridden.
    bool is_isolate;
  } stack[kMaxDepth + 2];
  stack[0] = {paragraph_level_, C::ON, false};
  std::size_t top = 0, isolates = 0, excess_isolates = 0, excess_embeddings = 0;
  for (std::size_t i = 0; i < classes_.size(); ++i) {
    const C type = classes_[i];
    if (type == C::B) {
      top = isolates = excess_isolates = excess_embeddings = 0;
    } else if (type == C::PDI && excess_isolates > 0) {
      --excess_isolates;
    } else if (type == C::PDI && isolates > 0) {
      while (!stack[top].is_isolate) --top;
      --top;
      --isolates;
      excess_embeddings = 0;
    } else if (type == C::PDF && excess_isolates == 0) {
      if (excess_embeddings > 0) {
        --excess_embeddings;
      } else if (top > 0 && !stack[top].is_isolate) {
        --top;
      }
    }
    levels_[i] = stack[top].level;
    if (stack[top].forced != C::ON) classes_[i] = stack[top].forced;

    const bool is_isolate = OpensIsolate(type);
    if (!is_isolate && !Is<C::LRE, C::LRO, C::RLE, C::RLO>(type)) continue;
    const bool from_right = type == C::FSI
                                ? LevelOfFirstStrong(i + 1, std::min<std::size_t>(partners_[i], classes_.size())) == 1
                                : Is<C::RLE, C::RLO, C::RLI>(type);
    const int level = from_right ? (levels_[i] + 1) | 1 : (levels_[i] + 2) & ~1;
    if (level <= kMaxDepth && excess_isolates == 0 && excess_embeddings == 0) {
      stack[++top] = {static_cast<BidiLevel>(level), Is<C::LRO, C::RLO>(type) ? DirectionOf(level) : C::ON, is_isolate};
      if (is_isolate) ++isolates;
    } else if (is_isolate) {
      ++excess_isolates;
    } else if (excess_isolates == 0) {
      ++excess_embeddings;
    }
  }
}

// Applies rules X9 and X10.
void BidiResolver::ResolveSequences(std::u32string_view paragraph) {
  const auto size = static_cast<std::uint32_t>(classes_.size());
  const auto kept_from = [&](std::uint32_t i) {
    while (i < size && IsRemoved(original_classes_[i])) ++i;
    return i;
  };
  BidiLevel previous_level = paragraph_level_;
  for (std::uint32_t first = kept_from(0); first < size;) {
    const BidiLevel level = levels_[first];
    const auto append_run = [&](std::uint32_t i) {
      for (; i < size && levels_[i] == level; i = kept_from(i + 1)) sequence_.push_back(i);
      return i;
    };
    sequence_.clear();
    const std::uint32_t next_run = append_run(first);
    // A run that begins with the end of an isolate was resolved with the isolate's start.
    if (original_classes_[first] != C::PDI || partners_[first] == kNone) {
      const auto ends_open = [&] { return OpensIsolate(original_classes_[sequence_.back()]); };
      std::uint32_t next = next_run;
      while (ends_open() && partners_[sequence_.back()] != kNone) next = append_run(partners_[sequence_.back()]);
      const BidiLevel next_level = next == size || ends_open() ? paragraph_level_ : levels_[next];
      Sequence sequence(*this, DirectionOf(std::max(level, previous_level)), DirectionOf(std::max(level, next_level)));
      sequence.ResolveWeakTypes();
      sequence.ResolveBrackets(paragraph);
      sequence.ResolveNeutrals();
    }
    previous_level = level;
    first = next_run;
  }
}

// Applies rules I1 and I2.
void BidiResolver::ResolveImplicitLevels() {
  for (std::size_t i = 0; i < levels_.size(); ++i) {
    if (IsRemoved(original_classes_[i])) {
      levels_[i] = i > 0 ? levels_[i - 1] : paragraph_level_;
    } else if (classes_[i] != DirectionOf(levels_[i])) {
      levels_[i] += levels_[i] % 2 == 0 && classes_[i] != C::R ? 2 : 1;
    }
  }
}

// Applies rule L1, for tabs and the paragraph's end.
void BidiResolver::ResetWhiteSpace() {
  bool is_trailing = true;
  for (std::size_t i = levels_.size(); i-- > 0;) {
    const C type = original_classes_[i];
    const bool is_blank = Is<C::WS, C::PDI>(type) || OpensIsolate(type) || IsRemoved(type);
    is_trailing = Is<C::B, C::S>(type) || (is_trailing && is_blank);
    if (is_trailing) levels_[i] = paragraph_level_;
  }
}

}  // namespace fontbake
