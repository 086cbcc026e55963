import type { Game, Outcome } from '../../engine/game';
import { at } from '../../engine/lists';
import { noChoices } from '../../engine/options';
import { createBot } from './bot';
import { madeGameSchema } from './file';
import { copyPlayer } from './player';
import { createPredictor } from './prediction';
import { starters } from './starters';
import { eventSchema, idle, intentSchema, type Maker, playerSchema, type State, viewSchema } from './state';
import { createState, stepWorld } from './step';
import { ticksPerSecond } from './tuning';
import { publicView } from './view';

function outcome({ phase, phaseTicks, level, players }: State): Outcome | null {
  if ((phase !== 'won' && phase !== 'lost') || phaseTicks > 0) return null;
  return {
    result: phase,
    reason: phase === 'won' ? `Level ${level} was the last.` : `The last life was lost on level ${level}.`,
    seats: players.map(({ score, collected, destroyed }) => ({
      place: 1 + players.filter((other) => other.score > score).length,
      score,
      stats: [
        { label: 'Collected', value: String(collected) },
        { label: 'Destroyed', value: String(destroyed) },
      ],
    })),
    record: players.reduce((sum, { score }) => sum + score, 0),
  };
}

export const maker: Game<Maker> = {
  id: 'maker',
  title: 'Game Maker',
  rulesVersion: 1,
  timing: 'world',
  ticksPerSecond,
  modes: [
    {
      id: 'play',
      title: 'Play',
      blurb: 'A game that somebody made, alone or together.',
      minSeats: 1,
      maxSeats: 4,
      options: noChoices,
      loadout: noChoices,
      ranking: { best: 'highest', unit: 'points' },
    },
  ],
  schemas: { intent: intentSchema, publicView: viewSchema, seatView: playerSchema, event: eventSchema },
  content: { schema: madeGameSchema, stock: starters, title: ({ name }) => name },

  create: ({ content, loadouts }, seed) => createState(content, loadouts.length, seed),
  check: () => null,
  step(state, command, emit) {
    if (command.type === 'tick') stepWorld(state, (event) => emit(event, 'all'));
    else at(state.players, command.seat).held = command.type === 'intent' ? command.intent : idle;
  },
  publicView,
  seatView: (state, seat) => copyPlayer(at(state.players, seat)),
  outcome,
  isDecided: ({ phase }) => phase === 'won' || phase === 'lost',
  createBot: (level, rng, _seat, { content }) => createBot(level, rng, content),
  createPredictor,
  eventKey: (event) => (event.type === 'shoot' ? `${event.seat} ${event.shot}` : null),
};
