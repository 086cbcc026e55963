import type { Design } from '@coinop/shared/games/maker/file';
import { isAimed } from '@coinop/shared/games/maker/prediction';
import type { Action, TouchButton, TouchCluster } from '../../cabinet/cabinet';
import { describeKeys, usesFire } from './legend';

export const actions: Readonly<Record<string, Action>> = {
  left: { label: 'Move left', keys: ['ArrowLeft'], pad: ['left'] },
  right: { label: 'Move right', keys: ['ArrowRight'], pad: ['right'] },
  up: { label: 'Move up', keys: ['ArrowUp'], pad: ['up'] },
  down: { label: 'Move down', keys: ['ArrowDown'], pad: ['down'] },
  fire: { label: 'Fire, or skip a pause', keys: ['Space', 'KeyZ'], pad: ['r1', 'r2'] },
  'aim-left': { label: 'Fire left (or move)', keys: ['KeyA'] },
  'aim-right': { label: 'Fire right (or move)', keys: ['KeyD'] },
  'aim-up': { label: 'Fire up (or move)', keys: ['KeyW'] },
  'aim-down': { label: 'Fire down (or move)', keys: ['KeyS'] },
  'fire-left': { label: 'Fire left (or fire)', keys: ['KeyJ'], pad: ['x'] },
  'fire-right': { label: 'Fire right (or fire)', keys: ['KeyL'], pad: ['b'] },
  'fire-up': { label: 'Fire up (or fire)', keys: ['KeyI'], pad: ['y'] },
  'fire-down': { label: 'Fire down (or fire)', keys: ['KeyK'], pad: ['a'] },
  undo: { label: 'Undo a move in a puzzle', keys: ['KeyU', 'Backspace'], pad: ['l1'] },
  restart: { label: 'Restart a puzzle', keys: ['KeyR'], pad: ['l2'] },
};

const moveStick = { stick: { up: 'up', down: 'down', left: 'left', right: 'right' } };
const aimStick = { stick: { up: 'aim-up', down: 'aim-down', left: 'aim-left', right: 'aim-right' }, does: 'Fire' };
const sideways = {
  rows: [
    [
      { action: 'left', face: '←' },
      { action: 'right', face: '→' },
    ],
  ],
};
const turning = {
  rows: [
    [
      { action: 'left', face: '↺', does: 'Turn left' },
      { action: 'right', face: '↻', does: 'Turn right' },
    ],
  ],
};
const wide = (action: string, face: string): TouchButton[] => [{ action, face, wide: true }];

export function touchFor(game: Design): { left: TouchCluster; right: TouchCluster } {
  const { preset, reverses, speed } = game.player.motion;
  const fire = wide('fire', usesFire(game) ? 'FIRE' : 'GO');
  const withFire = (...rows: TouchButton[][]): TouchCluster => ({ rows: usesFire(game) ? [fire, ...rows] : rows });
  if (game.level.turns) return { left: moveStick, right: withFire(wide('undo', 'UNDO'), wide('restart', 'RESET')) };
  if (preset === 'gravity')
    return { left: speed > 0 ? sideways : { rows: [wide('up', 'JUMP')] }, right: withFire(wide('up', 'JUMP')) };
  if (preset === 'thrust')
    return {
      left: turning,
      right: withFire([
        { action: 'up', face: '↑', does: 'Thrust' },
        ...(reverses ? [{ action: 'down', face: '↓', does: 'Reverse' }] : []),
      ]),
    };
  const movesUp = describeKeys(game).some(({ actions }) => actions.includes('up'));
  return { left: movesUp ? moveStick : sideways, right: isAimed(game) ? aimStick : { rows: [fire] } };
}
