#include <algorithm>
#include <memory>

#include <fontbake/layout.hpp>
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

Font Field() { return Baked("field.fbf", {kSerif, "--size", "16", "--msdf"}); }

struct Screen {
  Screen() { target.SetClip({0, 0, kScreen.width, kScreen.height}); }

  QuadStorage<32768> storage;
  QuadTarget target{storage.buffer()};
};

// A glyph's outline is not counted, nor its other quads.
double LetterCount(const Workload& workload) {
  double count = 0;
  for (const Frame& frame : workload.frames) {
    for (const Label& label : frame)
      count += static_cast<double>(std::count_if(label.text.begin(), label.text.end(), [](char c) { return c > ' '; }));
  }
  return count;
}

Work MakeQuads(const Workload& workload, const Transform& transform = {}) {
  const auto screen = std::make_shared<Screen>();
  screen->target.SetTransform(transform);
  return {[workload, screen] { workload.Draw(screen->target); }, LetterCount(workload)};
}

// A paragraph whose glyphs each get a new pose in each frame.
Work Animate(const Font& font, void (*change)(GlyphPose&, GlyphOrigin)) {
  const Workload workload = WrappedPage(font, {600, 200});
  const std::string& text = workload.frames[0][0].text;
  return {[layout = Layout(font, {100, 100, 584, 200}, text), screen = std::make_shared<Screen>(), change]() mutable {
            layout.Animate(change);
            const DrawScope frame(screen->target);
            if (!layout.Draw(screen->target)) Check(false, "the animation");
          },
          LetterCount({font, {}, {}, {workload.frames[0]}})};
}

void Bob(GlyphPose& pose, GlyphOrigin origin) { pose.position.y += static_cast<int>(origin.character % 5); }

void Wobble(GlyphPose& pose, GlyphOrigin origin) {
  const float lean = 0.01F * static_cast<float>(1 + origin.character % 16);
  pose.transform = {1, -lean, 0, lean, 1, 0};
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

  const auto add = [&all](const std::string& name, double goal, const std::function<Work()>& ours) {
    all.push_back({"quads, " + name, "glyph", Within(goal), ours, {{"Dear ImGui's plain page", [] {
                                                                      return MakeQuadsWithImGui(
                                                                          WrappedPage(Serif(), kScreen));
                                                                    }}}});
  };
  add("a distance field's HUD", 1, [] { return MakeQuads(Hud(Field(), kScreen)); });
  add("a distance field's page", 1, [] { return MakeQuads(WrappedPage(Field(), kScreen)); });
  add("a distance field's page, outlined", 2, [] {
    Style style;
    style.outline_width = 1.5F;
    return MakeQuads(WrappedPage(Field(), kScreen, style));
  });
  for (const auto& [name, font] : {std::pair<const char*, Font (*)()>{"bitmap", Serif}, {"distance field", Field}}) {
    add(std::string("a turned page, ") + name, 2, [font = font] {
      return MakeQuads(WrappedPage(font(), kScreen), Transform().Scale(0.8F).Turn(0.05F).Move(100, 20));
    });
    add(std::string("each glyph moved, ") + name, 2, [font = font] { return Animate(font(), Bob); });
    add(std::string("each glyph turned, ") + name, 5, [font = font] { return Animate(font(), Wobble); });
  }
}

}  // namespace fontbake::bench
