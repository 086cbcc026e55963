import type { Game } from '../../engine/game';
import { at } from '../../engine/lists';
import { isPlaying } from './board';
import { createBot } from './bot';
import { modes } from './options';
import { BoardPredictor } from './predictor';
import { dealRoundIfDue, decideRound, outcomeOf, standingOf } from './rounds';
import { schemas } from './schemas';
import { audiences, checkBatch, correct, forceOverdue, playBatch } from './seat-timing';
import { type Blocks, createState } from './state';
import { tuning } from './tuning';
import { publicView, seatView } from './view';

export const blocks: Game<Blocks> = {
  id: 'blocks',
  title: 'Action Blocks',
  rulesVersion: 1,
  timing: 'seat',
  devicesOption: 'devices',
  ticksPerSecond: tuning.framesPerSecond,
  modes,
  schemas,
  create: createState,
  check: checkBatch,
  step(state, command, emit) {
    switch (command.type) {
      case 'tick':
        state.tick++;
        for (let seat = 0; seat < state.players.length; seat++) forceOverdue(state, seat, emit);
        dealRoundIfDue(state);
        break;
      case 'intent':
        playBatch(state, command.seat, command.intent, emit);
        break;
      case 'control':
        correct(at(state.players, command.seat));
        break;
    }
    decideRound(state);
  },
  publicView,
  seatView,
  outcome: outcomeOf,
  isDecided: (state, seat) => state.winsNeeded === 1 && !isPlaying(at(state.players, seat).board),
  shortRounds: { standing: standingOf, pool: [{ mode: 'versus' }, { mode: 'sprint' }, { mode: 'marathon' }] },
  createBot,
  createPredictor: (port, first) => new BoardPredictor(port, first),
  eventKey(event) {
    if (!audiences[event.type]) return null;
    return `${event.seat} ${event.frame} ${event.type} ${'item' in event ? event.item : ''}`;
  },
};
