import { type Agent, type MadeGame, playerBulletType } from '@coinop/shared/games/maker/file';
import { isAimed } from '@coinop/shared/games/maker/prediction';

export function describeKeys(game: MadeGame): { actions: string[]; does: string }[] {
  const { motion, gun } = game.player;
  const moves = [
    ...(motion.x.mode === 'off' ? [] : ['left', 'right']),
    ...(motion.y.mode === 'off' ? [] : ['up', 'down']),
  ];
  const aims = ['aim-up', 'aim-left', 'aim-down', 'aim-right'].filter(
    (_, index) => gun.mode === 'four-way' || index % 2 === (gun.axis === 'vertical' ? 0 : 1),
  );
  return [
    { actions: moves, does: 'move' },
    { actions: gun.mode === 'off' ? [] : ['fire'], does: 'fire' },
    { actions: isAimed(game) ? aims : [], does: 'aim and fire' },
  ].filter(({ actions }) => actions.length > 0);
}

/** What an agent is to the player, in a word or two. */
export function describeRole({ player }: MadeGame, { type, objects, score }: Agent): string {
  const isTarget = player.gun.mode !== 'off' && type !== 0 && objects.die & playerBulletType && score >= 0;
  const roles = [
    type & player.objects.collect && 'collect',
    type & player.objects.die && 'avoid',
    isTarget && 'shoot',
  ].filter(Boolean);
  return roles.join(', ') || 'harmless';
}

export function describeGoal({ level: { timeout, removed }, typeNames }: MadeGame): string {
  const names = ([1, 2, 4, 8] as const).filter((bit) => bit & removed.types).map((bit) => typeNames.objects[bit]);
  const clear = removed.enabled && names.length > 0 ? `Clear the field of ${names.join(' and ')}` : '';
  if (!timeout.enabled) return clear ? `${clear}.` : 'Score as much as you can.';
  if (timeout.result === 'lose') return `${clear || 'Score as much as you can'} within ${timeout.seconds} seconds.`;
  return clear ? `${clear}, or last ${timeout.seconds} seconds.` : `Last ${timeout.seconds} seconds.`;
}
