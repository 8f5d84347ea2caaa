// Each mistake that a newcomer makes from C must work as it was meant, or get a message that names it.
#include <string>

#include "owned.hpp"

namespace fontbake::test {
namespace {

void CheckHas(const std::string& message, const char* part) { CHECK_MESSAGE(message.contains(part), message); }

struct Newcomer {
  FontbakeStatus Draw() const { return fontbake_render(text.get(), 0, 0, "abc"); }
  FontbakeStatus Draw(const FontbakeBox& box) const {
    return fontbake_render_box_with(text.get(), &box, "abc", 3, nullptr);
  }
  void Expect(FontbakeStatus wanted, FontbakeStatus status, const char* cause) const {
    CHECK(status == wanted);
    CheckHas(fontbake_explain(target, status), cause);
  }

  Random random{1};
  FontbakeFont font{RandomFont(random)};
  TwinScreens screens;
  FontbakeTarget* target = screens.c_target.get();
  std::unique_ptr<FontbakeText, FreeHandle> text = Own(fontbake_text(&font, target));
};

TEST_CASE_FIXTURE(Newcomer, "an unusable target names its cause") {
  void* const pixels = screens.from_c.bytes.data();
  const auto expect = [&](void* top, int width, int pitch, int format, const char* cause) {
    REQUIRE(fontbake_set_surface(target, top, width, 20, pitch, format) == FONTBAKE_OK);
    Expect(FONTBAKE_BAD_TARGET, Draw(), cause);
  };
  expect(nullptr, 40, 160, FONTBAKE_XRGB8888, "null");
  expect(pixels, -1, 160, FONTBAKE_XRGB8888, "negative");
  expect(pixels, 40, 40, FONTBAKE_XRGB8888, "in bytes");
  expect(pixels, 40, 1 << 18, FONTBAKE_XRGB8888, "256 KiB");
  expect(pixels, 40, 160, 8, "pixel format");
  expect(pixels, 40, 40, FONTBAKE_INDEXED8, "needs a palette or an index");
  const FontbakeColor entry{};
  const std::uint8_t reserved = 1;
  fontbake_set_palette_reserved(target, &entry, 1, &reserved);
  Expect(FONTBAKE_BAD_TARGET, Draw(), "reserved");
  Expect(FONTBAKE_BAD_TARGET, fontbake_reset_transform(target), "another kind");
  Expect(FONTBAKE_BAD_BRACKET, fontbake_end(target), "without");
  Expect(FONTBAKE_OK, fontbake_set_index(target, 1), "no error");
  CheckHas(fontbake_explain(nullptr, fontbake_begin(nullptr)), "NULL");
}

TEST_CASE_FIXTURE(Newcomer, "an unusable style or box names its cause") {
  FontbakeBox box{};
  box.rect = {0, 0, 100, 40};
  box.overflow = 9;
  Expect(FONTBAKE_BAD_STYLE, Draw(box), "overflow");
  box.overflow = 0;
  const FontbakeColorSpan spans[] = {{2, 3, {}}, {0, 1, {}}};
  box.color_spans = spans;
  box.color_span_count = 2;
  Expect(FONTBAKE_BAD_STYLE, Draw(box), "spans");
  Expect(FONTBAKE_BAD_STYLE, fontbake_set_direction(text.get(), 9), "direction");
  const auto layout = Own(fontbake_layout(text.get(), &box, "abc", 3));
  Expect(FONTBAKE_BAD_STYLE, fontbake_layout_draw(layout.get(), target, 0, 0, 3), "spans");

  const FontbakeStyle good = fontbake_style(text.get());
  const auto expect = [&](int FontbakeStyle::* field, const char* cause) {
    FontbakeStyle style = good;
    style.*field = 1 << 20;
    fontbake_set_style(text.get(), &style);
    Expect(FONTBAKE_BAD_STYLE, Draw(), cause);
  };
  expect(&FontbakeStyle::scale_y, "scale");
  expect(&FontbakeStyle::tab_width, "tab width");
  expect(&FontbakeStyle::shadow_x, "shadow");
}

TEST_CASE_FIXTURE(Newcomer, "a style needs only a colour, and `reveal` needs no flag") {
  FontbakeStyle style{};
  style.color = {255, 255, 255, 255};
  fontbake_set_style(text.get(), &style);
  FontbakeBox box{};
  box.rect = {0, 0, 100, 40};
  box.reveal = 1;
  CHECK(Draw(box) == FONTBAKE_OK);
  CHECK(Text(font.font, screens.cpp_target).Render(0, 0, "a"));
  screens.CheckAlike();
}

TEST_CASE("a file that is not for this load call gets advice") {
  const std::string bytes(300, 'x');
  const auto message = [&](decltype(fontbake_open_font)* open, const char* name) {
    const FontbakeFile file{name, bytes.data(), bytes.size()};
    FontbakeSource source{};
    source.files = &file;
    source.file_count = 1;
    FontbakeFont* font = nullptr;
    FontbakeError error;
    CHECK(open(&source, &font, &error) == FONTBAKE_BAD_DATA);
    return std::string(error.message);
  };
  for (const auto open :
       {fontbake_open_font, fontbake_open_classic_pair, fontbake_open_bmfont, fontbake_open_bff, fontbake_open_fbf}) {
    CheckHas(message(open, "Serif.TTF"), "bake it");
    CheckHas(message(open, "hud.dat"), "load the image");
  }
  CheckHas(message(fontbake_open_fbf, "ui.fnt"), "fontbake_load_font");
  CheckHas(message(fontbake_open_classic_pair, "ui.fbf"), "fontbake_load_font");
  CHECK(message(fontbake_open_fbf, "ui.fbf").find("fontbake_load_font") == std::string::npos);
  CHECK(message(fontbake_open_font, "ui.png").find("fontbake_load_font") == std::string::npos);
}

TEST_CASE("a tag without its font names the font") {
  FontbakeError error;
  CHECK(fontbake_parse_markup("a[b]b", FONTBAKE_TERMINATED, nullptr, &error) == nullptr);
  CheckHas(error.message, "byte 1 needs a bold font");
  CHECK(fontbake_parse_markup("[i]b", FONTBAKE_TERMINATED, nullptr, &error) == nullptr);
  CheckHas(error.message, "an italic font");
}

#ifdef FONTBAKE_PS2
TEST_CASE("a byte address in place of the first page is named") {
  alignas(16) char memory[512];
  const auto target = Own(fontbake_ps2_target(memory, sizeof memory, 280 * 8192, nullptr));
  CheckHas(fontbake_explain(target.get(), fontbake_begin(target.get())), "byte address");
  CheckHas(fontbake_ps2_error_message(target.get()), "byte address");
}
#endif

}  // namespace
}  // namespace fontbake::test
