import type { Command, Refusal, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { checkShip } from './damage';
import { advanceClock, moveField } from './field';
import { firePack } from './missiles';
import { modeRules } from './modes';
import { alienY, livingColumns, lowestRow } from './pack';
import { steerRaiders } from './raiders';
import type { Ending, Held, Intent, PublicView } from './schemas';
import { flyShip } from './ship';
import { buy, leaveShop, refuseShopping, refuseVote, refuseWare, vote } from './shop';
import type { Announce, Invaders, State } from './state';
import { alienSize, stageTicks } from './tuning';
import { deployWave, salvageWrecks } from './waves';

export function check(state: State, seat: Seat, intent: Intent): Refusal | null {
  if ('move' in intent) return null;
  const ship = at(state.ships, seat);
  const closed = refuseShopping(state.status, ship);
  if (closed || 'ready' in intent) return closed;
  return 'buy' in intent ? refuseWare(ship, intent.buy, state.ships.length) : refuseVote(state.status, intent.next);
}

export function step(state: State, command: Command<Invaders>, announce: Announce): void {
  if (command.type === 'tick') tick(state, announce);
  else if (command.type === 'control') letGo(state, command.seat);
  else if ('move' in command.intent) hold(state, command.seat, command.intent);
  else if ('buy' in command.intent) buy(state, command.seat, command.intent.buy, announce);
  else if ('next' in command.intent) vote(state, command.seat, command.intent.next);
  else leaveShop(state, command.seat);
}

export function teamScore({ ships }: PublicView): number {
  return ships.reduce((sum, { score }) => sum + score, 0);
}

function hold(state: State, seat: Seat, { move, fire }: Held): void {
  const helm = at(state.helms, seat);
  helm.move = move;
  helm.fire = fire;
}

function letGo(state: State, seat: Seat): void {
  hold(state, seat, { move: 0, fire: false });
  at(state.ships, seat).chargingSince = 0;
}

function tick(state: State, announce: Announce): void {
  const { status, helms } = state;
  if (advanceClock(state) === 'arriving') deployWave(state);
  for (let seat = 0; seat < helms.length; seat++) flyShip(state, seat, at(helms, seat));
  const move = moveField(state, announce);
  if (status.stage !== 'fight') return;
  firePack(state, move);
  steerRaiders(state);
  for (let seat = 0; seat < helms.length; seat++) checkShip(state, seat, announce);

  const loss = lossOf(state);
  if (loss) {
    end(state, loss);
    return;
  }
  if (state.extraLifeDue && teamScore(state) >= modeRules[state.mode].extraLifeScore) {
    state.extraLifeDue = false;
    status.lives++;
    announce({ type: 'extra-life' }, 'all');
  }
  if (livingColumns(state.pack) === 0 && state.raiders.every(({ kind }) => kind === 'saucer')) clearWave(state);
}

function lossOf({ mode, status, ships, towers, pack }: State): Ending | null {
  const rules = modeRules[mode];
  if (rules.stake === 'lives' ? status.lives === 0 : ships.every(({ hull }) => hull === 0)) return 'no-ships';
  if (rules.hasTowers && towers.every(({ health }) => health === 0)) return 'no-towers';
  const row = lowestRow(pack);
  return row >= 0 && alienY(pack, row) + alienSize.height / 2 >= rules.landingY ? 'landed' : null;
}

function clearWave(state: State): void {
  state.missiles = [];
  state.raiders = [];
  if (state.status.wave === modeRules[state.mode].lastWave) {
    end(state, 'victory');
    return;
  }
  salvageWrecks(state);
  state.status.stage = 'cleared';
  state.status.until = state.tick + stageTicks.cleared;
}

/** The result waits a moment, so that the last explosion is seen. */
function end({ status, tick }: State, ending: Ending): void {
  status.stage = 'ending';
  status.until = tick + stageTicks.ending;
  status.ending = ending;
}
