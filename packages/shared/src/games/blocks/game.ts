import type { Game } from '../../engine/game';
import { at } from '../../engine/lists';
import { achievements } from './achievements';
import { settleAttacks } from './attacks';
import { isPlaying } from './board';
import { createBot, createExpert } from './bot';
import { extendChart } from './chart';
import { modes } from './options';
import { outcomeOf, standingOf } from './outcome';
import { BoardPredictor } from './predictor';
import { reference } from './reference';
import { dealRoundIfDue, decideRound } from './rounds';
import { schemas } from './schemas';
import { audiences, checkIntent, correct, forceOverdue, playIntent, playScript } from './seat-timing';
import { type Blocks, createState, takeOver } from './state';
import { teamsOf } from './teams';
import { tuning } from './tuning';
import { publicView, seatView } from './view';

export const blocks: Game<Blocks> = {
  id: 'blocks',
  title: 'Action Blocks',
  rulesVersion: 2,
  timing: 'seat',
  devicesOption: 'devices',
  ticksPerSecond: tuning.framesPerSecond,
  modes,
  schemas,
  tables: reference,
  teamsOf,
  create: createState,
  check: checkIntent,
  step(state, command, emit) {
    switch (command.type) {
      case 'tick':
        state.tick++;
        for (let seat = 0; seat < state.players.length; seat++) {
          playScript(state, seat, emit);
          forceOverdue(state, seat, emit);
        }
        dealRoundIfDue(state);
        extendChart(state);
        break;
      case 'intent':
        playIntent(state, command.seat, command.intent, emit);
        break;
      case 'control':
        correct(at(state.players, command.seat));
        break;
    }
    settleAttacks(state);
    decideRound(state);
  },
  publicView,
  seatView,
  outcome: outcomeOf,
  isDecided: (state, seat) => state.winsNeeded === 1 && !isPlaying(at(state.players, seat).board),
  shortRounds: { standing: standingOf, pool: [{ mode: 'versus' }, { mode: 'sprint' }, { mode: 'marathon' }] },
  takeOver,
  dailies: [{ mode: 'sprint' }, { mode: 'blitz' }, { mode: 'dig' }],
  achievements,
  createBot,
  createExpert,
  createPredictor: (port, first) => new BoardPredictor(port, first),
  eventKey(event) {
    if (!audiences[event.type]) return null;
    return `${event.seat} ${event.frame} ${event.type} ${'item' in event ? event.item : ''}`;
  },
};
