// Runs the job of draw.js. The engine's script defines start(), which gives a function that draws one font.
const post = (url, body) => fetch(url, { method: 'POST', body });
window.onerror = (message) => post('/finish', message);

async function run() {
  const { text, background, names } = await (await fetch('/job')).json();
  const draw = await start(1000, 200, background);
  for (const name of names) {
    const canvas = await draw(name, text, 20, 80);
    await post(`/${name}.png`, await new Promise((resolve) => canvas.toBlob(resolve)));
  }
}

run().then(() => post('/finish', ''), (error) => post('/finish', error.stack));
