import { times } from '@coinop/shared/engine/lists';
import { maxSeats } from '@coinop/shared/games/blocks/options';
import { targetAction } from '@coinop/shared/games/blocks/targets';
import type { Action } from '../../cabinet/cabinet';

const targets = times(maxSeats, (index): [string, Action] => [
  targetAction(index + 1),
  { label: index === 0 ? 'Aim at yourself' : `Aim at player ${index + 1}`, keys: [`Digit${index + 1}`] },
]);

/** None uses Ctrl, since Ctrl+W closes the tab. */
export const actions: Record<string, Action> = {
  left: { label: 'Move left', keys: ['ArrowLeft', 'KeyA'], pad: ['left'] },
  right: { label: 'Move right', keys: ['ArrowRight', 'KeyD'], pad: ['right'] },
  soft: { label: 'Soft drop', keys: ['ArrowDown', 'KeyS'], pad: ['down'] },
  drop: { label: 'Hard drop', keys: ['Space'], pad: ['up'] },
  cw: { label: 'Turn clockwise', keys: ['ArrowUp', 'KeyW'], pad: ['b'] },
  ccw: { label: 'Turn counter-clockwise', keys: ['KeyZ', 'KeyQ'], pad: ['a'] },
  half: { label: 'Half turn', keys: ['KeyE'], pad: ['y'] },
  hold: { label: 'Hold', keys: ['KeyC', 'ShiftLeft', 'ShiftRight'], pad: ['l1', 'l2'] },
  fire: { label: 'Use item', keys: ['KeyF'], pad: ['x', 'r2'] },
  undo: { label: 'Undo, in Practice', keys: ['KeyU', 'Backspace'] },
  nextTarget: { label: 'Aim at the next player', keys: ['KeyR'], pad: ['r1'] },
  ...Object.fromEntries(targets),
};
