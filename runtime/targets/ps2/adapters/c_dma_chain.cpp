#include <fontbake/fontbake.h>
#include <fontbake/ps2_dma_chain.hpp>

struct FontbakePs2Chain : fontbake::Ps2DmaChain {
  using Ps2DmaChain::Ps2DmaChain;
};

FontbakePs2Chain* fontbake_ps2_chain(void* tags, size_t bytes, FontbakePhysicalAddress address_of, void* user) {
  return address_of != nullptr ? new FontbakePs2Chain(tags, bytes, address_of, user) : nullptr;
}

void fontbake_free_ps2_chain(FontbakePs2Chain* chain) { delete chain; }

int fontbake_ps2_chain_add(void* chain, const void* packet, size_t bytes) {
  return chain != nullptr && static_cast<FontbakePs2Chain*>(chain)->Add({packet, bytes});
}

FontbakeStatus fontbake_ps2_chain_end(FontbakePs2Chain* chain, uint32_t* tadr) {
  if (chain == nullptr || tadr == nullptr) return FONTBAKE_BAD_ARGUMENT;
  const std::optional<std::uint32_t> address = chain->End();
  *tadr = address.value_or(0);
  return address ? FONTBAKE_OK : FONTBAKE_BAD_ARGUMENT;
}
