// This small game runs in a window that you can resize. Type a name, click to hit, and press Enter to leave.
// Usage: opengl_example [gl|gles3|gles2]
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include <SDL.h>
#include <SDL_opengl.h>

#include <fontbake/layout.hpp>
#include <fontbake/markup.hpp>
#include <fontbake/text.hpp>

#include "gl_text.hpp"

namespace {

using fontbake::Color;
using fontbake::Font;
using fontbake::Rect;
using fontbake::Transform;
using fontbake::Vector;

// The game lays everything out on a screen of this size. One transform fits that screen into the window, so that
// text wraps the same in every window.
constexpr Rect kScreen{0, 0, 960, 540};
constexpr Rect kDialogue{40, 330, 880, 120};
constexpr Rect kNameField{150, 478, 330, 38};
constexpr Color kGold{255, 208, 64}, kRed{255, 96, 80}, kPanel{16, 20, 36};
constexpr float kHitSeconds = 1.6F;

// U+E000 is the button's icon. CMakeLists.txt bakes it into the font.
constexpr char kStory[] =
    "The ferry left at dawn with the [color=#FFD040][b]golden hen[/b][/color] on board, and nobody told the captain "
    "that the northern channel was closed. Press \xEE\x80\x80 to follow it before the fog comes down.";

struct Hit {
  Vector place;
  int damage;
  float time;
};

class Game {
 public:
  Game(GlText& gl, const Font& font, const fontbake::ColoredText& story)
      : gl_(gl),
        font_(font),
        dialogue_(font, kDialogue, story.text, story.Options()),
        title_(font, {0, 0, 300, 40}, "Harbour Town", {}, Outlined(kGold)),
        field_(LayOutName()) {}

  const std::string& name() const { return name_; }

  void Resize(fontbake::Size pixels, int width_in_points) {
    window_ = pixels;
    pixels_per_point_ = static_cast<float>(pixels.width) / width_in_points;
    const float scale = std::min(1.0F * pixels.width / kScreen.width, 1.0F * pixels.height / kScreen.height);
    view_ = Transform().Move(-kScreen.width / 2.0F, -kScreen.height / 2.0F).Scale(scale);
    view_ = view_.Move(pixels.width / 2.0F, pixels.height / 2.0F);
  }

  void Handle(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) Replace(caret_, caret_, event.text.text);
    if (event.type == SDL_MOUSEBUTTONDOWN) {
      AddHit({(event.button.x * pixels_per_point_ - view_.dx) / view_.xx,
              (event.button.y * pixels_per_point_ - view_.dy) / view_.yy});
    }
    if (event.type != SDL_KEYDOWN) return;
    if (event.key.keysym.sym == SDLK_LEFT) caret_ = field_.PreviousCaret(caret_);
    if (event.key.keysym.sym == SDLK_RIGHT) caret_ = field_.NextCaret(caret_);
    if (event.key.keysym.sym == SDLK_BACKSPACE) Replace(field_.PreviousCaret(caret_), caret_, "");
  }

  void Update(float seconds) {
    time_ = seconds;
    while (!hits_.empty() && time_ - hits_.front().time > kHitSeconds) hits_.erase(hits_.begin());
    if (hits_.empty() || time_ - hits_.back().time > 0.3F) AddHit({480.0F + score_ * 37 % 400, 270});
    scroll_ = field_.ScrollTo(caret_, scroll_);
  }

