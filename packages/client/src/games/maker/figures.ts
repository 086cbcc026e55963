import { pixel } from '@coinop/shared/engine/fixed';
import { type Arena, kindAt } from '@coinop/shared/games/maker/arena';
import { type Point, turn } from '@coinop/shared/games/maker/geometry';
import type { PublicView } from '@coinop/shared/games/maker/schemas';
import { ticksPerSecond } from '@coinop/shared/games/maker/tuning';
import type { Maker } from '@coinop/shared/games/maker/types';
import { worldOf } from '@coinop/shared/games/maker/view';
import { isPlayer, type Program, type Thing, type World } from '@coinop/shared/games/maker/world';
import { type Scene, sceneOf } from '@coinop/shared/netcode/scene';
import type { Pen } from '../../cabinet/painter';
import type { Skin } from './looks';

/** A thing as this frame shows it: where it is in pixels, and its step in pixels a tick. */
export interface Figure extends Point {
  thing: Thing;
  dx: number;
  dy: number;
  facesLeft: boolean;
  /** What is left of a correction. */
  errorX: number;
  errorY: number;
}

const fadeMs = 60;
/** A longer way is a jump, such as a respawn or a wrap, which should not glide. */
const jumpPixels = 72;
const maxAheadTicks = 20;

export function figureAt(thing: Thing, x = thing.x / pixel, y = thing.y / pixel, dx = 0, dy = 0): Figure {
  return { thing, x, y, dx, dy, facesLeft: false, errorX: 0, errorY: 0 };
}

function everything({ things, players }: World): Thing[] {
  return [...things, ...players.flatMap(({ bullets }) => bullets), ...players];
}

/** Works out where everything is drawn, from a prediction or from between two snapshots. */
export class Tracker {
  private readonly worlds = new WeakMap<PublicView, World>();
  private before = new Map<number, Figure>();
  private view: PublicView | undefined;

  constructor(private readonly program: Program) {}

  worldOf(view: PublicView): World {
    const world = this.worlds.get(view) ?? worldOf(this.program, view);
    this.worlds.set(view, world);
    return world;
  }

  follow(scene: Scene<Maker>, frameMs: number): Figure[] {
    let figures = scene.predicted ? this.ahead(scene, scene.predicted) : this.between(scene);
    for (const other of scene.others ?? []) {
      // Each further player on this screen is drawn from their own prediction, with their shots.
      const isTheirs = ({ thing }: Figure): boolean =>
        thing.owner === other.seat && (isPlayer(thing) || thing.id === 0);
      if (other.predicted)
        figures = [
          ...figures.filter((each) => !isTheirs(each)),
          ...this.ahead(other, other.predicted).filter(isTheirs),
        ];
    }
    const [frameTicks, kept] = [(frameMs * ticksPerSecond) / 1000, Math.exp(-frameMs / fadeMs)];
    for (const figure of figures) {
      const { thing, dx } = figure;
      const last = thing.id === 0 ? undefined : this.before.get(thing.id);
      const headsLeft = thing.heading > turn / 4 && thing.heading < (3 * turn) / 4;
      figure.facesLeft =
        isPlayer(thing) && thing.aimX !== 0 ? thing.aimX < 0 : dx === 0 ? (last?.facesLeft ?? headsLeft) : dx < 0;
      if (!last || !scene.predicted || (isPlayer(thing) && sceneOf(scene, thing.owner))) continue;
      // Only a new snapshot can show that the prediction was wrong.
      const isNews = scene.view !== this.view && scene.aheadTicks > 1;
      const x = isNews ? last.x + last.dx * frameTicks - figure.x : last.errorX;
      const y = isNews ? last.y + last.dy * frameTicks - figure.y : last.errorY;
      if (Math.abs(x) + Math.abs(y) > jumpPixels) continue;
      Object.assign(figure, { errorX: x * kept, errorY: y * kept, x: figure.x + x * kept, y: figure.y + y * kept });
    }
    this.view = scene.view;
    this.before = new Map(figures.map((figure) => [figure.thing.id, figure]));
    return figures;
  }

