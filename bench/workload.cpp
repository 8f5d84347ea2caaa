#include "workload.hpp"

#include <iterator>
#include <random>
#include <sstream>

#include "comparison.hpp"
#include "tests/support/recorder.hpp"

namespace fontbake::bench {

const char* const kEnglish =
    "The ferry left at dawn, with forty passengers and a crate of hens. Nobody on the quay had told the captain that "
    "the northern channel was closed, so he kept to his usual course until the fog came down. By noon they could hear "
    "bells on both sides. A girl in a yellow coat, who had been quiet all morning, asked whether anyone had thought to "
    "bring a map; the cook said that he had one, but it showed a different country. They dropped anchor, shared out "
    "the bread, and waited. When the wind finally rose, the harbour lights were just behind them, exactly where they "
    "had always been.";

const char* const kRussian =
    "Паром вышел на рассвете, с сорока пассажирами и ящиком кур. Никто не сказал капитану, что северный пролив "
    "закрыт, и он шёл обычным курсом, пока не опустился туман. К полудню колокола были слышны с обеих сторон.";

std::vector<std::vector<PlacedGlyph>> Workload::Placed() const {
  std::vector<std::vector<PlacedGlyph>> placed;
  for (const Frame& frame : frames) {
    test::Recorder recorder;
    Draw(recorder, frame);
    const GlyphBatch batch{font,          recorder.glyphs.data(), recorder.glyphs.size(),
                           style.scale_x, style.scale_y,          {0, 0, screen.width, screen.height}};
    placed.emplace_back();
    for (const PlacedGlyph& glyph : batch) {
      if (!Intersect(batch.Destination(glyph), batch.clip).empty()) placed.back().push_back(glyph);
    }
  }
  return placed;
}

double Workload::GlyphCount() const {
  std::size_t count = 0;
  for (const auto& frame : Placed()) count += frame.size();
  return static_cast<double>(count);
}

void Workload::Draw(Target& target) const {
  for (const Frame& frame : frames) Draw(target, frame);
}

void Workload::Draw(Target& target, const Frame& frame) const {
  Text text(font, target, style);
  target.Begin();
  for (const Label& label : frame) {
    if (label.box.width == 0) {
      text.Render(label.at.x, label.at.y, label.text);
    } else {
      text.RenderBox({label.at.x, label.at.y, label.box.width, label.box.height}, label.text, {label.align});
    }
  }
  if (const DrawResult result = target.End(); !result) Check(false, result.message());
}

std::string Shuffled(const std::string& prose, unsigned seed, std::size_t bytes) {
  std::istringstream stream(prose);
  const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
  std::mt19937 random(seed);
  std::string text = words[random() % words.size()];
  while (text.size() < bytes) text.append(1, ' ').append(words[random() % words.size()]);
  return text;
}

Workload Hud(const Font& font, Size screen, const Style& style) {
  const char* const names[] = {"Score", "Lives", "Ammo", "Time", "Level", "Health", "Gold", "Speed", "Lap", "Combo"};
  Workload workload{font, style, screen, std::vector<Frame>(16)};
  std::mt19937 random(1);
  for (Frame& frame : workload.frames) {
    for (int i = 0; i < 40; ++i) {
      const std::string text = std::string(names[i * 7 % 10]).append(1, ' ').append(std::to_string(random() % 100000));
      const Size size = Measure(font, text, style);
      const Point place{8 + i % 4 * screen.width / 4, 4 + i / 4 * screen.height / 10};
      frame.push_back(
          {{std::min(place.x, screen.width - size.width - 8), std::min(place.y, screen.height - size.height)}, text});
    }
  }
  return workload;
}

Workload Page(const Font& font, Size screen, const Style& style, const std::string& prose) {
  Workload workload{font, style, screen, {}};
  for (unsigned seed = 0; seed < 4; ++seed) {
    std::istringstream words(Shuffled(prose, seed, 200000));
    std::string page, line;
    for (std::string word; words >> word && Measure(font, page, style).height <= screen.height;) {
      if (Measure(font, line + word, style).width > screen.width - 16) page += std::exchange(line, "") + "\n";
      line += word + " ";
    }
    page.pop_back();
    workload.frames.push_back({{{8, 0}, page}});
  }
  return workload;
}

Workload WrappedPage(const Font& font, Size screen, const Style& style, Align align) {
  Workload workload{font, style, screen, {}};
  const Rect box{8, 0, screen.width - 16, screen.height};
  for (unsigned seed = 0; seed < 4; ++seed) {
    std::string text = Shuffled(kEnglish, seed, 200000);
    text.resize(MeasureBox(font, box, text, {}, style).rest);
    workload.frames.push_back({{{box.x, box.y}, text, {box.width, box.height}, align}});
  }
  return workload;
}

}  // namespace fontbake::bench
