import { expect, it } from 'vitest';
import { pixel } from '../../../engine/fixed';
import { Match } from '../../../engine/match';
import { setupFor } from '../../../engine/options';
import { settings } from '../appconfig';
import { withValue } from '../fields';
import { designOf, gameFrom, type MadeGame } from '../file';
import { maker } from '../game';
import { importGame } from '../import';
import { programOf } from '../program';
import { type Intent, idle, type MakerEvent } from '../schemas';
import { createAgent } from '../spawning';
import { beginTick } from '../step';

type Values = Record<string, unknown>;

export function appconfig(values: Values): string {
  const typeOf = (key: string, value: unknown): string =>
    key.endsWith('type') ? 'int' : ({ number: 'double', boolean: 'boolean' }[typeof value] ?? 'String');
  return Object.entries(values)
    .map(([key, value]) => `gp_${key}\t${key}\t${typeOf(key, value)}\t${value}\n`)
    .join('');
}

/** A game from JGame's settings. A key with a dot, or `lives`, is a field of our own file. */
export function gameWith(values: Values): MadeGame {
  const isOurs = ([key]: [string, unknown]): boolean => key.includes('.') || key === 'lives';
  const theirs = Object.fromEntries(Object.entries(values).filter((entry) => !isOurs(entry)));
  const { game, notes } = importGame(Buffer.from(appconfig({ gamename: 'Test', ...theirs })));
  expect(notes).toEqual([]);
  const ours = Object.entries(values).filter(isOurs);
  return gameFrom(ours.reduce((changed, [path, value]) => withValue(changed, path, value), game));
}

const inPixels = ({ x, y }) => ({ x: x / pixel, y: y / pixel });

/** A match to poke at, in pixels, from a whole game or from `gameWith`'s values. Its players start with no immunity. */
export class Play {
  readonly match;
  readonly events: MakerEvent[] = [];

  constructor(values: Values, { seats = 1, seed = 'test' } = {}) {
    this.match = new Match(
      maker,
      setupFor(maker, { content: 'format' in values ? values : gameWith(values), seats }),
      seed,
    );
    for (const player of this.state.players) player.immuneTicks = 0;
  }

  get state() {
    return this.match.state.world;
  }

  get tick() {
    return beginTick(programOf(designOf(this.match.setup.content)), this.state);
  }

  get player() {
    return this.state.players[0];
  }

  get at() {
    return inPixels(this.player);
  }

  get shots() {
    return this.player.bullets.filter(({ leaving }) => !leaving).map(({ vx, vy }) => inPixels({ x: vx, y: vy }));
  }

  get agents() {
    return this.state.things.filter(({ shooter }) => !shooter).map(inPixels);
  }

  get bullets() {
    return this.state.things.filter(({ shooter }) => shooter).map(inPixels);
  }

  /** The map, a dot for floor. */
  get picture(): string[] {
    const { columns } = this.tick.arena;
    return this.match
      .publicView()
      .tiles.replaceAll('0', '.')
      .match(new RegExp(`.{${columns}}`, 'g'));
  }

  /** Adds an agent, counted from 1. */
  put(agent: number, x: number, y: number): this {
    this.state.things.push(createAgent(this.tick, agent - 1, { x: x * pixel, y: y * pixel }, this.player));
    return this;
  }

  hold(intent: Partial<Intent>, seat = 0): this {
    this.match.submit(seat, { ...idle, ...intent });
    return this;
  }

  run(ticks: number): this {
    for (let tick = 0; tick < ticks; tick++) this.match.step();
    this.events.push(...this.match.takeAnnouncements().map(({ event }) => event));
    return this;
  }
}

/** Returns `it` with the JGame fields under test in front, and checks that no field matching `section` is left out. */
export function fieldTests(section: RegExp) {
  const tested = new Set<string>();
  it(`has a test for every field that matches ${section}`, () => {
    expect([...tested].sort()).toEqual(
      Object.keys(settings)
        .filter((key) => section.test(key))
        .sort(),
    );
  });
  return (keys: string, behaviour: string, test: () => void): void => {
    for (const key of keys.split(' ')) tested.add(key);
    it(`${keys}: ${behaviour}`, test);
  };
}

/** Brushes 1 and 2 paint tile types 1 and 2. This map has a whole column of one of them. */
export function column(brush: number, at: number): Values {
  return { 'background.map': new Array(30).fill('.'.repeat(at) + brush) };
}

/** An agent of type 1 that stays where it is put. */
export function statue(agent: number, values: Values = {}): Values {
  const all = { type: 1, movexinit: 'not', moveyinit: 'not', blockbgtype: 0, diebgtype: 0, ...values };
  return Object.fromEntries(Object.entries(all).map(([key, value]) => [`agent${agent}${key}`, value]));
}
