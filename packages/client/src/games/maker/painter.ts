import { pixel } from '@coinop/shared/engine/fixed';
import { at } from '@coinop/shared/engine/lists';
import { typeOf } from '@coinop/shared/games/maker/contacts';
import { facing, isUp } from '@coinop/shared/games/maker/player';
import { type Arena, headings, type Point } from '@coinop/shared/games/maker/rules';
import type { Maker, MakerEvent } from '@coinop/shared/games/maker/state';
import { tilePixels, tuning } from '@coinop/shared/games/maker/tuning';
import { arenasOf } from '@coinop/shared/games/maker/view';
import type { Scene } from '@coinop/shared/netcode/scene';
import type { Painter, Pen, Surroundings } from '../../cabinet/painter';
import { hud, palette } from '../../theme/maker/palette';
import { sounds } from '../../theme/maker/sounds';
import { Effects } from './effects';
import { hudHeight, leastWidth, paintMessages, paintStatus } from './hud';
import { drawGround, fieldSize, looksOf } from './looks';
import { Tracker } from './tracking';

/** A player as this frame shows it, in pixels. */
interface Figure extends Point {
  lives: number;
  waitTicks: number;
  immuneTicks: number;
  /** Where its gun points, from -1 to 1 on each axis. */
  aim: Point;
  bullets: Point[];
}

/** A whole scale keeps every pixel even. It is given up only where it would waste more of the room than this. */
const leastWholeShare = 0.85;
const shakeMs = 260;
/** A pickup that the player has touched stays hidden this long, while the server's word is on its way. */
const takenMs = 500;
const jumpPixels = 160;

function ticksPastFrom({ from, to, blend }: Scene<Maker>): number {
  return to.level === from.level ? blend * (to.clock - from.clock) : 0;
}

function figureOf(arena: Arena, scene: Scene<Maker>, seat: number): Figure {
  if (seat === scene.seat && scene.predicted) {
    const { own, x, y, fraction } = scene.predicted;
    const { gun } = arena.player;
    const aim = { x: Math.sign(own.aimX), y: Math.sign(own.aimY) };
    const bullets = own.bullets
      .filter(({ spent }) => !spent)
      .map(({ x, y, dx, dy }) => ({ x: (x - dx * (1 - fraction)) / pixel, y: (y - dy * (1 - fraction)) / pixel }));
    const isFree = gun.mode === 'any-way' && (aim.x !== 0 || aim.y !== 0);
    return { ...own, x, y, bullets, aim: isFree ? aim : headings[facing(aim, gun.direction)] };
  }
  const [from, to] = [at(scene.from.players, seat), at(scene.to.players, seat)];
  const blend = to.waitTicks > 0 || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > jumpPixels ? 1 : scene.blend;
  const ticks = ticksPastFrom(scene) / pixel;
  return {
    ...to,
    x: from.x + (to.x - from.x) * blend,
    y: from.y + (to.y - from.y) * blend,
    aim: headings[to.facing],
    bullets: from.bullets.map(({ x, y, vx, vy }) => ({ x: x + vx * ticks, y: y + vy * ticks })),
  };
}

