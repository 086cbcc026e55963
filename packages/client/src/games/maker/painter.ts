import { pixel } from '@coinop/shared/engine/fixed';
import { type Arena, kindAt } from '@coinop/shared/games/maker/arena';
import type { SoundName } from '@coinop/shared/games/maker/art-names';
import { headings } from '@coinop/shared/games/maker/geometry';
import { facing } from '@coinop/shared/games/maker/player';
import { programOf } from '@coinop/shared/games/maker/program';
import type { MakerEvent } from '@coinop/shared/games/maker/schemas';
import { tilePixels, tuning } from '@coinop/shared/games/maker/tuning';
import type { Maker } from '@coinop/shared/games/maker/types';
import { isPlayer, type Player, type World } from '@coinop/shared/games/maker/world';
import type { Painter, Pen, Surroundings } from '../../cabinet/painter';
import { hud } from '../../theme/maker/palette';
import { sounds } from '../../theme/maker/sounds';
import { type Camera, cameraFor, eased, screenOf } from './camera';
import { Effects } from './effects';
import { type Figure, paintFigure, Tracker } from './figures';
import { Ground } from './ground';
import { hudHeight, leastWidth, paintMessages, paintStatus } from './hud';
import { createSkinCache, seatColour } from './looks';
import { paintTags, type Tag } from './name-tags';
import { shownDesign } from './stock-words';

/** A whole scale keeps every pixel even. It is given up only where it would waste more of the room than this. */
const leastWholeShare = 0.85;
const shakeMs = 260;
const sayingMs = 3000;
/** What will soon turn back into its old kind flickers for this long. */
const fadingTicks = 50;

