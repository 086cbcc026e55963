import type { Size } from '../cabinet/painter';

export interface Fit {
  /** Canvas pixels to one of the picture's. */
  scale: number;
  /** Device pixels to one of the picture's. Below `scale`, the browser shrinks the canvas smoothly. */
  shownScale: number;
}

/** So near to filling its room, a picture is better left sharp. */
const nearlyFull = 0.95;

/** The largest scale that keeps pixels, or cells of the picture's grain, even. `fills` gives that up to use all the room. */
export function fit({ width, height, grain = 1 }: Size & { grain?: number }, room: Size, fills = false): Fit {
  const most = Math.min(room.width / width, room.height / height);
  const even = Math.floor(most * grain + 1e-9) / grain;
  return even === 0 || (fills && even < nearlyFull * most)
    ? { scale: Math.ceil(most), shownScale: most }
    : { scale: even, shownScale: even };
}
