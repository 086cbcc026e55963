import type { Sprite } from './assets';

export type Colours = Sprite['colours'];

/** `#` is the body, `+` its light and `-` its shade. `o` and `x` are an eye and its pupil, and `a` is an accent. */
export function shades(light: string, body: string, shade: string, accent = '#fff'): Colours {
  return { '+': light, '#': body, '-': shade, a: accent, o: '#fff', x: '#14082a' };
}

/** Cuts a sheet into its pictures, which stand side by side with spaces between. */
export function sheet(colours: Colours, text: string): Sprite[] {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return (lines[0] ?? []).map((_, index) => ({ rows: lines.map((line) => line[index] ?? ''), colours }));
}

/** Like `sheet`, but each picture is a left half. With `odd`, its last column is the middle one. */
export function halves(colours: Colours, text: string, odd = false): Sprite[] {
  const whole = (row: string): string => row + [...row.slice(0, odd ? -1 : undefined)].reverse().join('');
  return sheet(colours, text).map(({ rows }) => ({ rows: rows.map(whole), colours }));
}

/** A picture from a formula, for what is too large or too regular to draw. */
export function plotted(width: number, height: number, colours: Colours, at: (x: number, y: number) => string): Sprite {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => at(x, y)).join('');
  return { rows: Array.from({ length: height }, (_, y) => row(y)), colours };
}

/** From 0 to 1, and always the same for the same place. */
export function noise(x: number, y = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** The pictures of an animation repeat. */
export function frameOf(frames: readonly Sprite[], index: number): Sprite {
  return frames.at(Math.floor(index) % frames.length) ?? { rows: [], colours: {} };
}
