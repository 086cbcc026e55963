import { pixel } from '@coinop/shared/engine/fixed';
import type { Arena, Point } from '@coinop/shared/games/maker/rules';
import type { PublicView, ThingView } from '@coinop/shared/games/maker/state';
import { ticksPerSecond } from '@coinop/shared/games/maker/tuning';
import { bodyOf, foresee } from '@coinop/shared/games/maker/view';

/** Where a thing is drawn, in pixels, and its step in pixels a tick. */
export interface Track extends Point {
  thing: ThingView;
  dx: number;
  dy: number;
  facesLeft: boolean;
}

const maxAheadTicks = 20;
const fadeMs = 45;
const jumpPixels = 48;

/** Runs things on from a snapshot by the rules' own motion, and fades the error when chance turned them otherwise. */
export class Tracker {
  private tracks = new Map<number, Track>();

  follow(arena: Arena, view: PublicView, players: readonly Point[], aheadTicks: number, frameMs: number): Track[] {
    const ahead = Math.min(aheadTicks, maxAheadTicks);
    const [ticks, frameTicks] = [Math.ceil(ahead), (frameMs * ticksPerSecond) / 1000];
    const kept = Math.exp(-frameMs / fadeMs);
    const before = this.tracks;
    this.tracks = new Map();
    for (const thing of view.things) {
      const body = bodyOf(thing);
      let isAlive = true;
      for (let tick = 0; tick < ticks && isAlive; tick++) isAlive = foresee(arena, thing, body, players);
      if (!isAlive) continue;
      const [dx, dy] = [body.dx / pixel, body.dy / pixel];
      let [x, y] = [body.x / pixel - dx * (ticks - ahead), body.y / pixel - dy * (ticks - ahead)];
      const last = before.get(thing.id);
      if (last && Math.abs(last.x - x) + Math.abs(last.y - y) < jumpPixels) {
        x += (last.x + last.dx * frameTicks - x) * kept;
        y += (last.y + last.dy * frameTicks - y) * kept;
      }
      const facesLeft = dx === 0 ? (last?.facesLeft ?? false) : dx < 0;
      this.tracks.set(thing.id, { thing, x, y, dx, dy, facesLeft });
    }
    return [...this.tracks.values()];
  }
}
