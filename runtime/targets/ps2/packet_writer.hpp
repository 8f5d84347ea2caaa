// A PacketWriter writes GIF tags and their data into the caller's memory.
#pragma once

#include <cstddef>
#include <cstring>

#include <fontbake/ps2.hpp>

#include "gs.hpp"

namespace fontbake::ps2 {

inline constexpr std::size_t kQword = 16;

// The writer checks nothing, so the caller must ask for room() first. Consecutive data of one kind share a tag.
class PacketWriter {
 public:
  // The last `reserved` qwords are not counted as room. Starts a new packet.
  void SetMemory(void* memory, std::size_t qwords, std::size_t reserved) {
    first_ = static_cast<std::uint8_t*>(memory);
    capacity_ = qwords > reserved ? qwords - reserved : 0;
    Restart();
  }

  void Restart() {
    next_ = first_;
    tag_ = nullptr;
  }

  // The sizes are in qwords.
  std::size_t size() const { return static_cast<std::size_t>(next_ - first_) / kQword; }
  std::size_t room() const { return size() < capacity_ ? capacity_ - size() : 0; }

  Ps2Packet packet() const { return {first_, size() * kQword}; }

  // How many more loops the open tag takes, or 0 unless it is of this kind.
  std::uint32_t LoopsLeft(const Tag& tag) const {
    return tag_ != nullptr && kind_ == tag.kind ? kMaxLoops - loops_ : 0;
  }

  // Opens a tag of this kind, unless one is open, and returns how many more loops it takes, which is at least 1.
  std::uint32_t Open(const Tag& tag) {
    if (LoopsLeft(tag) == 0) {
      tag_ = next_;
      kind_ = tag.kind;
      loops_ = 0;
      Put(Put(next_, tag.kind), tag.registers);
      next_ += kQword;
    }
    return kMaxLoops - loops_;
  }

  // Returns where the open tag's next loop goes. Write there, and then call Commit.
  std::uint8_t* next() const { return next_; }

  void Commit(std::uint32_t loops, std::size_t qwords) {
    next_ += qwords * kQword;
    loops_ += loops;
    Put(tag_, kind_ | loops_);
  }

  // Takes two qwords at most.
  void Add(const Write& write) {
    Open(kWritesTag);
    Put(Put(next_, write.value), write.address);
    Commit(1, 1);
  }

  void EndPacket() {
    if (tag_ != nullptr) Put(tag_, kind_ | loops_ | kEndOfPacket);
    tag_ = nullptr;
  }

  static std::uint8_t* Put(std::uint8_t* at, Dword value) {
#ifdef __GNUC__
    // With this hint, the R5900 needs only one store.
    at = static_cast<std::uint8_t*>(__builtin_assume_aligned(at, sizeof value));
#endif
    std::memcpy(at, &value, sizeof value);
    return at + sizeof value;
  }

 private:
  std::uint8_t *first_ = nullptr, *next_ = nullptr;
  std::size_t capacity_ = 0;
  // This points to the open tag. The memory may be uncached, so it is never read.
  std::uint8_t* tag_ = nullptr;
  Dword kind_ = 0;
  std::uint32_t loops_ = 0;
};

}  // namespace fontbake::ps2
