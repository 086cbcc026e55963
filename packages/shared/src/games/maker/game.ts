import type { Game, Setup } from '../../engine/game';
import { at } from '../../engine/lists';
import { noChoices } from '../../engine/options';
import { createRng } from '../../engine/rng';
import { achievements } from './achievements';
import { createBot } from './bot/bot';
import { type Checkpoint1, worldFromCheckpoint } from './checkpoint-1';
import { type Design, designOf, madeGameSchema } from './file';
import { outcomeOf, standingOf } from './outcome';
import { createPredictor, eventKey } from './prediction';
import { programOf } from './program';
import { eventSchema, idle, intentSchema, ownSchema, viewSchema } from './schemas';
import { createWorld, stepWorld } from './step';
import { featured, stock } from './stock/stock';
import { caps, ticksPerSecond } from './tuning';
import type { Maker } from './types';
import { ownView, publicView } from './view';
import { wordsOf } from './words';
import type { Program, State, World } from './world';

const programs = new WeakMap<State, Program>();

function programIn(state: State): Program {
  const program = programs.get(state) ?? programOf(JSON.parse(state.file) as Design);
  programs.set(state, program);
  return program;
}

function stateOf({ mode, content }: Setup<Maker>, make: (program: Program) => World): State {
  const { music: _music, ...rules } = designOf(content);
  const state = { file: JSON.stringify(rules), isContest: mode === 'versus' } as State;
  state.world = make(programIn(state));
  return state;
}

function seating(content: Maker['content']): { mode: string; minSeats: number; maxSeats: number } {
  const { mode, least, most } = designOf(content).together;
  return { mode: mode === 'versus' ? mode : 'play', minSeats: least, maxSeats: most };
}

const common = {
  minSeats: 1,
  options: noChoices,
  loadout: noChoices,
  ranking: { best: 'highest', unit: 'points' },
} as const;

export const maker: Game<Maker> = {
  id: 'maker',
  title: 'Game Maker',
  rulesVersion: 1,
  stateVersion: 2,
  timing: 'world',
  ticksPerSecond,
  modes: [
    { id: 'play', title: 'Play', blurb: 'A game that somebody made, alone or together.', maxSeats: 4, ...common },
    {
      id: 'versus',
      title: 'Versus',
      blurb: 'A game that somebody made, against each other.',
      maxSeats: caps.seats,
      isContest: true,
      ...common,
    },
  ],
  schemas: { intent: intentSchema, publicView: viewSchema, seatView: ownSchema, event: eventSchema },
  content: {
    schema: madeGameSchema,
    stock,
    title: ({ name }) => name,
    words: wordsOf,
    seating,
  },

  create: (setup, seed) => stateOf(setup, (program) => createWorld(program, setup.loadouts.length, seed, 1, setup)),
  restore: (stored, setup) =>
    'arena' in (stored as object)
      ? stateOf(setup, (program) => worldFromCheckpoint(program, stored as Checkpoint1))
      : (stored as State),
  check: () => null,
  step(state, command, emit) {
    if (command.type === 'tick') stepWorld(programIn(state), state.world, { announce: (event) => emit(event, 'all') });
    else at(state.world.players, command.seat).held = command.type === 'intent' ? command.intent : idle;
  },
  publicView: (state) => publicView(programIn(state), state.world),
  seatView: ({ world }, seat) => ownView(at(world.players, seat)),
  outcome: (state) => outcomeOf(programIn(state), state.world, state.isContest),
  createBot: (level, rng, seat, { content }) => createBot(level, rng, seat, programOf(designOf(content))),
  isDecided: ({ world: { phase } }) => phase === 'won' || phase === 'lost',
  shortRounds: {
    standing: (state) => standingOf(programIn(state), state.world),
    pool: Object.entries(featured).map(([content, game]) => ({ mode: seating(game).mode, content })),
  },
  takeOver: ({ world }, seed) => void Object.assign(world, { rng: createRng(seed) }),
  dailies: ['muncher', 'rocks', 'leap', 'digger', 'bricks'].map((content) => ({ mode: 'play', content })),
  achievements,
  createPredictor,
  eventKey,
};
