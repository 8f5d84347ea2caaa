// How much the commands print, and what a build's previews show.
#include <algorithm>

#include "project.hpp"

namespace fontbake::test {

TEST_CASE("a build prints a line a font, or less, or more") {
  const std::string manifest = R"({"fonts": [{"font": "Mono.ttf", "output": "{size}.fnt", "size": [8, 9, 10]}]})";
  const Project project(manifest);
  const std::string usual = Succeed(project.Command()).messages;
  CHECK(std::ranges::count(usual, '\n') == 4);
  CHECK(Has(usual, "9.fnt\n"));
  CHECK(Has(Succeed(project.Command({"--verbose"})).messages, "Up to date: "));
  CHECK(Succeed(Project(manifest).Command({"--quiet"})).messages.empty());
  const std::string verbose = Succeed(Project(manifest).Command({"-v"})).messages;
  CHECK((Has(verbose, "9_0.png") && Has(verbose, "atlas: ")));
  ExpectRefusal(2, "opposites", project.Command({"-q", "-v"}));
}

TEST_CASE("the limits on repeated effects are for each font, and not for a whole manifest") {
  std::string entries;
  for (int i = 0; i < 9; ++i) {
    entries += std::string(i == 0 ? "" : ",") + R"({"outline": "7", "inner-shadow": "1,1", "output": ")" +
               std::to_string(i) + R"(.fbf"})";
  }
  const auto manifest = [](const std::string& fonts) {
    return R"({"defaults": {"font": "Mono.ttf", "size": 9, "chars": "65", "output": "a.fbf"}, "fonts": [)" + fonts +
           "]}";
  };
  CHECK(Has(Succeed(Project(manifest(entries)).Command()).messages, "8.fbf"));
  ExpectRefusal(1, "32 pixels wide together",
                Project(manifest(R"({"outline": ["20:FF0000", "20:000000"]})")).Command());
  std::string shadows = R"("1,1")";
  for (int i = 0; i < 8; ++i) shadows += R"(,"1,1")";
  ExpectRefusal(1, "at most 8 inner shadows", Project(manifest(R"({"inner-shadow": [)" + shadows + "]}")).Command());
}

TEST_CASE("--quiet keeps warnings and errors") {
  const Project project(R"({"fonts": [{"font": "Mono.ttf", "chars-from": "empty.txt"}, {"font": "absent.ttf"}]})");
  project.Write("empty.txt", "");
  ExpectRefusal(1, "warning: ", project.Command({"-q"}));
  ExpectRefusal(1, "absent.ttf", project.Command({"-q"}));
  CHECK(Succeed({kMono, "-o", project.Path("a.bmp"), "-q"}).messages.empty());
  CHECK(Succeed({"convert", project.Path("a.bmp"), "-o", project.Path("b.fnt"), "--quiet"}).messages.empty());
  CHECK(Succeed({"preview", project.Path("a.bmp"), "--text", "ж", "-o", project.Path("p.png"), "-q"}).messages ==
        "fontbake: warning: the font lacks ж\n");
}

TEST_CASE("a build's preview shows the entry's sample") {
  const Project project;
  const auto draw = [&project](const std::string& sample) {
    project.Write("fonts.json", R"({"fonts": [{"font": "Mono.ttf", "sample": )" + sample + "}]}");
    Succeed(project.Command({"--previews"}));
    return project.Read("Mono.preview.png");
  };
  const Bytes usual = draw("null"), first = draw(R"("Play")");
  CHECK((first != usual));
  CHECK((draw(R"("Quit")") != first));
  draw(R"("ж")");
  CHECK(Has(Succeed(project.Command({"--previews"})).messages, "the font lacks ж"));
  ExpectRefusal(2, "no option --sample", {kMono, "--sample", "Play"});
}

}  // namespace fontbake::test
