import { maker } from '@coinop/shared/games/maker/game';
import { isAimed } from '@coinop/shared/games/maker/prediction';
import type { Maker } from '@coinop/shared/games/maker/state';
import type { Cabinet, TouchCluster } from '../../cabinet/cabinet';
import { createPainter } from './painter';
import { Title } from './title';

const moveStick = { stick: { up: 'up', down: 'down', left: 'left', right: 'right' } };
const aimStick = { stick: { up: 'aim-up', down: 'aim-down', left: 'aim-left', right: 'aim-right' } };
const sideways: TouchCluster = {
  rows: [
    [
      { action: 'left', face: '←' },
      { action: 'right', face: '→' },
    ],
  ],
};

const cabinet: Cabinet<Maker> = {
  game: maker,
  actions: {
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
  },
  createPainter,
  preview: { bots: ['normal', 'normal'] },
  solo: { startsAtOnce: true },
  Title,
  touch: ({ content }) => ({
    left: content.player.motion.y.mode === 'off' ? sideways : moveStick,
    right: isAimed(content)
      ? aimStick
      : { rows: [[{ action: 'fire', face: content.player.gun.mode === 'off' ? 'GO' : 'FIRE', wide: true }]] },
  }),
};

export default cabinet;