export function createPainter(around: Surroundings<Maker>): Painter<Maker> {
  const game = around.setup.content;
  const field = fieldSize(game);
  const picture = { width: Math.max(leastWidth, field.width), height: field.height + hudHeight };
  const [looks, arenaOf] = [looksOf(game), arenasOf(game)];
  const [tracker, effects] = [new Tracker(), new Effects()];
  const ground = { canvas: document.createElement('canvas'), tiles: '' };
  const taken = new Map<number, number>();
  let [paintedMs, shakenMs] = [-Infinity, -Infinity];

  function react(event: MakerEvent, seat: number | null, startMs: number): void {
    if (event.type === 'die') {
      effects.add({ ...event, colour: palette[game.player.colour], radius: 56, text: '', startMs });
      if (event.seat === seat) shakenMs = startMs;
    } else if ('points' in event) {
      const colour = palette[at(game.agents, event.kind).colour];
      const text = event.points === 0 ? '' : String(event.points);
      effects.add({ ...event, colour, radius: event.type === 'collect' ? 14 : 26, text, startMs });
    }
  }

  function paintThings(pen: Pen, arena: Arena, scene: Scene<Maker>, figures: Figure[], nowMs: number): void {
    const view = scene.predicted ? scene.view : scene.from;
    const up = figures.filter(isUp).map(({ x, y }) => ({ x: Math.round(x * pixel), y: Math.round(y * pixel) }));
    const isRunning = view.phase === 'playing' && view.players.some(isUp);
    const aheadTicks = scene.predicted ? scene.aheadTicks : ticksPastFrom(scene);
    const me = scene.predicted ? figures[scene.seat ?? -1] : undefined;
    const frameMs = Math.min(nowMs - paintedMs, 1000);
    for (const [id, atMs] of taken) if (nowMs - atMs > takenMs) taken.delete(id);
    for (const { thing, x, y, facesLeft } of tracker.follow(arena, view, up, isRunning ? aheadTicks : 0, frameMs)) {
      const isTouched = me && isUp(me) && Math.max(Math.abs(me.x - x), Math.abs(me.y - y)) < tilePixels - 2;
      const isPickup = !thing.bullet && typeOf(arena, thing.kind, false) & arena.player.collects;
      if (isRunning && isTouched && isPickup) taken.set(thing.id, nowMs);
      if (taken.has(thing.id)) continue;
      pen.sprite(at(thing.bullet ? looks.bullets : looks.agents, thing.kind), x, y, { flip: facesLeft });
    }
  }

  function paintPlayer(pen: Pen, figure: Figure, seat: number, isMine: boolean, nowMs: number): void {
    const { x, y, aim } = figure;
    const colour = at(hud.seats, seat);
    const middle = x + tilePixels / 2;
    for (const bullet of figure.bullets) pen.sprite(looks.playerBullet, bullet.x, bullet.y);
    const isDimmed = figure.waitTicks > 0 || (figure.immuneTicks > 0 && !around.reducedMotion && nowMs % 400 < 160);
    pen.sprite(looks.player, x, y, { flip: aim.x < 0, alpha: isDimmed ? 0.45 : 1 });
    if (figure.immuneTicks > 0) {
      pen.context.strokeStyle = colour;
      pen.context.lineWidth = 2;
      pen.context.beginPath();
      pen.context.arc(middle, y + tilePixels / 2, 14, 0, (2 * Math.PI * figure.immuneTicks) / tuning.immuneTicks);
      pen.context.stroke();
    }
    const { mode } = game.player.gun;
    if (isMine && (mode === 'any-way' || mode === 'four-way')) {
      pen.rect(middle - 1 + 12 * aim.x, y + 7 + 12 * aim.y, 3, 3, colour);
    }
    if (around.seats.length < 2) return;
    const name = isMine ? '▼' : (around.seats[seat]?.name ?? '');
    const style = { face: 'readable', size: isMine ? 14 : 11, align: 'center', maxWidth: 80 } as const;
    // Players start side by side, so names go below, clear of the viewer's arrow, on two lines in turn.
    const top = isMine ? y - 19 : y + tilePixels + 6 + (seat % 2) * style.size;
    pen.text(name, middle + 1, top + 1, { ...style, colour: hud.shadow });
    pen.text(name, middle, top, { ...style, colour });
  }

  return {
    size(room) {
      const most = Math.min(room.width / picture.width, room.height / picture.height);
      return { ...picture, grain: Math.floor(most) / most >= leastWholeShare ? 1 : tilePixels };
    },
    paint(pen, scene, nowMs) {
      const view = scene.predicted ? scene.view : scene.from;
      const arena = arenaOf(view);
      if (ground.tiles !== view.tiles) drawGround(ground.canvas, game, view.tiles);
      ground.tiles = view.tiles;
      for (const event of scene.events) react(event, scene.seat, nowMs);
      for (const type of new Set(scene.events.map(({ type }) => type))) around.play(sounds[game.sounds[type]]);

      const { context } = pen;
      const shake = around.reducedMotion ? 0 : Math.max(0, 1 - (nowMs - shakenMs) / shakeMs);
      context.save();
      context.translate((picture.width - field.width) / 2, hudHeight);
      context.beginPath();
      context.rect(0, 0, field.width, field.height);
      context.clip();
      context.translate(Math.round(5 * shake * Math.sin(nowMs / 14)), 0);
      context.drawImage(ground.canvas, 0, 0);
      const figures = view.players.map((_, seat) => figureOf(arena, scene, seat));
      paintThings(pen, arena, scene, figures, nowMs);
      for (const [seat, figure] of figures.entries()) {
        if (figure.lives > 0) paintPlayer(pen, figure, seat, seat === scene.seat, nowMs);
      }
      effects.paint(pen, nowMs);
      context.strokeStyle = hud.line;
      context.lineWidth = 2;
      context.strokeRect(0, 0, field.width, field.height);
      context.restore();
      paintStatus(pen, arena, looks, scene);
      paintMessages(pen, field, arena, around, scene);
      paintedMs = nowMs;
    },
  };
}
