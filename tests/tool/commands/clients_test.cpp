// What the tool writes for other programs, given to those programs.
#include <cstdlib>

#include "harness.hpp"

namespace fontbake::test {
namespace {

// Runs a bash script in `scratch`, with the tool on the path. Every command must succeed. Returns all that it prints.
std::string Shell(const Scratch& scratch, const std::string& script) {
  scratch.Write("script",
                "set -e; cd \"$(dirname \"$0\")\"; exec >printed 2>&1; unset MAKEFLAGS MAKELEVEL\n"
                "PATH='" FONTBAKE_TOOL_FOLDER "':$PATH; source_dir='" FONTBAKE_SOURCE_DIR "'\n" +
                    script);
  const int status = std::system(("bash '" + scratch.Path("script") + "'").c_str());
  const Bytes bytes = scratch.Read("printed");
  std::string printed(bytes.begin(), bytes.end());
  CHECK_MESSAGE(status == 0, printed);
  return printed;
}

}  // namespace

TEST_CASE("an embedded font compiles as C99 and C++17, and is the font on disk") {
  const Scratch scratch;
  const std::string odd =
      "1 *\\\"%s?"
      "?=@ é";
  const auto embed = [&](const std::string& output, const std::string& header, Words options) {
    options.insert(options.end(), {kSerif, "-o", scratch.Path(output), "--embed", scratch.Path(header)});
    Succeed(options);
  };
  embed(odd + ".bmp", odd + ".h", {"--codepage", "cp1251"});
  embed("ui.fnt", "font.h", {"--size", "24", "--max-page", "128"});
  embed("e.fbf", "e.h", {"--size", "24", "--outline", "1"});
  embed("c.bff", "c.h", {});
  embed("d.bmp", "d.h", {"--preset", "gskit"});
  scratch.Write("pair.c", R"(#include "odd.h"
#include "odd.h"
int pair_loads(void) {
  FontbakeFont* font = load_1_s_C3A9(NULL);
  fontbake_free_font(font);
  return font != NULL;
}
)");
  scratch.Write("main.cpp", R"(#include "c.h"
#include "d.h"
#include "e.h"
#include "font.h"
#include "odd.h"
using namespace fontbake;
extern "C" int pair_loads(void);
bool Same(const Result<Font>& a, const Result<Font>& b) {
  if (!a || !b || a->pages().size() != b->pages().size() || a->kerning().size() != b->kerning().size()) return false;
  for (size_t i = 0; i < a->pages().size(); ++i) if (Crop(a->pages()[i], a->pages()[i].bounds()).pixels != Crop(b->pages()[i], b->pages()[i].bounds()).pixels) return false;
  return a->info().code_page == b->info().code_page && a->Find('W')->advance == b->Find('W')->advance;
}
int main(int, char** paths) {
  return !(pair_loads() && Same(load_1_s_C3A9(), LoadFont(paths[1])) && Same(load_font(), LoadFont("ui.fnt")) &&
           Same(load_c(), LoadFont("c.bff")) && Same(load_d(), LoadFont("d.bmp")) && Same(load_e(), LoadFont("e.fbf")));
}
)");
  scratch.Write("alone.c", "int pair_loads(void);\nint main(void) { return !pair_loads(); }\n");
  Shell(scratch, "cxx='" FONTBAKE_CXX "' flags='" FONTBAKE_CXX_FLAGS "' libraries='" FONTBAKE_LIBRARIES
                 "'"
                 R"(
    cp 1*.h odd.h
    strict=(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Woverlength-strings -trigraphs -Werror)
    strict+=(-I"$source_dir"/include)
    $cxx -x c -std=c99 "${strict[@]}" -c pair.c -x c alone.c
    $cxx $flags -std=c++17 "${strict[@]}" -Wno-conversion main.cpp pair.o $libraries -o game
    ./game 1*.bmp
    $cxx $flags alone.o pair.o $libraries -o alone
    rm 1*
    ./alone)");
#if FONTBAKE_UNITED
  MESSAGE("Each library is one object in this build, so it is not checked that a game links only the readers it uses.");
#else
  Shell(scratch, "[[ $(nm -C alone) != *fnt::* && $(nm -C game) == *fnt::* ]]");
#endif
}

TEST_CASE("--embed keeps a header of the user's, and refuses a font that would load wrong") {
  const Scratch scratch;
  const std::string header = scratch.Write("main.h", "int main();");
  ExpectRefusal(1, "main.h would be overwritten", {kSerif, "-o", scratch.Path("a.bmp"), "--embed", header});
  ExpectRefusal(2, "cannot say that it is in cp1251",
                {kSerif, "-o", scratch.Path("a.bff"), "--codepage", "cp1251", "--embed", scratch.Path("a.h")});
  CHECK(scratch.Names() == Words{"main.h"});
}

TEST_CASE("Make and Ninja read a depfile") {
  const Scratch scratch;
  scratch.Write("a b#$:é.ttf", ReadBytes(kSerif));
  scratch.Write("fonts.json", R"({"fonts": [{"font": "a b#$:é.ttf", "output": "m n.bff", "chars-from": "t x.txt"}]})");
  scratch.Write("build.ninja", R"(rule run
  command = fontbake $words --depfile $depfile && touch $out
build o$ p.bmp: run
  words = a*.ttf -o 'o p.bmp'
  depfile = bake.d
build c.fnt: run || o$ p.bmp
  words = convert 'o p.bmp' -o c.fnt
  depfile = convert.d
build m$ n.bff: run
  words = build fonts.json
  depfile = build.d
)");
  scratch.Write("Makefile", "-include bake.d convert.d build.d\n%.bmp %.fnt %.bff:\n\tfalse\n");
  CHECK(Shell(scratch, R"(
    echo a >'t x.txt'
    ninja >/dev/null
    due() {
      for target in 'o p.bmp' c.fnt 'm n.bff'; do make -q "$target" 2>/dev/null && printf 0 || printf $?; done
      echo "" $(ninja -n | grep -c fontbake)
    }
    due
    for input in 't x.txt' 'o p.dat' fonts.json a*.ttf; do
      touch -d tomorrow "$input"; due; touch -d yesterday "$input"
    done
    rm 't x.txt'; due)") == "000 0\n001 1\n010 1\n001 1\n111 3\n001 1\n");
  ExpectRefusal(1, "--depfile cannot name", {kSerif, "-o", scratch.Path("a;b.bmp"), "--depfile", scratch.Path("x.d")});
  ExpectRefusal(2, "without --depfile", {kSerif, "--depfile-target", "stamp"});
}

TEST_CASE("Make follows a depfile whose paths have a =") {
  const Scratch scratch;
  scratch.Write("a=b.ttf", ReadBytes(kSerif));
  scratch.Write("Makefile", "-include *.d\n%.bmp:\n\tfalse\n");
  CHECK(Shell(scratch, R"sh(
    echo a >t=x.txt; echo a >plain.txt
    fontbake a=b.ttf -o o=p.bmp --chars-from t=x.txt --depfile 1.d 2>/dev/null
    fontbake a=b.ttf -o q.bmp --chars-from t=x.txt plain.txt --depfile 2.d 2>/dev/null
    echo 'one: $(strip o=p.bmp)' >>Makefile
    due() { for target in one q.bmp; do make -q $target && printf 0 || printf $?; done; }
    due
    for input in t=x.txt a=b.ttf; do touch -d tomorrow $input; due 2>/dev/null; touch -d yesterday $input; done)sh") ==
        "001111");
}

TEST_CASE("groff takes the man page without a warning") {
  const std::string page = Shell(Scratch(),
                                 "fontbake generate man >page; groff -ww -man -z page >warnings 2>&1\n"
                                 "cat warnings; [[ ! -s warnings ]]; groff -man -Tascii -P-cbou page");
  for (const char* part : {"--chars-from FILE...", "--in-cell WxH", "fontbake build fonts.json --check"}) {
    CHECK(Has(page, part));
  }
}

TEST_CASE("bash completes") {
  CHECK(Shell(Scratch(), R"(source <(fontbake generate bash); set +e
    try() { COMP_WORDS=(fontbake "$@") COMP_CWORD=$#; _fontbake; echo "${COMPREPLY[*]}"; }
    try b; try a.ttf --hin; try bake a.ttf --hinting ''; try a.ttf --fnt = x; try build m.json --w; try generate s)") ==
        "bake build\n--hinting\nnone light full auto\nxml\n--watch\nschema\n");
}

TEST_CASE("a validator takes the schema, and agrees with the tool") {
  const Scratch scratch;
  scratch.Write("validate.py", R"(import json, jsonschema
schema = json.load(open('schema.json'))
jsonschema.Draft7Validator.check_schema(schema)
for keys in [{'size': [8, 9], 'depth': 24, 'chars': 'all', 'outline': 2, 'pot': None}, {'sise': 8}, {'size': 0},
             {'hinting': 'some'}, {'fixed': 1}, {'output': ['a']}]:
    print(int(jsonschema.Draft7Validator(schema).is_valid({'fonts': [keys]})), end='')
)");
  CHECK(Shell(scratch, "fontbake generate schema >schema.json; /usr/bin/python3 validate.py") == "100000");
}

}  // namespace fontbake::test