  // The target remembers the first error of a frame, so only End's result needs a check.
  fontbake::DrawResult Draw() {
    glViewport(0, 0, window_.width, window_.height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    Fill(kScreen, {52, 78, 120});
    Fill({kDialogue.x - 16, kDialogue.y - 10, kDialogue.width + 32, kDialogue.height + 14}, kPanel);
    Fill({kNameField.x - 8, kNameField.y - 2, kNameField.width + 16, kNameField.height + 4}, kPanel);
    const Rect caret = field_.CaretAt(caret_, scroll_);
    Fill({caret.x, caret.y + 2, 2, caret.height - 4}, kGold);

    const int draw_calls = gl_.draw_calls();
    gl_.Begin(window_);
    DrawHud(draw_calls);
    DrawTitle();
    DrawHits();
    gl_.target().SetTransform(view_);
    field_.Draw(gl_.target(), scroll_);
    dialogue_.Draw(gl_.target());
    return gl_.End();
  }

 private:
  static fontbake::Style Outlined(Color color) {
    fontbake::Style style;
    style.color = color;
    style.outline_width = 2;
    style.shadow_color = {0, 0, 0, 96};
    style.shadow_offset = {2, 2};
    return style;
  }

  void DrawHud(int draw_calls) {
    fontbake::Text text(font_, gl_.target());
    text.style().shadow_color = {0, 0, 0};
    gl_.target().SetTransform(view_);
    text.printf(24, 16, "Score %d", score_);
    text.Render(40, kNameField.y, "Name");
    gl_.target().SetTransform(Transform().Scale(0.5F).Move(840, 20).Then(view_));
    text.printf(0, 0, "%d draw calls", draw_calls);
  }

  // The whole label is turned, and each letter also rocks by itself.
  void DrawTitle() {
    title_.Animate([this](fontbake::GlyphPose& pose, fontbake::GlyphOrigin origin) {
      const float wave = std::sin(3 * time_ + 0.6F * static_cast<float>(origin.character));
      pose.transform = Transform().Turn(0.08F * wave).Move(0, 1.5F * wave);
    });
    gl_.target().SetTransform(Transform().Scale(2.2F).Turn(-0.3F).Move(24, 190).Then(view_));
    title_.Draw(gl_.target());
  }

  // Each number has its own transform, and all of them are in one draw call.
  void DrawHits() {
    fontbake::Text text(font_, gl_.target(), Outlined(kRed));
    for (const Hit& hit : hits_) {
      const float age = (time_ - hit.time) / kHitSeconds;
      const float spin = hit.damage % 2 == 0 ? 0.5F : -0.5F;
      const Transform pose = Transform().Scale(0.8F + 2 * age).Turn(spin * age);
      gl_.target().SetTransform(pose.Move(hit.place.x, hit.place.y - 170 * age).Then(view_));
      text.style().color = {kRed.r, kRed.g, kRed.b, static_cast<int>(700 * (1 - age))};
      text.printfc(0, 0, "%d", hit.damage);
    }
  }

  void AddHit(Vector place) {
    hits_.push_back({place, 17 + score_ * 31 % 283, time_});
    score_ += hits_.back().damage;
  }

  fontbake::Layout LayOutName() const {
    fontbake::BoxOptions options;
    options.overflow = fontbake::Overflow::Scroll;
    options.wrap = false;
    return {font_, kNameField, name_, options};
  }

  void Replace(std::size_t from, std::size_t to, std::string_view text) {
    name_.replace(from, to - from, text);
    caret_ = from + text.size();
    field_ = LayOutName();
  }

  // A real game has sprites for its panels. This one clears a part of the window.
  void Fill(const Rect& rect, Color color) const {
    const Vector corner = view_.Apply({static_cast<float>(rect.x), static_cast<float>(rect.bottom())});
    const auto whole = [](float pixels) { return static_cast<int>(std::lround(pixels)); };
    glEnable(GL_SCISSOR_TEST);
    glScissor(whole(corner.x), window_.height - whole(corner.y), std::max(1, whole(rect.width * view_.xx)),
              whole(rect.height * view_.yy));
    glClearColor(color.r / 255.0F, color.g / 255.0F, color.b / 255.0F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
  }

  GlText& gl_;
  Font font_;
  std::string name_ = "Ash";
  std::size_t caret_ = name_.size();
  fontbake::Point scroll_;
  fontbake::Layout dialogue_, title_, field_;
  std::vector<Hit> hits_;
  int score_ = 0;
  float time_ = 0;
  fontbake::Size window_;
  float pixels_per_point_ = 1;
  Transform view_;
};

int Fail(const char* message) {
  std::fprintf(stderr, "%s\n", message);
  return 1;
}

int Play(SDL_Window* window, fontbake::ShaderLanguage language) {
  char* base_path = SDL_GetBasePath();
  const std::string folder = base_path != nullptr ? base_path : "";
  SDL_free(base_path);
  const auto font = fontbake::LoadFont(folder + "serif.fbf");
  if (!font) return Fail(font.error().message.c_str());
  const auto bold = fontbake::LoadFont(folder + "bold.fbf");
  if (!bold) return Fail(bold.error().message.c_str());
  fontbake::MarkupFonts fonts;
  fonts.bold = &*bold;
  const auto story = fontbake::ParseMarkup(kStory, fonts);
  if (!story) return Fail(story.error().message.c_str());

  GlText gl(language);
  if (!gl.error().empty()) return Fail(gl.error().c_str());
  gl.Upload(*font);
  gl.Upload(*bold);

  Game game(gl, *font, *story);
  for (;;) {
    fontbake::Size pixels, points;
    SDL_GL_GetDrawableSize(window, &pixels.width, &pixels.height);
    SDL_GetWindowSize(window, &points.width, &points.height);
    game.Resize(pixels, points.width);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT || (event.type == SDL_KEYUP && event.key.keysym.sym == SDLK_RETURN)) {
        std::printf("Goodbye, %s.\n", game.name().c_str());
        return 0;
      }
      game.Handle(event);
    }
    game.Update(static_cast<float>(SDL_GetTicks()) / 1000);
    if (const auto result = game.Draw(); !result)
      return Fail(gl.error().empty() ? result.message() : gl.error().c_str());
    SDL_GL_SwapWindow(window);
    SDL_Delay(10);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view api = argc > 1 ? argv[1] : "gl";
  if (api != "gl" && api != "gles3" && api != "gles2") return Fail("usage: opengl_example [gl|gles3|gles2]");
  using fontbake::ShaderLanguage;
  const ShaderLanguage language = api == "gl"      ? ShaderLanguage::Glsl330
                                  : api == "gles3" ? ShaderLanguage::GlslEs300
                                                   : ShaderLanguage::GlslEs100;

  if (SDL_Init(SDL_INIT_VIDEO) != 0) return Fail(SDL_GetError());
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      api == "gl" ? SDL_GL_CONTEXT_PROFILE_CORE : SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, api == "gles2" ? 2 : 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, api == "gl" ? 3 : 0);
  SDL_Window* window =
      SDL_CreateWindow("Harbour Town", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, kScreen.width, kScreen.height,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) return Fail(SDL_GetError());
  SDL_GL_SetSwapInterval(1);
  const int status = Play(window, language);
  SDL_Quit();
  return status;
}
