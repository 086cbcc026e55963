// Draws pictures from the theme: for link previews, and a small still of each game for its cabinet on the home page.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { register } from 'tsx/esm/api';

const theme = new URL('../packages/client/src/theme/', import.meta.url);
const tokens = readFileSync(new URL('tokens.css', theme), 'utf8');

function channelsOf(colour) {
  const token = /^var\((--[\w-]+)\)$/.exec(colour)?.[1];
  const hex = token ? new RegExp(`${token}: (\\S+);`).exec(tokens)?.[1] : colour;
  if (!/^#([\da-f]{3}){1,2}$/i.test(hex)) throw new Error(`A preview needs a hexadecimal colour, not ${colour}.`);
  return Buffer.from(hex.length === 4 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1), 'hex');
}

function paint(scene, size) {
  const [width, height] = [size.width * size.scale, size.height * size.scale];
  const data = Buffer.alloc(width * height * 3, channelsOf('var(--ground)'));
  for (const { sprite, x, y, scale = 1 } of scene) {
    const colours = new Map(Object.entries(sprite.colours).map(([letter, colour]) => [letter, channelsOf(colour)]));
    const step = scale * size.scale;
    const left = Math.round(x - (sprite.rows[0].length * scale) / 2) * size.scale;
    const top = Math.round(y - (sprite.rows.length * scale) / 2) * size.scale;
    for (let v = Math.max(top, 0); v < Math.min(top + sprite.rows.length * step, height); v++) {
      const row = sprite.rows[Math.floor((v - top) / step)];
      for (let u = Math.max(left, 0); u < Math.min(left + row.length * step, width); u++)
        colours.get(row[Math.floor((u - left) / step)])?.copy(data, (v * width + u) * 3);
    }
  }
  const palette = new Map();
  const indices = Uint8Array.from({ length: width * height }, (_, pixel) => {
    const colour = data.readUIntBE(3 * pixel, 3);
    if (!palette.has(colour)) palette.set(colour, palette.size);
    return palette.get(colour);
  });
  if (palette.size > 256) throw new Error('A preview can have at most 256 colours.');
  const colours = [...palette.keys()].map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  return encode({ width, height, data: indices, channels: 1, palette: colours }, { zlib: { level: 9 } });
}

export async function writePreviewPictures(folder, build) {
  const source = register({ namespace: 'previews' });
  const load = (url) => source.import(String(url), import.meta.url);
  const { games } = await load('../packages/shared/src/games/registry.ts');
  const arcade = await load(new URL('preview.ts', theme));
  const write = (name, { scene }) =>
    writeFileSync(`${folder}/${name}.png`, paint([...scene, ...arcade.wordmark], arcade.previewSize));
  write('preview', arcade);
  for (const { id } of games) {
    const file = new URL(`${id}/preview.ts`, theme);
    const own = existsSync(file) ? await load(file) : arcade;
    write(`preview-${id}`, own);
    writeFileSync(`${folder}/still-${id}-${build}.png`, paint(own.scene, { ...arcade.previewSize, scale: 1 }));
  }
  await source.unregister();
}
