import { clamp, scale } from '../../engine/fixed';
import { at } from '../../engine/lists';
import { below, between, chance } from '../../engine/rng';
import { attackTick, raiderX, raiderY } from './flight';
import { launchMissile, missileSpeed, preyX } from './missiles';
import { forCrew } from './modes';
import { alienId, alienX, alienY, cleared, countBits, isSet, nthColumn, survivors } from './pack';
import type { Attack, Raider } from './schemas';
import type { State } from './state';
import { aliens, board, onslaught, raiderTicks, saucer, shipShape } from './tuning';

const offstage = 16;
const sniperY = 35;
const bossY = { high: 48, low: 84 };
const diverFiresAfterTicks = 40;
const curtain = { spacing: 12, gapReach: 20 };
/** Pixels across for each 100 down. */
export const fanSlopes = [-75, -50, -25, 0, 25, 50, 75];
const bossAttacks: Partial<Record<Attack, Attack>> = { fan: 'volley', volley: 'curtain' };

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

export function addBoss(state: State): void {
  const health = forCrew((onslaught.bossHealth * state.status.wave) / onslaught.bossEvery, 'fire', state.ships.length);
  const middle = board.width / 2;
  add(state, state.nextId++, 'boss', health, legFrom(state, 'boss', middle, 0, middle, bossY.high), 'fan');
}

function sendSaucer(state: State): void {
  state.saucerAt = state.tick + saucer.everyTicks;
  if (!state.options.saucer || survivors(state.pack) < saucer.minSurvivors) return;
  const x = chance(state.rng, 50) ? -offstage : board.width + offstage;
  add(state, state.nextId++, 'saucer', 1, legFrom(state, 'saucer', x, saucer.y, board.width - x, saucer.y), 'none');
}

function sendDiver(state: State): void {
  const { pack } = state;
  state.diveAt = state.tick + scale(onslaught.diveEveryTicks, 100, forCrew(100, 'fire', state.ships.length));
  const row = pack.kinds.findLastIndex((kind, index) => kind === 'diver' && pack.rows[index] !== 0);
  if (row < 0 || state.raiders.filter(({ kind }) => kind === 'diver').length >= onslaught.maxDivers) return;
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
    case 'boss': {
      const toX = clamp(preyX(state) + between(state.rng, -48, 48), 32, board.width - 32);
      const leg = legFrom(state, 'boss', x, y, toX, between(state.rng, bossY.high, bossY.low));
      // Wounded, it rests less.
      if (2 * raider.health < raider.fullHealth) leg.since -= raiderTicks.boss.rest / 2;
      return { ...raider, leg, attack: bossAttacks[raider.attack] ?? 'fan' };
    }
  }
}

/** The columns in which a curtain falls. Its gap is right under the boss. */
export function curtainXs(bossX: number): number[] {
  const xs: number[] = [];
  for (let x = board.left + 4; x < board.right; x += curtain.spacing) {
    if (Math.abs(x - bossX) > curtain.gapReach) xs.push(x);
  }
  return xs;
}

function attack(state: State, raider: Raider): void {
  const { missile, height, reach } = aliens[raider.kind];
  const x = raider.leg.toX;
  const y = raider.leg.toY + Math.floor(height / 2);
  switch (raider.attack) {
    case 'none':
      return;
    case 'snipe':
      launchMissile(state, missile, x, y);
      return;
    case 'fan':
      for (const slope of fanSlopes)
        launchMissile(state, missile, x, y, scale(missileSpeed(state, missile), slope, 100));
      return;
    case 'curtain':
      for (const columnX of curtainXs(x)) launchMissile(state, 'dart', columnX, y);
      return;
    case 'volley':
      for (const gunX of [x - reach, x, x + reach]) {
        const dx = scale(missileSpeed(state, 'bomb'), preyX(state) - gunX, shipShape.y - y);
        launchMissile(state, 'bomb', gunX, y, dx);
      }
  }
}
