// Draws fonts/NAME.fnt in PixiJS.
async function start(width, height, background) {
  const app = new PIXI.Application();
  await app.init({ width, height, background, preference: 'webgl', preserveDrawingBuffer: true, autoStart: false });
  PIXI.Assets.setPreferences({ preferWorkers: false });
  return async (name, text, x, y, zoom) => {
    const font = await PIXI.Assets.load({ alias: name, src: `fonts/${name}.fnt` });
    // Without this check, PixiJS would draw with one of the browser's fonts.
    if (!PIXI.Cache.has(`${name}-bitmap`)) throw new Error(`${name}.fnt was not taken as a font`);
    // A game names the size that it baked, which is never negative.
    const style = { fontFamily: name, fontSize: zoom * Math.abs(font.fontMetrics.fontSize), fill: 'white' };
    const label = app.stage.addChild(new PIXI.BitmapText({ text, style, x, y }));
    app.render();
    label.destroy();
    return app.canvas;
  };
}
