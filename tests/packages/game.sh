# The package tests source this file. It makes a folder outside the checkout, puts the game there, and moves to it.
# shellcheck shell=bash
top=$PWD native=$(realpath "${FONTBAKE_BUILD:-build/release}")
install_packages imagemagick
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cp -r "$top/tests/packages/game" 'my game'
cp "$top/fonts/LiberationSerif-Regular.ttf" 'my game/my serif.ttf'
cp "$top/fonts/LiberationMono-Regular.ttf" 'my game/mono.ttf'
echo 'Café' | tee 'my game/story.txt' >'my game/menu text.txt'

# Runs a command, and shows its output only if it fails.
quietly() { "$@" >"$work/log" 2>&1 || fail "$* failed:"$'\n'"$(<"$work/log")"; }

# expect_failure TEXT COMMAND...
expect_failure() {
  if "${@:2}" >"$work/log" 2>&1; then fail "${*:2} should have failed."; fi
  [[ $(tr -s ' \n' ' ' <"$work/log") == *"$1"* ]] || fail "${*:2} did not say '$1':"$'\n'"$(<"$work/log")"
}

ink() { convert "$1" -strip -alpha off -channel R -separate -trim +repage -depth 8 pgm:-; }

# expect_text PICTURE FONT checks the game's picture against the tool's preview.
expect_text() {
  quietly "$native/bin/fontbake" preview "$2" --text 'AVATAR é 1250' -o preview.png
  ink "$1" >drawn.pgm
  ink preview.png | cmp - drawn.pgm
}

# expect_game FOLDER [RUNNER...] runs the game that was built there, with a font from a file and with the embedded one.
expect_game() {
  local program=("${@:2}" "$1/game${2:+.exe}")
  "${program[@]}" file.pgm "$1/baked art/ui.fnt"
  expect_text file.pgm "$1/baked art/ui.fnt"
  "${program[@]}" embedded.pgm
  expect_text embedded.pgm "$1/hud.bmp"
}

# expect_licenses PREFIX NAME... checks that an unpacked package has our licence, and those of just these libraries.
expect_licenses() {
  local folder=$1/share/doc/fontbake found
  cmp "$top/LICENSE" "$folder/LICENSE"
  found=$(find "$folder/licenses" -type f -size +0 -printf '%P\n' | cut -d/ -f1 | LC_ALL=C sort -u | xargs)
  [[ $found == "${*:2}" ]] || fail "$1 has the licences of $found, and should have those of ${*:2}."
}
