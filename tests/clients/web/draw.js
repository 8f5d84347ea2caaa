// node web/draw.js pixi|phaser TEXT BACKGROUND OUT_FOLDER NAME... draws TEXT with each font into OUT_FOLDER/NAME.png.
// For PixiJS, the environment's ZOOM says how many times its own size each font is drawn.
// It serves the current folder on loopback to Chromium, whose page posts the pictures back.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { buffer } = require('node:stream/consumers');

const [engine, text, background, folder, ...names] = process.argv.slice(2);
const libraries = { pixi: 'pixi.js/dist/pixi.min.js', phaser: 'phaser/dist/phaser.min.js' };
const page = `<!doctype html><meta charset="utf-8"><body>
<script src="node_modules/${libraries[engine]}"></script>
<script src="web/${engine}.js"></script>
<script src="web/page.js"></script>`;
const zoom = Number(process.env.ZOOM ?? 1);
let browser;

function finish(error) {
  if (error) console.error(`${engine}: ${error}`);
  process.exitCode = error ? 1 : 0;
  browser.kill();
}

const server = http.createServer(async (request, response) => {
  const url = new URL(request.url, 'http://127.0.0.1').pathname;
  const body = await buffer(request);
  if (url === '/') response.setHeader('Content-Type', 'text/html').write(page);
  else if (url === '/job') response.write(JSON.stringify({ text, background: `#${background}`, names, zoom }));
  else if (url === '/finish') finish(body.toString());
  else if (request.method === 'POST') fs.writeFileSync(path.join(folder, path.basename(url)), body);
  else if (fs.existsSync(`.${url}`)) response.write(fs.readFileSync(`.${url}`));
  else response.statusCode = 404;
  response.end();
});

server.listen(0, '127.0.0.1', () => {
  process.exitCode = 1;
  const options = [
    '--headless', `--user-data-dir=${path.resolve(folder, 'profile')}`, '--no-first-run', '--disable-dev-shm-usage',
    '--use-angle=swiftshader', '--enable-unsafe-swiftshader',
    // The browser reaches nothing but this server.
    '--disable-background-networking', '--disable-component-update', '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    // Chromium's sandbox cannot run as root.
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ];
  browser = spawn('chromium', [...options, `http://127.0.0.1:${server.address().port}/`], { stdio: 'inherit' });
  browser.on('exit', () => process.exit());
  setTimeout(() => finish('no answer in two minutes'), 120_000);
});
