import { fixed, scale } from '../../engine/fixed';
import type { Setup } from '../../engine/game';
import { at } from '../../engine/lists';
import { createRng, type Seed } from '../../engine/rng';
import { block, type Formation, onslaughtFormations, raidFormations, ranksOf } from './formations';
import { forCrew, modeRules } from './modes';
import { addBoss, addSniper } from './raiders';
import type { Ship } from './schemas';
import { specOf } from './ship';
import type { Invaders, ModeId, State } from './state';
import {
  board,
  isBoss,
  lanes,
  livesPerMate,
  onslaught,
  packShape,
  saucer,
  startingLives,
  towerShape,
  type WaveKind,
} from './tuning';

export function createState({ mode: modeId, options, loadouts }: Setup<Invaders>, seed: Seed): State {
  const mode = modeId as ModeId;
  const rules = modeRules[mode];
  const ships = loadouts.map(({ ship: type = 'standard' }, seat) => ({
    x: loadouts.length === 1 && !rules.hasTowers ? board.width / 2 : at(lanes, seat),
    score: 0,
    kills: 0,
    hull: rules.ship(type).hull,
    safeUntil: 0,
    chargingSince: 0,
    gear: { type, bought: [], spent: 0, shielded: false, ready: false, next: null },
  }));
  const lives = rules.stake === 'lives' ? startingLives + livesPerMate[mode] * (ships.length - 1) : 0;
  const state: State = {
    mode,
    options,
    tick: 0,
    rng: createRng(seed),
    nextId: 0,
    status: {
      stage: 'fight',
      until: 0,
      shopSeconds: 0,
      wave: (options.level ?? 1) - 1,
      lives,
      ending: null,
      kind: 'pack',
    },
    pack: { id: 0, x: 0, y: 0, direction: 1, rows: [], armour: [], kinds: [] },
    march: { speed: 0, progress: 0 },
    ships,
    helms: ships.map(({ x }) => ({ x: fixed(x), move: 0, fire: false, queued: false, loadedAt: 0, fired: 0 })),
    shots: [],
    missiles: [],
    raiders: [],
    towers: [],
    fireAt: 0,
    diveAt: 0,
    saucerAt: saucer.everyTicks,
    extraLifeDue: options.extraLife === true,
  };
  deployWave(state);
  return state;
}

/** What can follow a wave of Onslaught. The first comes unless the crew votes for the other. */
export function choicesAfter(wave: number): [WaveKind, WaveKind] {
  const next = wave + 1;
  if (next % onslaught.bossEvery !== 0) return ['pack', 'raid'];
  return ['boss', (next / onslaught.bossEvery) % 2 === 1 ? 'warden' : 'weaver'];
}

export function votedWave(wave: number, ships: readonly Ship[]): WaveKind {
  const [usual, other] = choicesAfter(wave);
  const votes = (kind: WaveKind): number => ships.filter(({ gear }) => gear.next === kind).length;
  return votes(other) > votes(usual) ? other : usual;
}

/** A match that was stored before waves had kinds lacks them, and the votes. */
export function withWaveKinds(state: State): State {
  if (state.status.kind) return state;
  const kind = state.raiders.some((raider) => raider.kind === 'boss') ? 'boss' : 'pack';
  const ships = state.ships.map((ship) => ({ ...ship, gear: { ...ship.gear, next: null } }));
  return { ...state, status: { ...state.status, kind }, ships };
}

export function towerHealth(players: number): number {
  return forCrew(towerShape.health, 'fire', players);
}

/** Sets the board for the next wave. */
export function deployWave(state: State): void {
  const { status, march, ships } = state;
  const rules = modeRules[state.mode];
  status.kind = rules.escalates ? votedWave(status.wave, ships) : 'pack';
  const wave = ++status.wave;
  const ranks = ranksOf(rules.escalates ? onslaughtFormation(wave, status.kind) : block);
  state.pack = { id: state.nextId, x: packShape.x, y: packShape.y, direction: rules.firstDirection, ...ranks };
  state.nextId += packShape.rows * packShape.columns;
  const speed = rules.marchSpeed(wave);
  march.speed = speed === null ? scale(march.speed, rules.speedUpPercent, 100) : forCrew(speed, 'speed', ships.length);
  march.progress = 0;
  state.diveAt = state.tick + onslaught.diveEveryTicks;
  if (rules.hasTowers) {
    state.towers = towerShape.xs.map((x) => ({ id: state.nextId++, x, health: towerHealth(ships.length) }));
  }
  if (!rules.escalates) return;
  for (const ship of ships) {
    const bought = ship.gear.bought.filter((ware) => ware !== 'repair');
    ship.gear = { ...ship.gear, bought, shielded: bought.includes('deflector'), ready: false, next: null };
  }
  if (isBoss(status.kind)) addBoss(state, status.kind);
  const usual = isBoss(status.kind) ? wave / onslaught.bossEvery - 1 : Math.floor(wave / 3);
  const snipers = Math.min(usual, onslaught.maxSnipers) + (status.kind === 'raid' ? onslaught.raid.snipers : 0);
  for (let index = 0; index < snipers; index++) addSniper(state, index);
}

/** A team mate's wreck flies again, on half its hull. */
export function salvageWrecks({ mode, ships }: State): void {
  for (const ship of ships) if (ship.hull === 0) ship.hull = Math.ceil(specOf(mode, ship.gear).hull / 2);
}

function onslaughtFormation(wave: number, kind: WaveKind): Formation {
  const armouredRows = Math.floor((wave - onslaught.armourFromWave) / 2) + 1;
  const formation =
    kind === 'raid'
      ? at(raidFormations, wave < onslaught.bossEvery - 1 ? 0 : 1)
      : at(onslaughtFormations, (wave - 1) % onslaughtFormations.length);
  return formation.map((line, row) => (row < armouredRows ? line.toUpperCase() : line));
}
