import { at, times } from '../../../engine/lists';
import { setupFor } from '../../../engine/options';
import { between, createRng } from '../../../engine/rng';
import type { Scene } from '../../../netcode/scene';
import { Simulation } from '../../../netcode/simulator';
import { createBot } from '../bot/bot';
import { type Design, designFrom } from '../file';
import { maker } from '../game';
import { programOf } from '../program';
import type { Action } from '../rule-file';
import { idle, type MakerEvent } from '../schemas';
import { bricks } from '../stock/bricks';
import { crates } from '../stock/crates';
import { digger } from '../stock/digger';
import { leap } from '../stock/leap';
import { paddles } from '../stock/paddles';
import { rocks } from '../stock/rocks';
import type { Maker } from '../types';

import { ownView, publicView } from '../view';
import { isUp, type Player } from '../world';

// What a player meets at a round trip of 150 ms, for the tests and the benchmark.

const network = { roundTripMs: 150, jitterMs: 10 };
const countdownMs = 3000;

/** Seat 0 is a person's, and bots have any others that the game needs. */
function simulate(content: Design, seed: string, game = maker): Simulation<Maker> {
  const bots = times(content.together.least, (seat) => (seat === 0 ? null : ('easy' as const)));
  return new Simulation({ game, setup: setupFor(maker, { content, seats: bots.length }), seed, network, bots });
}

/** A game and a key for each motion that a player can have. */
export const motions: [motion: string, game: Design, action: string][] = [
  ['free and steady', bricks, 'left'],
  ['free with inertia', designFrom({ player: { motion: { x: { mode: 'inertial' } } } }), 'left'],
  ['a step on the grid', digger, 'down'],
  ['a step in a puzzle', crates, 'right'],
  ['a run', leap, 'right'],
  ['a jump', leap, 'up'],
  ['thrust', rocks, 'up'],
  ['a turn', rocks, 'left'],
];

/** How many frames after a key goes down the player is drawn somewhere else. */
export function framesToAnswer(content: Design, action: string): number {
  const simulation = simulate(content, 'net');
  const player = at(simulation.players, 0);
  const places: string[] = [];
  player.onFrame = ({ predicted }, nowMs) => {
    if (!predicted || nowMs < countdownMs + 1000) return;
    const { heading } = at(predicted.own.players, 0);
    if (places.push(`${predicted.x} ${predicted.y} ${heading}`) === 2) player.input.press('key', action, nowMs);
  };
  simulation.run(countdownMs + 1400);
  return places.findIndex((place) => place !== places[0]) - 1;
}

/** Something that happens to seat 0, told from how it was before and after a tick, and from the tick's events. */
export interface Contact {
  content: Design;
  happened(before: Player, after: Player, events: readonly MakerEvent[]): boolean;
  /** The keys go down at random. Otherwise they are what a bot would press on seeing the predicted picture. */
  isRandom?: boolean;
}

function byRule(content: Design, type: Action['type'], isRandom = false): Contact {
  const rule = content.rules.findIndex((each) => each.do.some((action) => action.type === type));
  const happened: Contact['happened'] = (_before, _after, events) =>
    events.some((event) => event.type === 'rule' && event.rule === rule && event.seat === 0);
  return { content, happened, isRandom };
}

function endless(game: Design, changes: Partial<Design> = {}): Design {
  return { ...game, lives: 99, level: { ...game.level, last: 0 }, ...changes };
}

const yardRow = (row: number): string =>
  row % 14 === 0 ? '#'.repeat(15) : row === 7 ? '#......1......#' : row % 2 ? '#..c..c..c..c.#' : '#.............#';

export const contacts: Record<string, Contact> = {
  'bat hits against a rival': byRule(endless(paddles), 'bounce'),
  'bat hits alone': byRule(endless(bricks), 'bounce'),
  landings: {
    content: endless(leap),
    happened: (before, after) => before.footTicks < after.footTicks && after.dy > 0 && isUp(after),
  },
  pushes: byRule(endless(crates, { levels: [{ text: null, map: times(15, yardRow) }] }), 'push', true),
};

/** How often a player saw the contact, and how many of those the server had too, within a tick. */
export function agreementOn(contact: Contact, seconds: number, seed: string): { seen: number; agreed: number } {
  const { content, happened, isRandom } = contact;
  const heard: MakerEvent[] = [];
  const step: typeof maker.step = (state, command, emit) =>
    maker.step(state, command, (event, to) => {
      heard.push(event);
      emit(event, to);
    });
  const simulation = simulate(content, seed, { ...maker, step });
  const [player, { match }, program] = [at(simulation.players, 0), simulation.host, programOf(content)];
  const [rng, bot] = [createRng(seed, 'keys'), createBot('easy', createRng(seed, 'bot'), 0, program)];
  const [seen, real] = [new Set<number>(), new Set<number>()];

  let shown: { tick: number; me: Player } | undefined;
  player.onFrame = ({ phase, predicted, events }: Scene<Maker>, nowMs) => {
    const tick = player.client.predictor?.tick;
    if (phase !== 'playing' || !predicted || tick === undefined) return;
    const me = at(predicted.own.players, 0);
    if (shown && happened(shown.me, me, events)) seen.add(tick + 1);
    const isNew = tick !== shown?.tick && tick % (isRandom ? 12 : 2) === 0;
    shown = { tick, me };
    if (!isNew) return;
    const [intent] = isRandom
      ? [{ ...idle, x: between(rng, -1, 1), y: between(rng, -1, 1) }]
      : bot.think({ public: publicView(program, predicted.own), own: ownView(me) }, tick);
    const keys = intent ? { left: intent.x < 0, right: intent.x > 0, up: intent.y < 0, down: intent.y > 0 } : {};
    for (const [action, isDown] of Object.entries(keys)) {
      if (isDown) player.input.press(action, action, nowMs);
      else player.input.release(action, nowMs);
    }
  };
  let before = { ...at(match.state.world.players, 0) };
  simulation.onTick = () => {
    const me = { ...at(match.state.world.players, 0) };
    if (happened(before, me, heard.splice(0))) real.add(match.tick);
    before = me;
  };
  simulation.run(countdownMs + 1000 * seconds);
  const judged = [...seen].filter((tick) => tick < match.tick);
  const agreed = judged.filter((tick) => real.has(tick - 1) || real.has(tick) || real.has(tick + 1));
  return { seen: judged.length, agreed: agreed.length };
}