export function createPainter(around: Surroundings<Maker>): Painter<Maker> {
  const game = shownDesign(around.setup.content);
  const program = programOf(game);
  const seats = around.setup.loadouts.length;
  const screen = screenOf(game);
  const picture = { width: Math.max(leastWidth, screen.width), height: screen.height + hudHeight };
  const skinOf = createSkinCache(game, seats);
  const [tracker, effects, ground] = [new Tracker(program), new Effects(), new Ground(game)];
  let camera: (Camera & { level: number }) | null = null;
  let saying = { text: '', atMs: -Infinity };
  let [paintedMs, shakenMs] = [-Infinity, -Infinity];

  /** Starts an event's effect, and returns its sounds. */
  function react(event: MakerEvent, seat: number | null, startMs: number): SoundName[] {
    if (event.type === 'rule') {
      const actions = game.rules[event.rule]?.do ?? [];
      for (const action of actions) if (action.type === 'say') saying = { text: action.text, atMs: startMs };
      if (event.points >= 50)
        effects.add({ ...event, colour: hud.accent, radius: 0, text: String(event.points), startMs });
      return actions.flatMap((action) => (action.type === 'sound' ? action.sound : []));
    }
    if (event.type === 'die') {
      effects.add({
        ...event,
        colour: skinOf(2 * game.agents.length, event.seat).colour,
        radius: 56,
        text: '',
        startMs,
      });
      if (event.seat === seat) shakenMs = startMs;
    } else if ('kind' in event) {
      const text = 'points' in event && event.points !== 0 ? String(event.points) : '';
      effects.add({
        ...event,
        colour: skinOf(event.kind, -1).colour,
        radius: event.type === 'destroy' ? 26 : 14,
        text,
        startMs,
      });
    }
    return event.type === 'burst' ? [] : [game.sounds[event.type]];
  }

  function markPlayer(pen: Pen, arena: Arena, { x, y }: Figure, player: Player, isMine: boolean, zoom: number): void {
    const { width, height } = kindAt(arena, player.kind);
    const [middleX, middleY] = [x + width / pixel / 2, y + height / pixel / 2];
    const colour = seatColour(game, player.owner);
    if (player.immuneTicks > 0) {
      pen.context.strokeStyle = colour;
      pen.context.lineWidth = 2 / zoom;
      pen.context.beginPath();
      pen.context.arc(
        middleX,
        middleY,
        14,
        0,
        (2 * Math.PI * player.immuneTicks) / Math.max(tuning.immuneTicks / 3, arena.player.safeTicks),
      );
      pen.context.stroke();
    }
    const { mode, direction } = game.player.gun;
    if (
      (isMine || around.seats[player.owner]?.local) &&
      (mode === 'any-way' || mode === 'four-way') &&
      !game.player.rotates
    ) {
      const held = { x: Math.sign(player.aimX), y: Math.sign(player.aimY) };
      const aim = mode === 'any-way' && (held.x || held.y) ? held : headings[facing(held, direction)];
      pen.rect(middleX - 1 + 12 * aim.x, middleY - 1 + 12 * aim.y, 3, 3, colour);
    }
    if (seats < 2 || !isMine) return;
    const style = { face: 'readable', size: 14 / Math.sqrt(zoom), align: 'center' } as const;
    pen.text('▼', middleX + 1 / zoom, y - style.size - 5 + 1 / zoom, { ...style, colour: hud.shadow });
    pen.text('▼', middleX, y - style.size - 5, { ...style, colour });
  }

  /** For every player but the viewer. */
  function tagsOf(arena: Arena, figures: Figure[], seat: number | null): Tag[] {
    return figures.flatMap(({ thing, x, y }) => {
      if (seats < 2 || !isPlayer(thing) || thing.lives === 0 || thing.owner === seat) return [];
      const { width, height } = kindAt(arena, thing.kind);
      const box = { x, y, width: width / pixel, height: height / pixel };
      return { text: around.seats[thing.owner]?.name ?? '', colour: seatColour(game, thing.owner), box };
    });
  }

  function paintFigures(
    pen: Pen,
    arena: Arena,
    world: World,
    figures: Figure[],
    seat: number | null,
    nowMs: number,
  ): void {
    const blinks = !around.reducedMotion && nowMs % 400 < 160;
    for (const figure of figures) {
      const { thing } = figure;
      if (isPlayer(thing) && thing.lives === 0) continue;
      const isFading = thing.untilTick > 0 && thing.untilTick - world.clock < fadingTicks;
      const isDimmed = isPlayer(thing)
        ? thing.waitTicks > 0 || ((thing.immuneTicks > 0 || isFading) && blinks)
        : isFading && blinks;
      paintFigure(pen, arena, figure, skinOf(thing.kind, thing.owner), nowMs, isDimmed ? 0.45 : 1);
      if (isPlayer(thing)) markPlayer(pen, arena, figure, thing, thing.owner === seat, camera?.zoom ?? 1);
    }
  }

  /** It follows those who play here, or else the first player who is still in. */
  function aim(arena: Arena, figures: Figure[], locals: readonly number[], frameMs: number): Camera {
    const players = figures.filter(({ thing }) => isPlayer(thing) && thing.lives > 0);
    const own = players.filter(({ thing }) => locals.includes(thing.owner));
    const followed = own.length > 0 ? own : [players[0] ?? { x: 0, y: 0 }];
    const wanted = cameraFor(
      game,
      arena,
      followed.map(({ x, y }) => ({ x: x + tilePixels / 2, y: y + tilePixels / 2 })),
    );
    if (players.length > 0 || !camera)
      camera = { ...eased(camera?.level === arena.level ? camera : null, wanted, frameMs), level: arena.level };
    return camera;
  }

  return {
    size(room) {
      const most = Math.min(room.width / picture.width, room.height / picture.height);
      return { ...picture, grain: Math.floor(most) / most >= leastWholeShare ? 1 : tilePixels };
    },
    paint(pen, scene, nowMs) {
      const locals = around.seats.flatMap(({ local }, index) => (local || index === scene.seat ? index : []));
      // On a shared screen nobody is "you".
      const seat = locals.length > 1 ? null : scene.seat;
      const view = scene.predicted ? scene.view : scene.from;
      const world = scene.predicted?.own ?? tracker.worldOf(view);
      const arena = program.arenaFor(world.level);
      const frameMs = Math.min(nowMs - paintedMs, 1000);
      ground.update(arena.columns, world.tiles);
      for (const name of new Set(scene.events.flatMap((event) => react(event, seat, nowMs)))) around.play(sounds[name]);
      const figures = tracker.follow(scene, frameMs);
      const { x, y, zoom } = aim(arena, figures, locals, frameMs);

      const { context } = pen;
      const shake = around.reducedMotion ? 0 : Math.max(0, 1 - (nowMs - shakenMs) / shakeMs);
      context.save();
      context.translate((picture.width - screen.width) / 2, hudHeight);
      context.beginPath();
      context.rect(0, 0, screen.width, screen.height);
      context.clip();
      context.translate(Math.round(5 * shake * Math.sin(nowMs / 14)), 0);
      context.translate(-Math.round(x * zoom), -Math.round(y * zoom));
      context.scale(zoom, zoom);
      context.drawImage(ground.canvas, 0, 0);
      paintFigures(pen, arena, world, figures, seat, nowMs);
      paintTags(
        pen,
        tagsOf(arena, figures, seat),
        { x, y, width: screen.width / zoom, height: screen.height / zoom },
        zoom,
      );
      effects.paint(pen, nowMs);
      context.strokeStyle = hud.line;
      context.lineWidth = 2 / zoom;
      context.strokeRect(0, 0, ground.canvas.width, ground.canvas.height);
      context.restore();
      const status = { program, arena, view, tick: scene.tick, world: tracker.worldOf(view), seat, skinOf, around };
      paintStatus(pen, status);
      const isHigh = figures.some(
        (each) => isPlayer(each.thing) && each.thing.owner === scene.seat && (each.y - y) * zoom < screen.height / 4,
      );
      paintMessages(pen, screen, status, nowMs - saying.atMs < sayingMs ? saying.text : null, isHigh);
      paintedMs = nowMs;
    },
  };
}
