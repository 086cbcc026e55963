import type { Pen } from '../../cabinet/painter';
import type { Sprite } from '../../theme/assets';
import { colours } from '../../theme/invaders/scenery';
import { drawNumber, drawRing, faded, widthOf } from './marks';

interface Effect {
  startMs: number;
  lifeMs: number;
  /** `age` runs from 0 to 1, so that an effect looks the same at any frame rate. */
  draw(pen: Pen, age: number): void;
}

interface Speck {
  x: number;
  y: number;
  /** How far it flies in all. */
  dx: number;
  dy: number;
  colour: string;
}

const maxEffects = 80;
const maxSpecks = 160;
const shakeMs = 260;

function slowing(age: number): number {
  return 1 - (1 - age) ** 3;
}

function spread(): number {
  return Math.random() * 2 - 1;
}

/** Explosions, pop-ups and shaking: what is seen, but is no part of the match. */
export class Effects {
  nowMs = 0;
  private effects: Effect[] = [];
  private quake = { startMs: -Infinity, pixels: 0 };

  /** The picture flies apart into its own pixels. */
  shatter(sprite: Sprite, x: number, y: number, force: number, lifeMs: number, livery = sprite.colours): void {
    const [width, height] = [widthOf(sprite), sprite.rows.length];
    const kept = Math.min(0.7, maxSpecks / (width * height));
    const specks = sprite.rows.flatMap((row, down) =>
      [...row].flatMap((character, across) => {
        const colour = livery[character];
        if (colour === undefined || Math.random() > kept) return [];
        const [offX, offY] = [across - width / 2, down - height / 2];
        const push = force * (0.4 + Math.random());
        const [dx, dy] = [(offX / width + spread() / 4) * push, (offY / height + spread() / 4) * push];
        return [{ x: x + offX, y: y + offY, dx, dy, colour }];
      }),
    );
    this.scatter(specks, lifeMs);
  }

  sparks(x: number, y: number, count: number, reach: number, palette = colours.sparks): void {
    const specks = Array.from({ length: count }, (_, index) => {
      const [angle, way] = [Math.random() * 2 * Math.PI, reach * (0.3 + 0.7 * Math.random())];
      const colour = palette[index % palette.length] ?? colours.ink;
      return { x, y, dx: way * Math.cos(angle), dy: way * Math.sin(angle), colour };
    });
    this.scatter(specks, 250 + 12 * reach);
  }

  ring(x: number, y: number, radius: number, colour: string): void {
    this.add(200 + 6 * radius, (pen, age) =>
      faded(pen, 1 - age, () => drawRing(pen, x, y, radius * (0.3 + 0.7 * slowing(age)), colour)),
    );
  }

  popUp(points: number, x: number, y: number, tint: string): void {
    this.add(800, (pen, age) => drawNumber(pen, points, x, y - 2 - 7 * slowing(age), { tint, alpha: 3 * (1 - age) }));
  }

  shake(pixels: number): void {
    this.quake = { startMs: this.nowMs, pixels };
  }

  /** In whole pixels. */
  shakeOffset(): { x: number; y: number } {
    const sinceMs = this.nowMs - this.quake.startMs;
    if (sinceMs >= shakeMs) return { x: 0, y: 0 };
    const pixels = this.quake.pixels * (1 - sinceMs / shakeMs);
    return { x: Math.round(pixels * Math.cos(sinceMs / 13)), y: Math.round(pixels * Math.sin(sinceMs / 9)) };
  }

  draw(pen: Pen): void {
    this.effects = this.effects.filter(({ startMs, lifeMs }) => this.nowMs < startMs + lifeMs);
    for (const { startMs, lifeMs, draw } of this.effects) draw(pen, (this.nowMs - startMs) / lifeMs);
  }

  private scatter(specks: Speck[], lifeMs: number): void {
    this.add(lifeMs, (pen, age) =>
      faded(pen, 2 * (1 - age), () => {
        const [way, fall] = [slowing(age), (lifeMs / 60) * age * age];
        for (const { x, y, dx, dy, colour } of specks) pen.rect(x + dx * way, y + dy * way + fall, 1, 1, colour);
      }),
    );
  }

  private add(lifeMs: number, draw: Effect['draw']): void {
    if (this.effects.push({ startMs: this.nowMs, lifeMs, draw }) > maxEffects) this.effects.shift();
  }
}
