#include <fstream>
#include <memory>
#include <random>

#include <hb.h>
#include <pango/pangocairo.h>

#include <fontbake/shaper.hpp>

#include "peers.hpp"
#include "programs.hpp"
#include "suites.hpp"

namespace fontbake::bench {
namespace {

constexpr Size kScreen{1280, 720};
constexpr int kSize = 16;

struct Language {
  std::string name, family, prose;
};

const Language kLanguages[] = {
    {"Arabic", "Arabic",
     "غادرت السفينة عند الفجر، وعلى متنها أربعون راكبا وصندوق من الدجاج. لم يخبر أحد القبطان بأن الممر الشمالي مغلق، "
     "فتابع طريقه المعتاد حتى نزل الضباب. وعند الظهر سمعوا الأجراس من الجانبين. سألت فتاة ترتدي معطفا أصفر إن كان "
     "أحد قد أحضر خريطة، فقال الطباخ إن لديه واحدة لكنها لبلد آخر."},
    {"Hindi", "Devanagari",
     "नाव सुबह चालीस यात्रियों और मुर्गियों के एक बक्से के साथ निकली। किसी ने कप्तान को नहीं बताया कि उत्तरी रास्ता बंद है, "
     "इसलिए वह कोहरा छाने तक अपने पुराने मार्ग पर चलता रहा। दोपहर तक उन्हें दोनों ओर से घंटियाँ सुनाई देने लगीं। पीले "
     "कोट वाली लड़की ने पूछा कि क्या कोई नक्शा लाया है।"}};

std::string NotoSans(const std::string& family) {
  return "/usr/share/fonts/truetype/noto/NotoSans" + family + "-Regular.ttf";
}

Font BakedFor(const std::string& family, const std::string& prose) {
  const std::string text = ScratchPath("prose.txt");
  std::ofstream(text) << prose;
  return Baked("shaped" + family + ".fbf", {NotoSans(""), "--fallback", NotoSans(family), "--size",
                                            std::to_string(kSize), "--chars", "32-126", "--chars-from", text});
}

// Far more than a shaper's cache holds, so that each string is new to it whenever it comes round.
std::vector<std::string> ManyStrings(const Language& language) {
  std::vector<std::string> strings(3000);
  for (unsigned seed = 0; seed < strings.size(); ++seed) strings[seed] = Shuffled(language.prose, seed, 70);
  return strings;
}

Work MeasureNewText(const Language& language) {
  const std::vector<std::string> strings = ManyStrings(language);
  return {[strings, font = BakedFor(language.family, language.prose), shaper = std::make_shared<Shaper>()] {
            Style style;
            style.shaper = shaper.get();
            for (const std::string& string : strings) {
              if (Measure(font, string, style).width == 0) Check(false, "shaping");
            }
          },
          static_cast<double>(strings.size())};
}

Work ShapeWithHarfBuzz(const Language& language) {
  hb_blob_t* const blob = hb_blob_create_from_file(NotoSans(language.family).c_str());
  hb_face_t* const face = hb_face_create(blob, 0);
  Check(hb_face_get_glyph_count(face) > 0, "opening a font of fonts-noto-core");
  const std::shared_ptr<hb_font_t> font(hb_font_create(face), hb_font_destroy);
  hb_face_destroy(face);
  hb_blob_destroy(blob);
  hb_font_set_scale(font.get(), 64 * kSize, 64 * kSize);
  const std::shared_ptr<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
  const std::vector<std::string> strings = ManyStrings(language);
  return {[=] {
            for (const std::string& string : strings) {
              hb_buffer_clear_contents(buffer.get());
              hb_buffer_add_utf8(buffer.get(), string.data(), static_cast<int>(string.size()), 0, -1);
              hb_buffer_guess_segment_properties(buffer.get());
              hb_shape(font.get(), buffer.get(), nullptr, 0);
            }
          },
          static_cast<double>(strings.size())};
}

enum class Scene : std::uint8_t { Hud, Page };

// A HUD is 40 words with numbers, and a page is one paragraph that RenderBox wraps. Each is the same in every frame.
Workload MakeScene(Scene scene, const std::string& family, const std::string& prose, Shaper& shaper) {
  Style style;
  style.color = {255, 220, 90};
  style.shaper = &shaper;
  Workload workload{BakedFor(family, prose), style, kScreen, std::vector<Frame>(1)};
  Frame& frame = workload.frames[0];
  if (scene == Scene::Hud) {
    std::mt19937 random(1);
    for (int i = 0; i < 40; ++i) {
      frame.push_back(
          {{8 + i % 4 * 320, 4 + i / 4 * 72}, Shuffled(prose, i, 0) + " " + std::to_string(random() % 100000)});
    }
    return workload;
  }
  const Rect box{8, 0, kScreen.width - 16, kScreen.height};
  std::string text = Shuffled(prose, 0, 30000);
  text.resize(MeasureBox(workload.font, box, text, {}, style).rest);
  frame.push_back({{box.x, box.y}, text, {box.width, box.height}, Align::Start});
  return workload;
}

Work DrawScene(Scene scene, const std::string& family, const std::string& prose) {
  const auto shaper = std::make_shared<Shaper>();
  const Workload workload = MakeScene(scene, family, prose, *shaper);
  const auto target = std::make_shared<SurfaceTarget>(SharedScreen(kScreen, PixelFormat::Xrgb8888));
  return {[workload, shaper, target] { workload.Draw(*target); }, workload.GlyphCount()};
}

Work DrawWithPango(Scene scene, const Language& language) {
  Shaper shaper;
  const Workload workload = MakeScene(scene, language.family, language.prose, shaper);
  const Surface screen = SharedScreen(kScreen, PixelFormat::Xrgb8888);
  cairo_surface_t* const surface =
      cairo_image_surface_create_for_data(static_cast<unsigned char*>(screen.pixels), CAIRO_FORMAT_RGB24, screen.width,
                                          screen.height, static_cast<int>(screen.pitch));
  const std::shared_ptr<cairo_t> cairo(cairo_create(surface), cairo_destroy);
  cairo_surface_destroy(surface);
  cairo_set_source_rgb(cairo.get(), 1, 0.86, 0.35);
  const std::shared_ptr<PangoLayout> layout(pango_cairo_create_layout(cairo.get()), g_object_unref);
  const std::string name = "Noto Sans, Noto Sans " + language.family + " " + std::to_string(kSize) + "px";
  PangoFontDescription* const description = pango_font_description_from_string(name.c_str());
  pango_layout_set_font_description(layout.get(), description);
  pango_font_description_free(description);
  return {[frame = workload.frames[0], cairo, layout] {
            for (const Label& label : frame) {
              pango_layout_set_width(layout.get(), label.box.width == 0 ? -1 : label.box.width * PANGO_SCALE);
              pango_layout_set_text(layout.get(), label.text.data(), static_cast<int>(label.text.size()));
              cairo_move_to(cairo.get(), label.at.x, label.at.y);
              pango_cairo_show_layout(cairo.get(), layout.get());
            }
          },
          workload.GlyphCount()};
}

}  // namespace

void AddShaping(std::vector<Comparison>& all) {
  for (const Language& language : kLanguages) {
    all.push_back({"shaped " + language.name + ", not seen before",
                   "string",
                   Within(1.4),
                   [&] { return MeasureNewText(language); },
                   {{"hb_shape", [&] { return ShapeWithHarfBuzz(language); }}}});
    for (const Scene scene : {Scene::Hud, Scene::Page}) {
      const std::string name = "shaped " + language.name + (scene == Scene::Hud ? " HUD" : " page");
      const auto ours = [&, scene] { return DrawScene(scene, language.family, language.prose); };
      all.push_back(
          {name, "glyph", Within(1.5), ours, {{"plain Latin", [=] { return DrawScene(scene, "", kEnglish); }}}});
      all.push_back({name + ", compared with Pango", "glyph", TimesFaster(10), ours, {{"Pango with Cairo", [&, scene] {
                                                                                         return DrawWithPango(scene,
                                                                                                              language);
                                                                                       }}}});
    }
  }
}

}  // namespace fontbake::bench
