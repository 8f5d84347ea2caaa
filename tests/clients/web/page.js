// Runs the job of draw.js. The engine's script defines start(), which gives a function that draws one font.
const post = (url, body) => fetch(url, { method: 'POST', body });
window.onerror = (message) => post('/finish', message);

async function run() {
  const { text, background, names, zoom } = await (await fetch('/job')).json();
  const draw = await start(zoom > 1 ? 2000 : 1000, zoom > 1 ? 500 : 200, background);
  for (const name of names) {
    const canvas = await draw(name, text, 20, 80, zoom);
    await post(`/${name}.png`, await new Promise((resolve) => canvas.toBlob(resolve)));
  }
}

run().then(() => post('/finish', ''), (error) => post('/finish', error.stack));
