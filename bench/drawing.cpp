#include <cstdio>
#include <memory>
#include <random>

#include <fontbake/fontbake.h>
#include <fontbake/utf8.hpp>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

Font ClassicSerif(int size) { return Baked("serif.bmp", {kSerif, "--size", std::to_string(size)}); }

std::shared_ptr<SurfaceTarget> MakeTarget(Size screen, PixelFormat format) {
  auto target = std::make_shared<SurfaceTarget>(SharedScreen(screen, format));
  if (format != PixelFormat::Indexed8) return target;
  std::vector<Color> palette(256);  // SDL's RGB332.
  for (int i = 0; i < 256; ++i) palette[i] = {(i >> 5) * 255 / 7, (i >> 2 & 7) * 255 / 7, (i & 3) * 85};
  target->SetPalette(palette.data(), 256);
  return target;
}

Work DrawOnSurface(const Workload& workload, PixelFormat format) {
  return {[workload, target = MakeTarget(workload.screen, format)] { workload.Draw(*target); }, workload.GlyphCount()};
}

using MakeWorkload = std::function<Workload()>;

Comparison Drawing(const std::string& name, Goal goal, PixelFormat format, const MakeWorkload& workload) {
  Comparison comparison{name,
                        "glyph",
                        goal,
                        [=] { return DrawOnSurface(workload(), format); },
                        {{"SDL2", [=] { return DrawWithSdl(workload(), format); }}}};
  if (format != PixelFormat::Indexed8)
    comparison.peers.push_back({"pixman", [=] { return DrawWithPixman(workload(), format); }});
  return comparison;
}

void AddHeadlines(std::vector<Comparison>& all) {
  for (const PixelFormat format : {PixelFormat::Xrgb8888, PixelFormat::Rgb565}) {
    const bool wide = format == PixelFormat::Xrgb8888;
    const Size screen = wide ? kHd : kVga;
    for (const int size : {16, 48}) {
      const std::string name = (wide ? "32-bit, " : "RGB565, ") + std::to_string(size) + " px ";
      const Goal goal = TimesFaster(wide ? (size == 16 ? 6.5 : 6) : (size == 16 ? 8.5 : 6));
      all.push_back(Drawing(name + "HUD", goal, format, [=] { return Hud(ClassicSerif(size), screen, Tinted()); }));
      all.push_back(Drawing(name + "page", goal, format, [=] { return Page(ClassicSerif(size), screen, Tinted()); }));
    }
  }
}

// Phrases of 1,500 different ideographs, the first ones the commonest, as in real text.
std::string CjkProse() {
  std::mt19937 random(1);
  std::string prose;
  for (int i = 1; i <= 6000; ++i) {
    AppendUtf8(prose, 0x4E00 + 13 * (random() % (1 + random() % 1500)));
    if (i % 6 == 0) prose += ' ';
  }
  return prose;
}

void AddPackedFonts(std::vector<Comparison>& all) {
  const auto add = [&all](const std::string& name, const MakeWorkload& workload) {
    all.push_back(Drawing(name, TimesFaster(3.5), PixelFormat::Xrgb8888, workload));
  };
  add("kerned Latin page", [] { return Page(Baked("serif.fnt", {kSerif, "--size", "16"}), kHd, Tinted()); });
  for (const char* size : {"16", "32"}) {
    add(std::string("CJK page, ") + size + " px", [=] {
      return Page(Baked("cjk.fnt", {kCjk, "--size", size, "--chars", "U+4E00-U+9C22"}), kHd, Tinted(), CjkProse());
    });
  }
}

void AddEffects(std::vector<Comparison>& all) {
  for (const char* size : {"16", "48"}) {
    const auto add = [&all, size](const std::string& name, Arguments effects) {
      effects.insert(effects.begin(), {kSerif, "--size", size});
      all.push_back(Drawing(name + " page, " + size + " px", TimesFaster(2), PixelFormat::Xrgb8888,
                            [=] { return Page(Baked("effects.fnt", effects), kHd, Tinted()); }));
    };
    add("outlined", {"--outline", "2"});
    add("RGBA", {"--color", "FF8020"});
  }
}

Workload SerifPage(const std::function<void(Style&)>& change = {}) {
  Style style = Tinted();
  if (change) change(style);
  return Page(ClassicSerif(16), kHd, style);
}

