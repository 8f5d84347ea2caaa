// The manual's Makefile, under the real Make.
#include "shell.hpp"

namespace fontbake::test {

TEST_CASE("Make builds again when any output is deleted, and only then") {
  const Shell shell;
  shell.Write("fonts.json", R"({"defaults": {"font": "a.ttf", "size": 9}, "fonts": [
      {"output": "art/my ui.fnt", "embed": "ui.h"}, {"output": "art/hud.bmp"}, {"output": "art/100%.fbf"}]})");
  shell.Write("Makefile",
              "fonts.stamp: fonts.json\n"
              "\tfontbake build $< --depfile fonts.d --depfile-target $@\n"
              "\ttouch $@\n"
              "-include fonts.d\n");
  shell.Succeed(R"(unset MAKEFLAGS; cp "$SERIF" a.ttf; make; make -q
      for file in 'art/my ui_0.png' 'art/my ui.fnt' ui.h art/hud.dat; do
        rm "$file"; make; test -s "$file"; make -q
      done
      rm -r art; make; test -s art/hud.bmp; make -q)");
}

TEST_CASE("a depfile's target is never its own prerequisite") {
  const Shell shell;
  shell.Write("fonts.json", R"({"fonts": [{"font": "a.ttf", "size": 9, "output": "ui.fnt"}]})");
  const auto rule = [&shell](const std::string& targets) {
    return shell.Succeed(R"(cp "$SERIF" a.ttf; fontbake build fonts.json -q --depfile d )" + targets + "; cat d");
  };
  CHECK(rule("--depfile-target ./ui.fnt").find("ui_0.png") == std::string::npos);
  const std::string stamped = rule("--depfile-target stamp --depfile-target ui.fnt");
  CHECK(stamped.contains("  ui_0.png"));
  CHECK(!stamped.contains("  ui.fnt"));
}

}  // namespace fontbake::test
