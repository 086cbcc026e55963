import { clamp, scale } from '../../engine/fixed';
import { at } from '../../engine/lists';
import { below, between, chance } from '../../engine/rng';
import { attackTick, raiderX, raiderY } from './flight';
import { launchMissile, missileSpeed, preyX } from './missiles';
import { forCrew } from './modes';
import { alienId, alienX, alienY, cleared, countBits, isSet, nthColumn, survivors } from './pack';
import { bossAttacks, patternOf } from './patterns';
import type { Attack, Raider } from './schemas';
import type { State } from './state';
import { aliens, type BossKind, board, onslaught, raiderTicks, saucer, shipShape } from './tuning';

const offstage = 16;
const sniperY = 35;
const bossYs = { boss: { high: 48, low: 84 }, warden: { high: 56, low: 72 }, weaver: { high: 44, low: 56 } };
const diverFiresAfterTicks = 40;

/** A leg is announced a rest ahead of its start, so that a player who runs ahead of the server sees no jump. */
function legFrom(state: State, kind: Raider['kind'], x: number, y: number, toX: number, toY: number): Raider['leg'] {
  return { x, y, toX, toY, since: state.tick + raiderTicks[kind].rest };
}

function add(state: State, id: number, kind: Raider['kind'], health: number, leg: Raider['leg'], attack: Attack): void {
  state.raiders = [...state.raiders, { id, kind, health, fullHealth: health, leg, attack }];
}

export function addSniper(state: State, index: number): void {
  const x = index % 2 === 0 ? -offstage : board.width + offstage;
  const leg = legFrom(state, 'sniper', x, sniperY, between(state.rng, 20, board.width - 20), sniperY);
  // They take turns.
  const since = leg.since + index * raiderTicks.sniper.rest;
  add(state, state.nextId++, 'sniper', onslaught.sniperHealth, { ...leg, since }, 'snipe');
}

export function addBoss(state: State, kind: BossKind): void {
  const health = forCrew((onslaught.bossHealth * state.status.wave) / onslaught.bossEvery, 'fire', state.ships.length);
  const middle = board.width / 2;
  add(
    state,
    state.nextId++,
    kind,
    health,
    legFrom(state, kind, middle, 0, middle, bossYs[kind].high),
    bossAttacks[kind][0],
  );
}

function sendSaucer(state: State): void {
  state.saucerAt = state.tick + saucer.everyTicks;
  if (!state.options.saucer || survivors(state.pack) < saucer.minSurvivors) return;
  const x = chance(state.rng, 50) ? -offstage : board.width + offstage;
  add(state, state.nextId++, 'saucer', 1, legFrom(state, 'saucer', x, saucer.y, board.width - x, saucer.y), 'none');
}

function sendDiver(state: State): void {
  const { pack } = state;
  const { divers, divePercent } = state.status.kind === 'raid' ? onslaught.raid : { divers: 0, divePercent: 100 };
  state.diveAt = state.tick + scale(onslaught.diveEveryTicks, divePercent, forCrew(100, 'fire', state.ships.length));
  const row = pack.kinds.findLastIndex((kind, index) => kind === 'diver' && pack.rows[index] !== 0);
  if (row < 0 || state.raiders.filter(({ kind }) => kind === 'diver').length >= onslaught.maxDivers + divers) return;
  const column = nthColumn(at(pack.rows, row), below(state.rng, countBits(at(pack.rows, row))));
  const health = isSet(pack.armour, row, column) ? 2 : 1;
  pack.rows = cleared(pack.rows, row, column);
  pack.armour = cleared(pack.armour, row, column);
  add(
    state,
    alienId(pack, row, column),
    'diver',
    health,
    diveFrom(state, alienX(pack, column), alienY(pack, row)),
    'none',
  );
}

function diveFrom(state: State, x: number, y: number): Raider['leg'] {
  return legFrom(state, 'diver', x, y, preyX(state), board.ground + offstage);
}

export function steerRaiders(state: State): void {
  const { tick } = state;
  if (tick >= state.saucerAt) sendSaucer(state);
  if (tick >= state.diveAt) sendDiver(state);
  for (const raider of state.raiders) {
    if (raider.kind === 'diver' && tick === raider.leg.since + diverFiresAfterTicks) {
      launchMissile(state, 'dart', Math.round(raiderX(raider, tick)) + 0, Math.round(raiderY(raider, tick)));
    }
    if (tick < attackTick(raider)) continue;
    attack(state, raider);
    const index = state.raiders.indexOf(raider);
    const next = nextLeg(state, raider);
    state.raiders = next ? state.raiders.with(index, next) : state.raiders.toSpliced(index, 1);
  }
}

/** Null once it has left for good. */
function nextLeg(state: State, raider: Raider): Raider | null {
  const { toX: x, toY: y } = raider.leg;
  switch (raider.kind) {
    case 'saucer':
      return null;
    case 'diver':
      return { ...raider, leg: diveFrom(state, between(state.rng, 40, board.width - 40), board.top - offstage) };
    case 'sniper':
      return { ...raider, leg: legFrom(state, 'sniper', x, y, preyX(state), y) };
    default: {
      const [{ high, low }, attacks] = [bossYs[raider.kind], bossAttacks[raider.kind]];
      const toX = clamp(preyX(state) + between(state.rng, -48, 48), 32, board.width - 32);
      const leg = legFrom(state, raider.kind, x, y, toX, between(state.rng, high, low));
      // Wounded, it rests less.
      if (2 * raider.health < raider.fullHealth) leg.since -= raiderTicks[raider.kind].rest / 2;
      return { ...raider, leg, attack: attacks[attacks.indexOf(raider.attack) + 1] ?? attacks[0] };
    }
  }
}

function attack(state: State, raider: Raider): void {
  const { missile, height, reach } = aliens[raider.kind];
  const x = raider.leg.toX;
  const y = raider.leg.toY + Math.floor(height / 2);
  switch (raider.attack) {
    case 'snipe':
      launchMissile(state, missile, x, y);
      return;
    case 'brood':
      for (const side of state.raiders.length > onslaught.maxDivers ? [] : [-reach, reach])
        add(state, state.nextId++, 'diver', 1, diveFrom(state, x + side, y), 'none');
      return;
    case 'volley':
      for (const gunX of [x - reach, x, x + reach]) {
        const dx = scale(missileSpeed(state, 'bomb'), preyX(state) - gunX, shipShape.y - y);
        launchMissile(state, 'bomb', gunX, y, dx);
      }
      return;
    default:
      for (const { kind, slope, ...from } of patternOf(raider.attack, x, y))
        launchMissile(state, kind, from.x, from.y, scale(missileSpeed(state, kind), slope, 100));
  }
}