Workload SerifHud() { return Hud(ClassicSerif(16), kHd, Tinted()); }

Workload SingleCharacters() {
  Workload workload = SerifHud();
  for (Frame& frame : workload.frames) {
    for (Label& label : frame) label.text.erase(0, label.text.size() - 1);
  }
  return workload;
}

// A page behind a window of 200 x 100.
Workload MostlyClipped() {
  Workload workload = SerifPage();
  workload.screen = {200, 100};
  for (Frame& frame : workload.frames) frame[0].at = {-500, -300};
  return workload;
}

void AddOtherCases(std::vector<Comparison>& all) {
  const auto add = [&all](const std::string& name, const MakeWorkload& workload,
                          PixelFormat format = PixelFormat::Xrgb8888,
                          double goal = 2) { all.push_back(Drawing(name, TimesFaster(goal), format, workload)); };
  add("8 px page", [] { return Page(ClassicSerif(8), kHd, Tinted()); });
  add("128 px page", [] { return Page(ClassicSerif(128), kHd, Tinted()); });
  add("monospaced page, unsmoothed", [] { return Page(Baked("mono.bmp", {kMono, "--no-smoothing"}), kHd, Tinted()); });
  add("Cyrillic page", [] {
    return Page(Baked("cyrillic.bmp", {kSerif, "--size", "16", "--codepage", "cp1251"}), kHd, Tinted(), kRussian);
  });
  add("translucent page", [] { return SerifPage([](Style& style) { style.color.a = 150; }); });
  add("double-height page", [] { return SerifPage([](Style& style) { style.scale_y = 2; }); });
  for (const int scale : {2, 3}) {
    add("page at scale " + std::to_string(scale),
        [=] { return SerifPage([=](Style& style) { style.scale_x = style.scale_y = scale; }); });
  }
  add("one-character strings", SingleCharacters, PixelFormat::Xrgb8888, 2.5);
  add("page that is 98% clipped", MostlyClipped, PixelFormat::Xrgb8888, 2.5);
  add("Rgb888 page", [] { return SerifPage(); }, PixelFormat::Rgb888);
  add("Indexed8 page, smoothed", [] { return SerifPage(); }, PixelFormat::Indexed8);
  const auto small_page = [](PixelFormat format) {
    return [format] { return DrawOnSurface(Page(ClassicSerif(16), kVga, Tinted()), format); };
  };
  all.push_back({"Indexed8 page, smoothed, compared with RGB565",
                 "glyph",
                 Within(4),
                 small_page(PixelFormat::Indexed8),
                 {{"our RGB565 page", small_page(PixelFormat::Rgb565)}}});

  Comparison fresh = Drawing("HUD, with a new target each frame", TimesFaster(2), PixelFormat::Xrgb8888, SerifHud);
  fresh.ours = [] {
    const Workload hud = SerifHud();
    return Work{[hud] {
                  for (const Frame& frame : hud.frames) hud.Draw(*MakeTarget(hud.screen, PixelFormat::Xrgb8888), frame);
                },
                hud.GlyphCount()};
  };
  all.push_back(fresh);
}

// Eight fonts, each in its own colour, taking turns label by label. The peers draw them one font after the other.
void AddManyFonts(std::vector<Comparison>& all) {
  const auto huds = [] {
    std::vector<Workload> each;
    for (int i = 0; i < 8; ++i) {
      Style style;
      style.color = {255 - 20 * i, 100 + 20 * i, 90};
      Workload& hud = each.emplace_back(Hud(ClassicSerif(12 + 2 * i), kHd, style));
      for (Frame& frame : hud.frames) frame = {frame[i], frame[8 + i], frame[16 + i], frame[24 + i], frame[32 + i]};
    }
    return each;
  };
  const auto ours = [huds] {
    const std::vector<Workload> each = huds();
    double glyphs = 0;
    for (const Workload& hud : each) glyphs += hud.GlyphCount();
    return Work{[each, target = MakeTarget(kHd, PixelFormat::Xrgb8888)] {
                  for (std::size_t frame = 0; frame < each[0].frames.size(); ++frame) {
                    for (int i = 0; i < 40; ++i) {
                      const Workload& hud = each[i % 8];
                      const Label& label = hud.frames[frame][i / 8];
                      Text(hud.font, *target, hud.style).Render(label.at.x, label.at.y, label.text);
                    }
                  }
                },
                glyphs};
  };
  const auto pixman = [huds] {
    Work sum{[] {}, 0};
    for (const Workload& hud : huds()) {
      const Work one = DrawWithPixman(hud, PixelFormat::Xrgb8888);
      sum = {[sum, one] { sum.run(), one.run(); }, sum.units + one.units};
    }
    return sum;
  };
  all.push_back({"HUD in eight fonts and colours", "glyph", TimesFaster(2), ours, {{"pixman", pixman}}});
}

