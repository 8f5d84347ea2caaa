// A page with spans, from markup or from a kept layout, beside the same page as plain text.
#include <memory>
#include <sstream>

#include <fontbake/fontbake.h>
#include <fontbake/layout.hpp>
#include <fontbake/markup.hpp>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

constexpr Rect kBox{8, 0, 1264, 720};

struct Scene {
  // Every fifth word is between the two tags.
  Scene(const std::string& open, const std::string& close) {
    std::istringstream words(Shuffled(kEnglish, 1, 6000));
    int count = 0;
    for (std::string word; words >> word; markup += ' ') {
      if (++count % 5 == 0) word.insert(0, open).append(close);
      markup += word;
    }
    parsed = Parse();
    Check(MeasureBox(font, kBox, parsed.text, parsed.Options()).rest == parsed.text.size(), "the whole text");
  }

  ColoredText Parse() const {
    Result<ColoredText> result = ParseMarkup(markup, {&bold});
    if (!result) Check(false, result.error().message);
    return *std::move(result);
  }

  void Draw(const ColoredText& text) {
    if (!Text(font, target).RenderBox(kBox, text.text, text.Options())) Check(false, "the box");
  }

  Layout LayOut() const { return {font, kBox, parsed.text, parsed.Options()}; }

  Font font = Baked("serif.fbf", {kSerif, "--size", "16"});
  Font bold = Baked("bold.fbf", {kSerif, "--size", "16", "--bold"});
  SurfaceTarget target{SharedScreen(kHd, PixelFormat::Xrgb8888)};
  std::string markup;
  ColoredText parsed;
};

using MakeScene = std::shared_ptr<Scene> (*)();

std::shared_ptr<Scene> Plain() { return std::make_shared<Scene>("", ""); }
std::shared_ptr<Scene> Colored() { return std::make_shared<Scene>("[color=#FF4040]", "[/color]"); }
std::shared_ptr<Scene> Mixed() { return std::make_shared<Scene>("[b][color=#FF4040]", "[/color][/b]"); }

Work PerCharacter(const Scene& scene, const std::function<void()>& run) {
  return {run, static_cast<double>(scene.parsed.text.size())};
}

Work DrawBox(MakeScene make) {
  const auto scene = make();
  return PerCharacter(*scene, [scene] { scene->Draw(scene->parsed); });
}

Work ParseAndDraw() {
  const auto scene = Mixed();
  return PerCharacter(*scene, [scene] { scene->Draw(scene->Parse()); });
}

Work ParseAndDrawInC() {
  const auto scene = Mixed();
  const auto load = [](const Font& font) {
    return std::shared_ptr<FontbakeFont>(fontbake_load_font(font.info().files[0].c_str(), nullptr), fontbake_free_font);
  };
  const auto font = load(scene->font), bold = load(scene->bold);
  const Surface screen = scene->target.surface();
  const std::shared_ptr<FontbakeTarget> target(
      fontbake_surface_target(screen.pixels, screen.width, screen.height, screen.pitch, FONTBAKE_XRGB8888),
      fontbake_free_target);
  const std::shared_ptr<FontbakeText> text(fontbake_text(font.get(), target.get()), fontbake_free_text);
  return PerCharacter(*scene, [scene, bold, target, text] {
    FontbakeMarkupFonts fonts{};
    fonts.bold = bold.get();
    FontbakeMarkup* const markup = fontbake_parse_markup(scene->markup.data(), scene->markup.size(), &fonts, nullptr);
    FontbakeBox box{};
    box.rect = {kBox.x, kBox.y, kBox.width, kBox.height};
    fontbake_use_markup(&box, markup);
    const FontbakeStatus status = fontbake_render_box_with(text.get(), &box, fontbake_markup_string(markup),
                                                           fontbake_markup_length(markup), nullptr);
    if (markup == nullptr || status != FONTBAKE_OK) Check(false, "the C interface");
    fontbake_free_markup(markup);
  });
}

Work MakeLayout() {
  const auto scene = Plain();
  return PerCharacter(*scene, [scene] { Check(scene->LayOut().character_count() > 0, "the layout"); });
}

Work DrawLayout() {
  const auto scene = Plain();
  return PerCharacter(*scene, [scene, layout = scene->LayOut()] {
    if (!layout.Draw(scene->target)) Check(false, "the layout");
  });
}

// The window on a log that is `times` times a hundred screens long.
Work DrawLongLayout(int times) {
  const auto scene = Plain();
  BoxOptions options;
  options.overflow = Overflow::Scroll;
  const Layout layout(scene->font, {8, 0, 400, 200}, Shuffled(kEnglish, 1, 60000 * times), options);
  return {[scene, layout] {
    if (!layout.Draw(scene->target, {0, -layout.fit().bounds.height / 2})) Check(false, "the layout");
  }};
}

}  // namespace

void AddRichText(std::vector<Comparison>& all) {
  const auto add = [&all](const std::string& name, double goal, const std::function<Work()>& ours) {
    all.push_back({name, "character", Within(goal), ours, {{"the plain box", [] { return DrawBox(Plain); }}}});
  };
  add("box with colour spans", 1.5, [] { return DrawBox(Colored); });
  add("box with colour and font spans", 2.5, [] { return DrawBox(Mixed); });
  add("box from markup, parsed each time", 3, ParseAndDraw);
  add("box from markup, through the C interface", 3, ParseAndDrawInC);
  add("make a Layout", 4, MakeLayout);
  add("draw a Layout", 1.25, DrawLayout);
  all.push_back({"draw a window on a Layout of 1,000 screens",
                 "call",
                 Within(2),
                 [] { return DrawLongLayout(10); },
                 {{"of 100 screens", [] { return DrawLongLayout(1); }}}});
}

}  // namespace fontbake::bench
