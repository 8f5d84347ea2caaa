#include <memory>

#include <fontbake/quads.hpp>

#include <imgui.h>
#include <imgui_internal.h>

#include "programs.hpp"
#include "suites.hpp"
#include "workload.hpp"

namespace fontbake::bench {
namespace {

constexpr Size kScreen{1280, 720};

// With kerning, which Dear ImGui does not do.
Font Serif() { return Baked("serif.fnt", {kSerif, "--size", "16"}); }

Work MakeQuads(const Workload& workload) {
  const auto storage = std::make_shared<QuadStorage<16384>>();
  const auto target = std::make_shared<QuadTarget>(storage->buffer());
  target->SetClip({0, 0, kScreen.width, kScreen.height});
  return {[workload, storage, target] { workload.Draw(*target); }, workload.GlyphCount()};
}

class ImGuiText {
 public:
  explicit ImGuiText(int line_height) : list_(&shared_) {
    font_ = atlas_.AddFontFromFileTTF(kSerif.c_str(), static_cast<float>(line_height));
    Check(font_ != nullptr && atlas_.Build(), "Dear ImGui's atlas");
  }

  // Returns how many quads it made.
  int Draw(const Frame& frame) {
    list_._ResetForNewFrame();
    for (const Label& label : frame) {
      const ImVec2 at(static_cast<float>(label.at.x), static_cast<float>(label.at.y));
      font_->RenderText(&list_, font_->FontSize, at, IM_COL32_WHITE, {0, 0, kScreen.width, kScreen.height},
                        label.text.data(), label.text.data() + label.text.size(), static_cast<float>(label.box.width));
    }
    return list_.VtxBuffer.Size / 4;
  }

 private:
  ImFontAtlas atlas_;
  ImDrawListSharedData shared_;
  ImDrawList list_;
  ImFont* font_;
};

Work MakeQuadsWithImGui(const Workload& workload) {
  const auto imgui = std::make_shared<ImGuiText>(workload.font.line_height());
  const auto draw = [workload, imgui] {
    int quads = 0;
    for (const Frame& frame : workload.frames) quads += imgui->Draw(frame);
    return quads;
  };
  return {draw, static_cast<double>(draw())};
}

Comparison Quads(const std::string& name, Workload (*workload)()) {
  return {
      name, "glyph", TimesFaster(2), [=] { return MakeQuads(workload()); }, {{"Dear ImGui", [=] {
                                                                                return MakeQuadsWithImGui(workload());
                                                                              }}}};
}

}  // namespace

void AddQuads(std::vector<Comparison>& all) {
  all.push_back(Quads("quads, HUD", [] { return Hud(Serif(), kScreen); }));
  all.push_back(Quads("quads, wrapped page", [] { return WrappedPage(Serif(), kScreen); }));
}

}  // namespace fontbake::bench
