// Ps2DmaChain builds a DMA chain for SPS2 on PS2 Linux, where memory is physically contiguous for only 4 KiB. It needs
// no SDK.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <fontbake/ps2.hpp>

namespace fontbake {

// The chain points to its packets and does not copy them. Keep the packets unchanged until the transfer has ended.
class Ps2DmaChain {
 public:
  using PhysicalAddress = std::uint32_t (*)(void* user, const void* address);

  // Makes a chain in `tags`, which must be aligned to 16 bytes. A packet takes 16 bytes of `tags` for each 4 KiB page
  // that it touches.
  Ps2DmaChain(void* tags, std::size_t bytes, PhysicalAddress physical_address, void* user);

  // Adds a packet to the chain. It adds nothing and returns false if the tags do not fit, or if the packet's address or
  // size is not a multiple of 16.
  bool Add(Ps2Packet packet);
  // Calls Add, and sends nothing. Use it as the flush function of a Ps2TutorialFont, with the chain as flush_user. Do
  // not give it to a Ps2Target, which would overwrite the packet before the chain is sent.
  static bool AddTo(void* chain, Ps2Packet packet) { return static_cast<Ps2DmaChain*>(chain)->Add(packet); }

  // Ends the chain, and returns the value for the TADR register. It returns no value if the memory for tags is
  // unusable. The next Add starts a new chain in the same memory.
  std::optional<std::uint32_t> End();

 private:
  bool MakeRoom();
  void Put(std::uint32_t id, std::size_t bytes, std::uint32_t address);

  std::uint8_t* tags_;
  std::size_t capacity_, used_ = 0;  // The two sizes are in bytes.
  PhysicalAddress physical_address_;
  void* user_;
};

}  // namespace fontbake
