// Draws fonts/NAME.xml in Phaser, which takes one page.
async function start(width, height, backgroundColor) {
  const scene = await new Promise((resolve) => new Phaser.Game({
    type: Phaser.WEBGL, width, height, backgroundColor, preserveDrawingBuffer: true, audio: { noAudio: true },
    scene: { create() { resolve(this); } },
  }));
  return async (name, text, x, y) => {
    scene.load.bitmapFont(name, `fonts/${name}_0.png`, `fonts/${name}.xml`);
    await new Promise((resolve) => scene.load.once('complete', resolve).start());
    // A game names the size that it baked, which is never negative.
    const label = scene.add.bitmapText(x, y, name, text, Math.abs(scene.cache.bitmapFont.get(name).data.size));
    await new Promise((resolve) => scene.game.events.once('postrender', resolve));
    label.destroy();
    return scene.game.canvas;
  };
}
