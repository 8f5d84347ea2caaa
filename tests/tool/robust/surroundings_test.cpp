// Names, locales, pipes and text files as users have them.
#include "shell.hpp"

namespace fontbake::test {

TEST_CASE("names may have capitals, spaces, accents and backslashes") {
  Shell().Succeed(R"(
    mkdir -p 'mes polices/pâges'; cp "$SERIF" 'mes polices/Été 1.TTF'
    see() { fontbake preview "$1" --text 'AV é' -o "$2"; }
    fontbake "$SERIF" -o a.bmp; see a.bmp grid.png
    fontbake "$SERIF" --size 14 -o a.fnt; see a.fnt fnt.png
    cd 'mes polices'
    fontbake 'Été 1.TTF' -o 'Été 1.BMP'; see 'Été 1.BMP' 1.png; cmp 1.png ../grid.png
    cp ../a.bmp B.BMP; cp ../a.dat B.DAT; see B.BMP 2.png; cmp 2.png ../grid.png
    fontbake 'Été 1.TTF' --size 14 -o 'Été 2.FNT'; see 'Été 2.FNT' 3.png; cmp 3.png ../fnt.png
    cp ../a_0.png 'pâges/A 0.PNG'; sed 's/a_0.png/pâges\\a 0.png/' ../a.fnt >c.fnt
    see c.fnt 4.png; cmp 4.png ../fnt.png)");
}

TEST_CASE("a locale with a decimal comma changes nothing") {
  Shell().Succeed(R"sh(
    localedef -i de_DE -f ISO-8859-1 "$PWD/de"
    echo '{"fonts": [{"font": "s.ttf", "output": "m.fnt", "size": 14, "gamma": 1.5, "fnt": "json"}]}' >m.json
    bake() {
      mkdir "$1"; cd "$1"; cp "$SERIF" s.ttf; cp ../m.json .
      fontbake s.ttf --size 14 --outline 1.5 --gamma 1.25 --fnt xml -o a.fnt 2>said
      fontbake inspect a.fnt --json >>said; fontbake build m.json 2>/dev/null; fontbake inspect m.fnt >>said
      cd ..
    }
    bake plain
    export LOCPATH="$PWD" LC_ALL=de
    test "$(locale decimal_point)" = ,
    bake comma
    for name in a.fnt a_0.png m.fnt m_0.png said; do cmp plain/$name comma/$name; done)sh");
}

TEST_CASE("a reader that stops early is no failure, but a full device is") {
  const Shell shell;
  CHECK(shell.Succeed("{ fontbake inspect --json " + NotoSansCjk() + "; echo $? >&2; } | true") == "0\n");
  shell.ExpectRefusal("fontbake inspect \"$SERIF\" >/dev/full", "No space left");
}

TEST_CASE("text files give the same font however they were saved") {
  const Shell shell;
  shell.Write("clean.txt", "é\nЖ\n");
  shell.Write("a.json", "\xEF\xBB\xBF{\"k\": \"\\u00e9\\u0416\"}\r\n");
  shell.Write("a.yaml", "k: \"é\\U00000416\"\n");
  shell.Write("a.PO", "# Łukasz\r\nmsgid \"a\"\r\nmsgstr \"éЖ\"\r\n");
  shell.Succeed(R"(
    iconv -f UTF-8 -t UTF-16 clean.txt >a.csv; iconv -c -f UTF-8 -t CP1252 clean.txt >old.txt || true; : >empty.txt
    for name in clean.txt a.json a.yaml a.PO a.csv; do
      fontbake "$SERIF" --size 9 -o f.fnt --chars-from $name; test -e want || cp f.fnt want; cmp f.fnt want
    done)");
  shell.ExpectRefusal("fontbake \"$SERIF\" --chars-from old.txt", "old.txt:1: this is not UTF-8");
  shell.ExpectRefusal("fontbake \"$SERIF\" --strict --chars-from empty.txt", "empty.txt has no text");
}

}  // namespace fontbake::test