  private between({ from, to, blend }: Scene<Maker>, of = everything): Figure[] {
    const ticks = to.level === from.level ? Math.max(0, to.clock - from.clock) : 0;
    const later = new Map(of(this.worldOf(to)).map((thing) => [thing.id, thing]));
    return of(this.worldOf(from)).map((thing) => {
      const next = thing.id === 0 ? undefined : later.get(thing.id);
      const [x, y] = next
        ? [(next.x - thing.x) / pixel, (next.y - thing.y) / pixel]
        : [(thing.vx * ticks) / pixel, (thing.vy * ticks) / pixel];
      const isJump =
        ticks === 0 || (next && (Math.abs(x) + Math.abs(y) > 2 * jumpPixels || (isPlayer(next) && next.waitTicks > 0)));
      if (isJump) return figureAt(thing);
      return figureAt(thing, thing.x / pixel + x * blend, thing.y / pixel + y * blend, x / ticks, y / ticks);
    });
  }

  private ahead(scene: Scene<Maker>, { own: world, fraction, x, y }: NonNullable<Scene<Maker>['predicted']>): Figure[] {
    const isRunning =
      world.phase === 'playing' && world.players.some(({ lives, waitTicks }) => lives > 0 && waitTicks === 0);
    const isMoving = (thing: Thing): boolean => isRunning && (!this.program.game.level.turns || thing.stepLeft > 0);
    // With no detail in the view, what other players hold is not known, so they are shown a little in the past.
    const isLate = ({ owner }: Thing): boolean => scene.view.detail === null && owner >= 0 && owner !== scene.seat;
    const figures = everything(world).flatMap((thing) => {
      const [dx, dy] = isMoving(thing) ? [thing.dx / pixel, thing.dy / pixel] : [0, 0];
      if (isLate(thing) || thing.gone || (thing.id === 0 && thing.leaving)) return [];
      if (thing.id === -1 - (scene.seat ?? -1)) return figureAt(thing, x, y, dx, dy);
      return figureAt(thing, thing.x / pixel - dx * (1 - fraction), thing.y / pixel - dy * (1 - fraction), dx, dy);
    });
    const others =
      scene.view.detail === null && world.players.length > 1
        ? this.between(scene, (each) => everything({ ...each, things: [] }))
        : [];
    // In a crowd only the nearest are predicted, and the rest go straight on.
    const ids = new Set(world.unseen.length > 0 ? world.things.map(({ id }) => id) : []);
    const ticks = isRunning ? Math.min(maxAheadTicks, scene.aheadTicks) : 0;
    const far = (world.unseen.length > 0 ? this.worldOf(scene.view).things : [])
      .filter(({ id }) => !ids.has(id))
      .map((thing) =>
        figureAt(
          thing,
          (thing.x + thing.vx * ticks) / pixel,
          (thing.y + thing.vy * ticks) / pixel,
          thing.vx / pixel,
          thing.vy / pixel,
        ),
      );
    return [...far, ...others.filter(({ thing }) => isLate(thing)), ...figures];
  }
}

const frameMs = 140;

export function paintFigure(pen: Pen, arena: Arena, figure: Figure, skin: Skin, nowMs: number, alpha = 1): void {
  const { thing, dx, dy, facesLeft } = figure;
  const { frames, width, height } = skin;
  const kind = kindAt(arena, thing.kind);
  const isAnimated = skin.isRestless || dx !== 0 || dy !== 0;
  const sprite = frames[isAnimated ? Math.floor(nowMs / frameMs) % frames.length : 0];
  if (!sprite) return;
  const x = figure.x + (kind.width / pixel - width) / 2;
  const y = figure.y + (kind.height / pixel - height) / (kind.preset === 'gravity' ? 1 : 2);
  const [across, down] = [sprite.rows[0]?.length ?? 1, sprite.rows.length];
  if (!skin.rotates && across === width && down === height) {
    pen.sprite(sprite, x, y, { flip: facesLeft, alpha });
    return;
  }
  const { context } = pen;
  const steers = isPlayer(thing) || kind.preset === 'thrust' || (dx === 0 && dy === 0);
  context.save();
  context.translate(x + width / 2, y + height / 2);
  if (skin.rotates) context.rotate(steers ? (thing.heading * 2 * Math.PI) / turn : Math.atan2(dy, dx));
  context.scale(width / across, height / down);
  context.translate(-across / 2, -down / 2);
  pen.sprite(sprite, 0, 0, { flip: facesLeft && !skin.rotates && width < 2 * height && height < 2 * width, alpha });
  context.restore();
}
