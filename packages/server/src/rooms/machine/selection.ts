import type { Selection } from '../../matches/catalog';
import { fitToCapacity, fitToMode } from './roster';
import type { Step } from './state';

export function choose(step: Step, selection: Selection): void {
  const { state, record } = step;
  const isAnother = selection.choice.game !== record.choice.game || selection.choice.mode !== record.choice.mode;
  // Within one mode, a made game or a takeover brings its own number of seats.
  const hasFewerSeats = selection.mode.maxSeats < state.selection.mode.maxSeats;
  [state.selection, record.choice] = [selection, selection.choice];
  applyDevices(step);
  if (hasFewerSeats) fitToCapacity(step);
  if (!isAnother) return;
  fitToMode(step);
  record.results = [];
}

/** What the host has said of touch and gamepads holds for every game and mode that asks. */
export function applyDevices({ state, record }: Step): void {
  const [option, { devices }] = [state.selection.game.devicesOption, record.policy];
  if (option === undefined || devices === undefined || !(option in state.selection.mode.options.shape)) return;
  record.choice = { ...record.choice, options: { ...record.choice.options, [option]: devices } };
  state.selection = { ...state.selection, choice: record.choice };
}
