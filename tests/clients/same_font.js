// node same_font.js INSPECT.json TEXT XML BINARY JSON checks that load-bmfont reads each file as the font that `fontbake inspect`
// describes.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const load = require('node:util').promisify(require('load-bmfont'));

const pick = (record, keys) => keys.map((key) => record[key]);
const essence = (font) => ({
  info: pick(font.info, ['face', 'size']),
  common: pick(font.common, ['lineHeight', 'base', 'scaleW', 'scaleH', 'pages']),
  pages: font.pages,
  chars: font.chars.map((c) => pick(c, ['id', 'x', 'y', 'width', 'height', 'xoffset', 'yoffset', 'xadvance', 'page'])),
  kernings: font.kernings.map((pair) => pick(pair, ['first', 'second', 'amount'])),
});

async function main(description, ...paths) {
  const ours = JSON.parse(fs.readFileSync(description));
  const [first, ...others] = (await Promise.all(paths.map((path) => load(path)))).map(essence);
  assert.equal(others.length, 3);
  assert(first.pages.length > 1 && first.kernings.length > 100);
  assert.equal(first.common[0], ours.line_height);
  assert.deepEqual(first.chars.map((c) => [c[0], c[7]]), ours.glyphs.map((g) => [g.code_point, g.advance]));
  const [xml, binary, json] = others;
  assert.deepEqual(binary, first);
  assert.deepEqual(json, first);
  // Under Node, its XML parser stops after the first <page> of any file.
  assert.deepEqual(xml, { ...first, pages: first.pages.slice(0, 1) });
  console.log(`load-bmfont: ${first.chars.length} glyphs and ${first.kernings.length} pairs, the same in 4 encodings`);
}

main(...process.argv.slice(2));
