import { pixel, wholePixels } from '../../engine/fixed';
import { at } from '../../engine/lists';
import { type Arena, kindAt, ownedTile } from './arena';
import { buttonBits, intentOf } from './buttons';
import { headings, stepX, stepY, ticksIn, tile } from './geometry';
import { countTiles, isOnField } from './ground';
import { ticksLeft } from './levels';
import { facing } from './player';
import type { Detail, OwnView, PublicView } from './schemas';
import { emptyWorld } from './step';
import { tuning } from './tuning';
import { newPlayer, newThing, type Player, type Program, type Thing, type World } from './world';

/** A tile that nobody owns is its digit in base 36. One that a player owns is this character plus its value. */
const ownedCode = 0x100;
const characterOf = (value: number): string =>
  value < ownedTile ? value.toString(36) : String.fromCharCode(ownedCode + value);
const codes = Array.from({ length: 9 * ownedTile }, (_, value) => characterOf(value).charCodeAt(0));
const texts = new WeakMap<World, { tiles: number[]; text: string }>();

function textOf(world: World): string {
  const { tiles } = world;
  const known = texts.get(world);
  if (known?.tiles.length === tiles.length && tiles.every((value, cell) => value === known.tiles[cell]))
    return known.text;
  const text = String.fromCharCode(...tiles.map((value) => codes[value] ?? 0));
  texts.set(world, { tiles: tiles.slice(), text });
  return text;
}

let lastRead = { text: '', tiles: [] as number[], counts: countTiles([]) };

/** The tiles of a view. They are shared, so copy them before any change. */
function tilesOf({ tiles: text }: PublicView): { tiles: readonly number[]; counts: readonly number[] } {
  if (text !== lastRead.text) {
    const tiles = new Array<number>(text.length).fill(0);
    for (let cell = 0; cell < text.length; cell++) {
      const code = text.charCodeAt(cell);
      tiles[cell] = Math.max(0, code >= ownedCode ? code - ownedCode : code >= 97 ? code - 87 : code - 48);
    }
    lastRead = { text, tiles, counts: countTiles(tiles) };
  }
  return lastRead;
}

/** The 256ths of a pixel that a position has, less those that its velocity has added since the level began. */
function restOf(position: number, velocity: number, clock: number): number {
  return ((position >> 8) - (velocity >> 8) * (clock & 255)) & 255;
}

function positionOf(pixels: number, rest: number, velocity: number, clock: number): number {
  return pixels * pixel + (((rest + (velocity >> 8) * (clock & 255)) & 255) << 8);
}

function detailOfThing(thing: Thing, { clock, things }: World): Detail['things'][number] {
  const isExact = thing.id < 0 || things.length <= tuning.predictedThings;
  return {
    id: thing.id,
    owner: thing.owner,
    bornTick: thing.ageTicks === 0 && thing.id < 0 ? -1 : clock - thing.ageTicks,
    heading: thing.heading,
    pacePercent: thing.pacePercent,
    restX: isExact ? restOf(thing.x, thing.vx, clock) : 0,
    restY: isExact ? restOf(thing.y, thing.vy, clock) : 0,
    footTicks: thing.footTicks,
    stepping: thing.stepLeft > 0,
    was: thing.was,
    untilTick: thing.untilTick,
  };
}

function detailOf(program: Program, world: World): Detail {
  const { players, things } = world;
  return {
    nextId: world.nextId,
    idleTicks: world.beat - world.clock,
    counters: [...world.counters],
    winners: world.winners,
    stalled: world.stalled,
    moves: world.history.length,
    players: players.map((player) => {
      const { kind, vx, vy, buttons, wish, wishTick, airJumps, wins } = player;
      return { ...detailOfThing(player, world), kind, vx, vy, buttons, wish, wishTick, airJumps, wins };
    }),
    seatCounters: players.flatMap(({ seatCounters }) => seatCounters),
    things: things.map((thing) => detailOfThing(thing, world)),
    thingCounters: (program.thingCounters.length > 0 ? [...players, ...things] : [])
      .filter(({ counters }) => counters.some((value, index) => value !== program.thingCounters[index]))
      .map(({ id, counters }) => ({ id, values: [...counters] })),
  };
}