void AddCInterface(std::vector<Comparison>& all) {
  Comparison comparison = Drawing("HUD through the C interface", TimesFaster(2), PixelFormat::Xrgb8888, SerifHud);
  comparison.ours = [] {
    const Workload hud = SerifHud();
    const Surface screen = SharedScreen(hud.screen, PixelFormat::Xrgb8888);
    const std::shared_ptr<FontbakeFont> font(fontbake_load_font(hud.font.info().files[0].c_str(), nullptr),
                                             fontbake_free_font);
    const std::shared_ptr<FontbakeTarget> target(
        fontbake_surface_target(screen.pixels, screen.width, screen.height, screen.pitch, FONTBAKE_XRGB8888),
        fontbake_free_target);
    const std::shared_ptr<FontbakeText> text(fontbake_text(font.get(), target.get()), fontbake_free_text);
    return Work{[hud, target, text] {
                  for (const Frame& frame : hud.frames) {
                    fontbake_begin(target.get());
                    for (const Label& label : frame)
                      fontbake_render(text.get(), label.at.x, label.at.y, label.text.c_str());
                    if (fontbake_end(target.get()) != 0) Check(false, "the C interface");
                  }
                },
                hud.GlyphCount()};
  };
  all.push_back(comparison);
}

// Each line of a wrapped page as a label of its own.
Workload AsLines(Workload page) {
  for (Frame& frame : page.frames) {
    const Label whole = std::exchange(frame, {})[0];
    BoxOptions options{whole.align};
    for (int y = 0; options.start < whole.text.size(); y += page.font.line_height()) {
      const BoxFit fit = MeasureBox(page.font, {whole.at.x, y, whole.box.width, 1}, whole.text, options);
      frame.push_back({{fit.bounds.x, y}, whole.text.substr(options.start, fit.rest - options.start)});
      options.start = fit.rest;
    }
  }
  return page;
}

void AddBoxes(std::vector<Comparison>& all) {
  const auto page = [] {
    return WrappedPage(Baked("serif.fnt", {kSerif, "--size", "16"}), kHd, Tinted(), Align::Center);
  };
  all.push_back(
      {"wrapped, centred page",
       "glyph",
       Within(1.25),
       [=] { return DrawOnSurface(page(), PixelFormat::Xrgb8888); },
       {{"its lines through Render", [=] { return DrawOnSurface(AsLines(page()), PixelFormat::Xrgb8888); }}}});
}

void AddPrintf(std::vector<Comparison>& all) {
  const auto hud = [](void (*draw)(Text&, Point, int)) {
    return [draw] {
      return Work{[draw, font = ClassicSerif(16), target = MakeTarget(kHd, PixelFormat::Xrgb8888)] {
                    Text text(font, *target);
                    for (int i = 0; i < 640; ++i) draw(text, {8 + i % 4 * 320, 4 + i / 4 % 10 * 72}, i * 7919 % 100000);
                  },
                  640};
    };
  };
  const auto by_hand = [](Text& text, Point at, int score) {
    char buffer[64];
    const int length = std::snprintf(buffer, sizeof buffer, "Score %d", score);
    text.Render(at.x, at.y, {buffer, static_cast<std::size_t>(length)});
  };
  all.push_back({"printf",
                 "call",
                 Within(1.05),
                 hud([](Text& text, Point at, int score) { text.printf(at.x, at.y, "Score %d", score); }),
                 {{"snprintf and Render", hud(by_hand)}}});
}

}  // namespace

void AddDrawing(std::vector<Comparison>& all) {
  AddHeadlines(all);
  AddPackedFonts(all);
  AddBoxes(all);
  AddEffects(all);
  AddOtherCases(all);
  AddManyFonts(all);
  AddCInterface(all);
  AddPrintf(all);
}

}  // namespace fontbake::bench
