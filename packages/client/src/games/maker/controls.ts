import type { Design } from '@coinop/shared/games/maker/file';
import { isAimed } from '@coinop/shared/games/maker/prediction';
import { en, t } from '@coinop/shared/i18n/translate';
import type { Action, TouchButton, TouchCluster } from '../../cabinet/cabinet';
import { describeKeys, usesFire } from './legend';

export const actions: Readonly<Record<string, Action>> = {
  left: { label: en('Move left'), keys: ['ArrowLeft'], pad: ['left'] },
  right: { label: en('Move right'), keys: ['ArrowRight'], pad: ['right'] },
  up: { label: en('Move up'), keys: ['ArrowUp'], pad: ['up'] },
  down: { label: en('Move down'), keys: ['ArrowDown'], pad: ['down'] },
  fire: { label: en('Fire, or skip a pause'), keys: ['Space', 'KeyZ'], pad: ['r1', 'r2'] },
  'aim-left': { label: en('Fire left (or move)'), keys: ['KeyA'] },
  'aim-right': { label: en('Fire right (or move)'), keys: ['KeyD'] },
  'aim-up': { label: en('Fire up (or move)'), keys: ['KeyW'] },
  'aim-down': { label: en('Fire down (or move)'), keys: ['KeyS'] },
  'fire-left': { label: en('Fire left (or fire)'), keys: ['KeyJ'], pad: ['x'] },
  'fire-right': { label: en('Fire right (or fire)'), keys: ['KeyL'], pad: ['b'] },
  'fire-up': { label: en('Fire up (or fire)'), keys: ['KeyI'], pad: ['y'] },
  'fire-down': { label: en('Fire down (or fire)'), keys: ['KeyK'], pad: ['a'] },
  undo: { label: en('Undo a move in a puzzle'), keys: ['KeyU', 'Backspace'], pad: ['l1'] },
  restart: { label: en('Restart a puzzle'), keys: ['KeyR'], pad: ['l2'] },
};

const moveStick = { stick: { up: 'up', down: 'down', left: 'left', right: 'right' } };
const aimStick = { stick: { up: 'aim-up', down: 'aim-down', left: 'aim-left', right: 'aim-right' }, does: en('Fire') };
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
      { action: 'left', face: '↺', does: en('Turn left') },
      { action: 'right', face: '↻', does: en('Turn right') },
    ],
  ],
};
const wide = (action: string, face: string): TouchButton[] => [{ action, face, wide: true }];

export function touchFor(game: Design): { left: TouchCluster; right: TouchCluster } {
  const { preset, reverses, speed } = game.player.motion;
  const fire = wide('fire', usesFire(game) ? t('FIRE') : t('GO'));
  const withFire = (...rows: TouchButton[][]): TouchCluster => ({ rows: usesFire(game) ? [fire, ...rows] : rows });
  if (game.level.turns)
    return { left: moveStick, right: withFire(wide('undo', t('UNDO')), wide('restart', t('RESET'))) };
  if (preset === 'gravity')
    return { left: speed > 0 ? sideways : { rows: [wide('up', t('JUMP'))] }, right: withFire(wide('up', t('JUMP'))) };
  if (preset === 'thrust')
    return {
      left: turning,
      right: withFire([
        { action: 'up', face: '↑', does: en('Thrust') },
        ...(reverses ? [{ action: 'down', face: '↓', does: en('Reverse') }] : []),
      ]),
    };
  const movesUp = describeKeys(game).some(({ actions }) => actions.includes('up'));
  return { left: movesUp ? moveStick : sideways, right: isAimed(game) ? aimStick : { rows: [fire] } };
}
