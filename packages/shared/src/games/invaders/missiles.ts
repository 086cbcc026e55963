import { scale } from '../../engine/fixed';
import { at } from '../../engine/lists';
import { below, chance, pick } from '../../engine/rng';
import { forCrew, modeRules } from './modes';
import { alienX, alienY, countBits, livingColumns, lowestRow, nearestColumn, nthColumn, type PackMove } from './pack';
import type { State } from './state';
import { type AlienKind, alienSize, aliens, campaign, type MissileKind, missiles } from './tuning';

export function missileSpeed({ mode, status }: State, kind: MissileKind): number {
  return scale(modeRules[mode].missileSpeed(status.wave), missiles[kind].speed, 100);
}

export function launchMissile(state: State, kind: MissileKind, x: number, y: number, dx = 0): void {
  const missile = { id: state.nextId++, kind, x, y, dx, dy: missileSpeed(state, kind), since: state.tick };
  state.missiles = [...state.missiles, missile];
}

/** Where one of the ships that still fly is. */
export function preyX({ rng, ships }: State): number {
  const flying = ships.filter(({ hull }) => hull > 0);
  return pick(rng, flying.length > 0 ? flying : ships).x;
}

export function firePack(state: State, move: PackMove): void {
  const rules = modeRules[state.mode];
  const percent = rules.firePercent(state.status.wave, state.ships.length);
  if (rules.fireRates) fireAtRandom(state, rules.fireRates, percent);
  else if (move !== 'none') fireOnMove(state, move, percent);
}

function fireFrom(state: State, row: number, column: number): void {
  const { pack } = state;
  const { missile } = aliens[at(pack.kinds, row)];
  launchMissile(state, missile, alienX(pack, column), alienY(pack, row) + alienSize.height / 2);
}

/** Every living alien has its own chance, but one roll decides for all: each owns a stretch of its range. */
function fireAtRandom(state: State, rates: Partial<Record<AlienKind, number>>, percent: number): void {
  const { rows, kinds } = state.pack;
  let roll = below(state.rng, 10_000 * 100);
  for (let row = 0; row < rows.length; row++) {
    const stretch = (rates[at(kinds, row)] ?? 0) * percent;
    const mask = at(rows, row);
    if (roll < stretch * countBits(mask)) {
      fireFrom(state, row, nthColumn(mask, Math.floor(roll / stretch)));
      return;
    }
    roll -= stretch * countBits(mask);
  }
}

function fireOnMove(state: State, move: PackMove, percent: number): void {
  const { pack, rng, tick } = state;
  const columns = livingColumns(pack);
  if (columns === 0) return;
  const limit = forCrew(at(campaign.levels, state.status.wave - 1).maxMissiles, 'fire', state.ships.length);
  if (move === 'stride') {
    // One place is kept free for the shot at the edge.
    if (tick < state.fireAt || state.missiles.length >= limit - 1 || !chance(rng, percent)) return;
  } else if (state.missiles.length >= limit) {
    // A fast pack can turn twice within one missile's fall. The edge shot is owed, so the oldest makes way.
    state.missiles = state.missiles.slice(1);
  }
  const aimed = chance(rng, campaign.aimedPercent) ? nearestColumn(pack, preyX(state)) : -1;
  const column = aimed >= 0 && (columns >> aimed) & 1 ? aimed : nthColumn(columns, below(rng, countBits(columns)));
  fireFrom(state, lowestRow(pack, 1 << column), column);
  state.fireAt = tick + campaign.fireGapTicks;
}
