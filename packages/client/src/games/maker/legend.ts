import { type Agent, type MadeGame, playerBulletType } from '@coinop/shared/games/maker/file';
import { isAimed } from '@coinop/shared/games/maker/prediction';
import { counted } from '../../ui/wording';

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

/** Whether an agent is ever on the field: by itself, or as what another turns into. */
export function appears({ agents }: MadeGame, index: number): boolean {
  return agents[index]?.enabled || agents.some(({ leaves }) => leaves === index + 1);
}

export function describeGoal(game: MadeGame): string {
  const { timeout, removed } = game.level;
  const goals = game.agents.filter(
    ({ type }, index) => removed.enabled && type & removed.types && appears(game, index),
  );
  const verb = goals.every(({ type }) => type & game.player.objects.collect) ? 'Collect' : 'Get rid of';
  const names = new Intl.ListFormat('en-GB').format(goals.map(({ name }) => name));
  const clear = names && `${verb} every ${names}`;
  const time = counted(timeout.seconds, 'second');
  if (!timeout.enabled) return clear ? `${clear}.` : 'Score as much as you can.';
  if (timeout.result === 'lose') return `${clear || 'Score as much as you can'} within ${time}.`;
  return clear ? `${clear}, or last ${time}.` : `Last ${time}.`;
}
