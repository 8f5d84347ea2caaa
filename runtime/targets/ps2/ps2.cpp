#include <fontbake/ps2.hpp>

#include <algorithm>
#include <cstdio>

#include "../font_cache.hpp"
#include "gs_stream.hpp"

namespace fontbake {

class Ps2Target::State {
 public:
  // A Resident is a font with its place in the GS's memory.
  struct Resident {
    Resident(const Font& font, Ps2Depth depth) : layout(font, depth) {}

    ps2::TextureLayout layout;
    std::vector<std::uint8_t> bytes;
    int first_page = -1;  // It is -1 until the font has a place.
    ps2::Dword tex0 = 0;
    bool uploaded = false;
  };

  State(int first_page, const Ps2Options& given) : options(given), first_page_(first_page) {}

  DrawCause Fault() const {
    const auto in = [](int value, int least, int most) { return value >= least && value <= most; };
    if (first_page_ < 0) return DrawCause::NegativePage;
    if (first_page_ >= ps2::kMemoryPages) return DrawCause::PagePastMemory;
    if (!stream.has_memory()) return DrawCause::PacketMemory;
    const bool are_options_good = options.page_count > 0 && in(options.context, 1, 2) &&
                                  in(options.origin.x, 0, ps2::kCoordinateRange - 1) &&
                                  in(options.origin.y, 0, ps2::kCoordinateRange - 1) &&
                                  options.restore_count <= (options.restore != nullptr ? 256U : 0U);
    return are_options_good ? DrawCause::None : DrawCause::TargetOption;
  }

  // Returns null if the font does not fit.
  Resident* Place(const Font& font) {
    Resident& resident = fonts.FindOrAdd(font, options.depth);
    return resident.first_page >= 0 || FindPages(resident, font) ? &resident : nullptr;
  }

  DrawResult Upload(Resident* resident) {
    if (resident == nullptr) return {DrawError::FontTooLarge};
    if (resident->uploaded) return {};
    const DrawResult result = stream.Upload(resident->layout, resident->bytes.data(), resident->first_page);
    resident->uploaded = static_cast<bool>(result);
    return result;
  }

  void ForgetUploads() {
    fonts.ForEach([](Resident& resident) { resident.uploaded = false; });
  }

  // The uploads in a packet that nobody took have not happened.
  void DropPacket() {
    if (!taken && stream.writer().size() > 0) ForgetUploads();
    stream.writer().Restart();
    taken = false;
  }

  DrawResult Note(DrawResult result) {
    if (result.code == DrawError::System) ForgetUploads();
    if (!result) message = result.code == DrawError::FontTooLarge ? sizes_ : result.message();
    return result;
  }

  Ps2Options options;
  ps2::GsStream stream{options};
  FontCache<Resident> fonts;
  bool taken = false;  // This is true after Packet() has handed over what is in the memory.
  const char* message = DrawResult{}.message();

 private:
  // Takes the first gap between fonts that has enough pages.
  bool FindPages(Resident& wanting, const Font& font) {
    const ps2::TextureLayout& layout = wanting.layout;
    fonts.DropExpired();
    const int end = first_page_ + std::min(options.page_count, ps2::kMemoryPages - first_page_);
    int first = first_page_, longest_gap = 0;
    while (first < end) {
      int gap_end = end, after = end;
      fonts.ForEach([&](const Resident& other) {
        if (other.first_page >= first && other.first_page < gap_end)
          gap_end = other.first_page, after = gap_end + other.layout.pages;
      });
      longest_gap = std::max(longest_gap, gap_end - first);
      if (longest_gap >= layout.pages) break;
      first = after;
    }
    if (!layout.fits()) {
      std::snprintf(sizes_, sizeof sizes_, "the font needs a texture of %d x %d, and the GS has at most 1024 x 1024",
                    layout.size.width, layout.size.height);
    } else if (longest_gap < layout.pages) {
      std::snprintf(sizes_, sizeof sizes_, "the font needs %d GS pages (%d KiB), and %d (%d KiB) are free",
                    layout.pages, 8 * layout.pages, longest_gap, 8 * longest_gap);
    } else {
      const int block = first * ps2::kBlocksInPage;
      wanting.first_page = first;
      wanting.tex0 = ps2::Tex0(*layout.format, layout.size, block, block + layout.palette_block);
      wanting.bytes = layout.Paint(font);
    }
    return wanting.first_page >= 0;
  }

  int first_page_;
  char sizes_[112] = "";
};

Ps2Target::Ps2Target(void* memory, std::size_t bytes, int first_page, const Ps2Options& options)
    : state_(std::make_unique<State>(first_page, options)) {
  WalkRuns();
  SetMemory(memory, bytes);
}

Ps2Target::~Ps2Target() = default;

Ps2Packet Ps2Target::Packet() {
  state_->taken = true;
  return state_->stream.writer().packet();
}

void Ps2Target::SetMemory(void* memory, std::size_t bytes) {
  state_->DropPacket();
  state_->stream.SetMemory(memory, bytes);
}

void Ps2Target::SetZ(std::uint32_t z) { state_->options.z = z; }

DrawResult Ps2Target::Upload(const Font& font) {
  return AsOneCall([&] { return state_->Note(state_->Upload(state_->Place(font))); });
}

void Ps2Target::ForgetUploads() { state_->ForgetUploads(); }

const char* Ps2Target::error_message() const { return state_->message; }

DrawResult Ps2Target::OnBegin(Bracket bracket) {
  State& state = *state_;
  if (const DrawResult usable = Refusal(state.Fault()); !usable) return state.Note(usable);
  const Point origin = state.options.origin;
  SetBounds({-origin.x, -origin.y, ps2::kCoordinateRange, ps2::kCoordinateRange});
  if (bracket == Bracket::Frame || state.taken) state.DropPacket();
  if (state.options.upload_each_frame && state.stream.writer().size() == 0) state.ForgetUploads();
  return {};
}

DrawResult Ps2Target::OnDraw(const GlyphBatch& batch) {
  State::Resident* resident = state_->Place(batch.font);
  const DrawResult uploaded = state_->Upload(resident);
  return state_->Note(uploaded ? state_->stream.Draw(batch, resident->layout, resident->tex0) : uploaded);
}

void Ps2Target::OnRun([[maybe_unused]] TextRun& run) {
#ifndef __OPTIMIZE_SIZE__
  const State::Resident* const resident = state_->fonts.Find(run.typesetter.font());
  if (resident != nullptr && resident->uploaded) state_->stream.DrawRun(run, resident->layout, resident->tex0);
#endif
}

DrawResult Ps2Target::OnEnd() {
  state_->taken = false;
  return state_->Note(state_->stream.End());
}

DrawResult Ps2Target::OnPrepare(const Font& font) {
  if (const DrawResult usable = Refusal(state_->Fault()); !usable) return state_->Note(usable);
  return state_->Note({state_->Place(font) != nullptr ? DrawError::Ok : DrawError::FontTooLarge});
}

void Ps2Target::OnRelease(const Font& font) { state_->fonts.Remove(font); }

}  // namespace fontbake
