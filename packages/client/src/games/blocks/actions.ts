import { times } from '@coinop/shared/engine/lists';
import { maxSeats } from '@coinop/shared/games/blocks/options';
import { targetAction } from '@coinop/shared/games/blocks/targets';
import { en } from '@coinop/shared/i18n/translate';
import type { Action } from '../../cabinet/cabinet';

const targets = times(maxSeats, (index): [string, Action] => [
  targetAction(index + 1),
  {
    label: en('Aim at yourself'),
    ...(index > 0 && { label: en('Aim at player {number}'), values: { number: index + 1 } }),
    keys: [`Digit${index + 1}`],
  },
]);

/** None uses Ctrl, since Ctrl+W closes the tab. */
export const actions: Record<string, Action> = {
  left: { label: en('Move left'), keys: ['ArrowLeft', 'KeyA'], pad: ['left'] },
  right: { label: en('Move right'), keys: ['ArrowRight', 'KeyD'], pad: ['right'] },
  soft: { label: en('Soft drop'), keys: ['ArrowDown', 'KeyS'], pad: ['down'] },
  drop: { label: en('Hard drop'), keys: ['Space'], pad: ['up'] },
  cw: { label: en('Turn clockwise'), keys: ['ArrowUp', 'KeyW'], pad: ['b'] },
  ccw: { label: en('Turn counter-clockwise'), keys: ['KeyZ', 'KeyQ'], pad: ['a'] },
  half: { label: en('Half turn'), keys: ['KeyE'], pad: ['y'] },
  hold: { label: en('Hold'), keys: ['KeyC', 'ShiftLeft', 'ShiftRight'], pad: ['l1', 'l2'] },
  fire: { label: en('Use item'), keys: ['KeyF'], pad: ['x', 'r2'] },
  undo: { label: en('Undo, in Practice'), keys: ['KeyU', 'Backspace'] },
  nextTarget: { label: en('Aim at the next player'), keys: ['KeyR'], pad: ['r1'] },
  ...Object.fromEntries(targets),
};
