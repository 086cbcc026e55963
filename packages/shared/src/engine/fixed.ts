/** One pixel in fixed point. Rules keep positions in these units, so that every machine gets the same result. */
export const pixel = 65536;

export function fixed(pixels: number): number {
  return Math.round(pixels * pixel) + 0;
}

export function wholePixels(position: number): number {
  return Math.floor(position / pixel);
}

/** `value × times / over`, rounded toward zero. Adding 0 turns -0, which JSON cannot store, into 0. */
export function scale(value: number, times: number, over: number): number {
  return Math.trunc((value * times) / over) + 0;
}

/** IEEE 754 rounds a square root exactly, so unlike `Math.hypot` this is the same everywhere. */
export function distance(dx: number, dy: number): number {
  return Math.floor(Math.sqrt(dx * dx + dy * dy));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