export function publicView(program: Program, world: World): PublicView {
  const { level, clock, phase, full, cramped } = world;
  const arena = program.arenaFor(level);
  return {
    level,
    clock,
    ticksLeft: ticksLeft(program, world),
    phase,
    tiles: textOf(world),
    players: world.players.map(({ x, y, aimX, aimY, waitTicks, immuneTicks, lives, score, bullets }) => ({
      x: wholePixels(x),
      y: wholePixels(y),
      facing: facing({ x: aimX, y: aimY }, arena.player.gun.direction),
      waitTicks,
      immuneTicks,
      lives,
      score,
      bullets: bullets
        .filter(({ leaving, gone }) => !leaving && !gone)
        .map(({ x, y, vx, vy }) => ({ x: wholePixels(x), y: wholePixels(y), vx, vy })),
    })),
    things: world.things.map(({ id, x, y, vx, vy, kind, shooter }) => ({
      id,
      x: wholePixels(x),
      y: wholePixels(y),
      vx,
      vy,
      kind: kind % arena.agents,
      bullet: shooter !== 0,
    })),
    full,
    cramped,
    detail: program.isPlain ? null : detailOf(program, world),
  };
}

export function ownView(player: Player): OwnView {
  const { x, y, vx, vy, dx, dy, held, aimX, aimY, waitTicks, immuneTicks, reloadTicks, shots } = player;
  const { lives, score, collected, destroyed } = player;
  // biome-ignore format: a table
  return {
    x, y, vx, vy, dx, dy, held: { x: held.x, y: held.y, fire: held.fire, aim: held.aim },
    firing: (player.buttons & buttonBits.fire) !== 0, aimX, aimY, waitTicks, immuneTicks, reloadTicks, shots,
    bullets: player.bullets.map(({ x, y, vx, vy, dx, dy, leaving, gone }) => ({ x, y, vx, vy, dx, dy, spent: leaving || gone })),
    lives, score, collected, destroyed,
  };
}

function addDetail(arena: Arena, thing: Thing, detail: Detail['things'][number], clock: number): void {
  thing.x = positionOf(thing.x / pixel, detail.restX, thing.vx, clock);
  thing.y = positionOf(thing.y / pixel, detail.restY, thing.vy, clock);
  thing.owner = detail.owner;
  thing.ageTicks = detail.bornTick < 0 ? 0 : clock - detail.bornTick;
  thing.heading = detail.heading;
  thing.pacePercent = detail.pacePercent;
  thing.footTicks = detail.footTicks;
  thing.was = detail.was;
  thing.untilTick = detail.untilTick;
  if (!detail.stepping) return;
  const { width, height } = kindAt(arena, thing.kind);
  const [wayX, wayY] = [stepX(thing.heading), stepY(thing.heading)];
  const past = wayX * (thing.x - ((tile - width) >> 1)) + wayY * (thing.y - ((tile - height) >> 1));
  thing.stepLeft = tile - (past & (tile - 1));
}

/** The id of the shooter is not in a view. */
const someShooter = 2 ** 30;

