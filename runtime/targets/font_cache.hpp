// A FontCache holds what a target has prepared for each font.
#pragma once

#include <memory>
#include <utility>

#include <fontbake/font.hpp>

namespace fontbake {

// The cache keeps no font alive. It is a list with the most recently used font in front, because games use few fonts,
// and each for many calls in a row.
template <class Prepared>
class FontCache {
 public:
  Prepared* Find(const Font& font) {
    return first_ && first_->identity.Is(font) ? &first_->prepared : BringToFront(font);
  }

  // Adds an entry for a font that Find does not know. It also drops the entries of fonts that no longer exist.
  template <class... Arguments>
  Prepared& Add(const Font& font, Arguments&&... arguments) {
    DropExpired();
    return PushFront(std::make_unique<Node>(font, std::forward<Arguments>(arguments)...));
  }

  template <class... Arguments>
  Prepared& FindOrAdd(const Font& font, const Arguments&... more) {
    Prepared* const known = Find(font);
    return known != nullptr ? *known : Add(font, font, more...);
  }

  void Remove(const Font& font) { Unlink(font); }

  void DropExpired() {
    for (std::unique_ptr<Node>* link = &first_; *link;) {
      if ((*link)->identity.expired()) {
        *link = std::move((*link)->next);
      } else {
        link = &(*link)->next;
      }
    }
  }

  template <class Visit>
  void ForEach(Visit visit) {
    for (Node* node = first_.get(); node != nullptr; node = node->next.get()) visit(node->prepared);
  }

 private:
  struct Node {
    template <class... Arguments>
    explicit Node(const Font& font, Arguments&&... arguments)
        : identity(font), prepared(std::forward<Arguments>(arguments)...) {}

    FontIdentity identity;
    Prepared prepared;
    std::unique_ptr<Node> next;
  };

  Prepared* BringToFront(const Font& font) {
    std::unique_ptr<Node> node = Unlink(font);
    return node ? &PushFront(std::move(node)) : nullptr;
  }

  std::unique_ptr<Node> Unlink(const Font& font) {
    std::unique_ptr<Node>* link = &first_;
    while (*link && !(*link)->identity.Is(font)) link = &(*link)->next;
    std::unique_ptr<Node> node = std::move(*link);
    if (node) *link = std::move(node->next);
    return node;
  }

  Prepared& PushFront(std::unique_ptr<Node> node) {
    node->next = std::move(first_);
    first_ = std::move(node);
    return first_->prepared;
  }

  std::unique_ptr<Node> first_;
};

}  // namespace fontbake
