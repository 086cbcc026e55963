import { clamp, pixel } from '@coinop/shared/engine/fixed';
import { at, times } from '@coinop/shared/engine/lists';
import { createRng } from '@coinop/shared/engine/rng';
import { createBot } from '@coinop/shared/games/maker/bot/bot';
import { type Design, designOf, type MadeGame } from '@coinop/shared/games/maker/file';
import { programOf } from '@coinop/shared/games/maker/program';
import { createWorld, stepWorld } from '@coinop/shared/games/maker/step';
import { tilePixels } from '@coinop/shared/games/maker/tuning';
import { ownView, publicView } from '@coinop/shared/games/maker/view';
import type { World } from '@coinop/shared/games/maker/world';
import { type ReactNode, useEffect, useRef } from 'react';
import { createPen } from '../../stage/pen';
import { figureAt, paintFigure } from './figures';
import { Ground } from './ground';
import { createSkinCache } from './looks';
import styles from './title.module.css';

/** Long enough for what starts outside the field to come in. A crowded game needs no such wait. */
const warmUp = { ticks: 90, objects: 200, work: 20_000, thinkTicks: 2 };
const size = { width: 640, height: 480 };
/** Of a larger field only this many tiles across are shown, so that its sprites can still be told apart. */
const mostColumns = 24;
const closeColumns = 18;

/** A moment a few seconds into a game. */
function momentOf(game: Design): World {
  const program = programOf(game);
  const world = createWorld(program, program.isVersus ? Math.min(4, game.together.most) : 1, 'thumbnail');
  const bots = program.isVersus
    ? world.players.map((_, seat) => createBot('normal', createRng('thumbnail'), seat, program))
    : [];
  const isDull = (): boolean => world.things.length < warmUp.objects && world.phase === 'playing';
  for (let [tick, work] = [0, 0]; tick < warmUp.ticks && work < warmUp.work && isDull(); tick++) {
    for (const [seat, bot] of tick % warmUp.thinkTicks === 0 ? bots.entries() : []) {
      const player = at(world.players, seat);
      player.held = bot.think({ public: publicView(program, world), own: ownView(player) }, tick)[0] ?? player.held;
    }
    work += stepWorld(program, world);
  }
  return world;
}

function paint(context: CanvasRenderingContext2D, game: Design): void {
  const world = momentOf(game);
  const arena = programOf(game).arenaFor(world.level);
  const ground = new Ground(game);
  ground.update(arena.columns, world.tiles);
  const { width, height } = ground.canvas;
  const whole = Math.min(size.width / width, size.height / height);
  const zoom =
    game.together.mode === 'versus' || whole * mostColumns * tilePixels >= size.width * 0.9
      ? whole
      : Math.max(size.width / (closeColumns * tilePixels), size.height / height);
  const [shownX, shownY] = [size.width / zoom, size.height / zoom];
  // The view holds as much as it can, and a player counts for several things.
  const player = figureAt(at(world.players, 0));
  const corner = (middle: number, shown: number, length: number): number =>
    length <= shown ? (length - shown) / 2 : clamp(middle - shown / 2, 0, length - shown);
  const views = [player, ...world.things.slice(0, 8).map((thing) => figureAt(thing))].flatMap(({ x, y }) =>
    [0, -0.35, 0.35].flatMap((across) =>
      [0, -0.35, 0.35].map((down) => ({
        x: corner(x + across * shownX, shownX, width),
        y: corner(y + down * shownY, shownY, height),
      })),
    ),
  );
  const cast = [...world.things, ...times(3, () => at(world.players, 0))];
  const holds = ({ x, y }: { x: number; y: number }): number =>
    cast.filter(
      (thing) =>
        Math.abs(thing.x / pixel - x - shownX / 2) < shownX / 2 &&
        Math.abs(thing.y / pixel - y - shownY / 2) < shownY / 2,
    ).length;
  const view = at(
    views.toSorted((a, b) => holds(b) - holds(a)),
    0,
  );
  context.imageSmoothingEnabled = false;
  context.scale(zoom, zoom);
  context.translate(-Math.round(view.x), -Math.round(view.y));
  context.drawImage(ground.canvas, 0, 0);
  context.rect(0, 0, width, height);
  context.clip();
  const [pen, skinOf] = [createPen(context, size, zoom), createSkinCache(game, world.players.length)];
  for (const thing of [...world.things, ...world.players])
    paintFigure(pen, arena, figureAt(thing), skinOf(thing.kind, thing.owner), 0);
}

/** A picture of a game, drawn from the game itself, so no image is ever stored or uploaded. */
export function Thumbnail({ game }: { game: MadeGame }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // Each in a task of its own, so that a page of them does not hold up the first paint.
    const timer = setTimeout(() => {
      const context = ref.current && Object.assign(ref.current, size).getContext('2d');
      if (context) paint(context, designOf(game));
    });
    return () => clearTimeout(timer);
  }, [game]);
  return <canvas ref={ref} className={styles.thumbnail} />;
}