function playerOf(program: Program, arena: Arena, view: PublicView, seat: number, own: OwnView | null): Player {
  const { facing, bullets, x, y, ...figures } = at(view.players, seat);
  const detail = view.detail?.players[seat];
  const player = newPlayer(seat, detail?.kind ?? arena.playerKind, 0);
  const aim = headings[facing];
  Object.assign(player, figures, { x: x * pixel, y: y * pixel, aimX: aim.x * pixel, aimY: aim.y * pixel, ageTicks: 1 });
  player.counters = program.thingCounters;
  if (detail && view.detail) {
    const { vx, vy, buttons, wish, wishTick, airJumps, wins } = detail;
    const each = view.detail.seatCounters.length / view.players.length;
    Object.assign(player, { vx, vy, buttons, wish, wishTick, airJumps, wins, held: intentOf(buttons) });
    player.seatCounters = view.detail.seatCounters.slice(seat * each, (seat + 1) * each);
    addDetail(arena, player, detail, view.clock);
  }
  const flying =
    own?.bullets ?? bullets.map((bullet) => ({ ...bullet, x: bullet.x * pixel, y: bullet.y * pixel, spent: false }));
  if (own) {
    const { firing, bullets: _, ...exact } = own;
    Object.assign(player, exact, detail ? {} : { buttons: firing ? buttonBits.fire : 0 });
  }
  player.bullets = flying.map(({ x, y, vx, vy, spent }) => {
    const bullet = newThing(0, arena.playerKind + 1, x, y, program.thingCounters);
    return Object.assign(bullet, { shooter: player.id, owner: seat, vx, vy, ageTicks: 2, leaving: spent });
  });
  [player.startX, player.startY] = [player.x, player.y];
  return player;
}

/** The world as far as one viewer can tell, to draw or to run on. `own` is the view of that viewer's `seat`. */
export function worldOf(
  program: Program,
  view: PublicView,
  seat: number | null = null,
  own: OwnView | null = null,
): World {
  const { level, clock, phase, full, cramped, detail } = view;
  const arena = program.arenaFor(level);
  const { tiles, counts } = tilesOf(view);
  const world = emptyWorld('');
  const allTicks = program.isVersus ? ticksIn(program.game.together.roundSeconds) : arena.timeoutTicks;
  Object.assign(world, { level, clock, beat: clock + (detail?.idleTicks ?? 0), phase, full, cramped });
  world.timerStart = view.ticksLeft === null ? 0 : clock - (allTicks - view.ticksLeft);
  world.tiles = tiles.slice();
  world.tileCounts = counts.slice();
  world.players = view.players.map((_, each) => playerOf(program, arena, view, each, each === seat ? own : null));
  world.things = view.things.map(({ id, x, y, vx, vy, kind, bullet }, index) => {
    const thing = newThing(id, bullet ? arena.agents + kind : kind, x * pixel, y * pixel, program.thingCounters);
    const more = detail?.things[index];
    thing.vx = vx;
    thing.vy = vy;
    thing.shooter = bullet ? someShooter : 0;
    thing.ageTicks = 1;
    thing.entered = isOnField(arena, thing, kindAt(arena, thing.kind));
    if (more) addDetail(arena, thing, more, clock);
    return thing;
  });
  world.nextId = detail?.nextId ?? (view.things.at(-1)?.id ?? 0) + 1;
  if (!detail) return world;
  Object.assign(world, { counters: detail.counters, winners: detail.winners, stalled: detail.stalled });
  if (detail.thingCounters.length === 0) return world;
  const counters = new Map(detail.thingCounters.map(({ id, values }) => [id, values]));
  for (const thing of [...world.players, ...world.things]) thing.counters = counters.get(thing.id) ?? thing.counters;
  return world;
}

/** Keeps only the `count` things that matter most, by the least `cost`, and notes how many of each kind are left out. */
export function keepNearest(program: Program, world: World, count: number, cost: (thing: Thing) => number): void {
  if (world.things.length <= count) return;
  const costs = Float64Array.from(world.things, cost);
  const limit = costs.toSorted()[count] ?? Infinity;
  const unseen = Array.from({ length: program.kinds }, (_, kind) => world.unseen[kind] ?? 0);
  world.things = world.things.filter(({ kind }, index) => {
    if ((costs[index] ?? 0) < limit) return true;
    unseen[kind] = (unseen[kind] ?? 0) + 1;
    return false;
  });
  world.unseen = unseen;
}
