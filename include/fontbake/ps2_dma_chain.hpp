// A DMA chain for PS2 Linux's SPS2, where memory is physically contiguous for only 4 KiB. It needs no SDK.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <fontbake/ps2.hpp>

namespace fontbake {

// The chain points at its packets, which must stay as they are until the transfer has ended.
class Ps2DmaChain {
 public:
  using PhysicalAddress = std::uint32_t (*)(void* user, const void* address);

  // `tags` must be aligned to 16 bytes. A packet takes 16 bytes of it for each page that it touches.
  Ps2DmaChain(void* tags, std::size_t bytes, PhysicalAddress physical_address, void* user);

  // Adds all of a packet, or none of it if the tags would not fit or it is not whole, aligned qwords.
  bool Add(Ps2Packet packet);
  // The same in the form of Ps2Options::flush, with the chain as its user.
  static bool AddTo(void* chain, Ps2Packet packet) { return static_cast<Ps2DmaChain*>(chain)->Add(packet); }

  // Ends the chain and returns the value for TADR, unless the tags' memory is unusable. The next Add starts a new chain
  // in the same memory.
  std::optional<std::uint32_t> End();

 private:
  bool MakeRoom();
  void Put(std::uint32_t id, std::size_t bytes, std::uint32_t address);

  std::uint8_t* tags_;
  std::size_t capacity_, used_ = 0;  // In bytes.
  PhysicalAddress physical_address_;
  void* user_;
};

}  // namespace fontbake
