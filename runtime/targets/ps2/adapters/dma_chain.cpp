#include <fontbake/ps2_dma_chain.hpp>

#include <algorithm>
#include <cstring>

#include "../packet_writer.hpp"

namespace fontbake {
namespace {

using ps2::kQword;

constexpr std::size_t kPage = 4096;
constexpr std::uint32_t kNextTag = 2, kRefTag = 3, kEndTag = 7;

std::size_t LeftInPage(const void* address) { return kPage - reinterpret_cast<std::uintptr_t>(address) % kPage; }
bool IsAligned(const void* address) { return address != nullptr && LeftInPage(address) % kQword == 0; }

}  // namespace

Ps2DmaChain::Ps2DmaChain(void* tags, std::size_t bytes, PhysicalAddress physical_address, void* user)
    : tags_(static_cast<std::uint8_t*>(tags)),
      capacity_(IsAligned(tags) && physical_address != nullptr ? bytes : 0),
      physical_address_(physical_address),
      user_(user) {}

void Ps2DmaChain::Put(std::uint32_t id, std::size_t bytes, std::uint32_t address) {
  const std::uint32_t tag[4] = {id << 28 | static_cast<std::uint32_t>(bytes / kQword), address, 0, 0};
  std::memcpy(tags_ + used_, tag, kQword);
  used_ += kQword;
}

// Makes room for one more tag, and for the tag that ends the chain. The last tag in each page of tags links to the next
// page.
bool Ps2DmaChain::MakeRoom() {
  const bool must_link = LeftInPage(tags_ + used_) == kQword;
  if (capacity_ - used_ < (must_link ? 3 : 2) * kQword) return false;
  if (must_link) Put(kNextTag, 0, physical_address_(user_, tags_ + used_ + kQword));
  return true;
}

bool Ps2DmaChain::Add(Ps2Packet packet) {
  if (packet.bytes == 0) return true;
  if (!IsAligned(packet.data) || packet.bytes % kQword != 0) return false;
  const std::size_t used_before = used_;
  const auto* data = static_cast<const std::uint8_t*>(packet.data);
  for (std::size_t left = packet.bytes; left > 0;) {
    if (!MakeRoom()) {
      used_ = used_before;
      return false;
    }
    const std::size_t bytes = std::min(left, LeftInPage(data));
    Put(kRefTag, bytes, physical_address_(user_, data));
    data += bytes;
    left -= bytes;
  }
  return true;
}

std::optional<std::uint32_t> Ps2DmaChain::End() {
  if (capacity_ < kQword) return std::nullopt;
  Put(kEndTag, 0, 0);
  used_ = 0;
  return physical_address_(user_, tags_);
}

}  // namespace fontbake
