import type { Agent, Design } from '@coinop/shared/games/maker/file';
import { playerBulletType } from '@coinop/shared/games/maker/file-1';
import { lookUp } from '@coinop/shared/games/maker/names';
import { isAimed } from '@coinop/shared/games/maker/prediction';
import { programOf } from '@coinop/shared/games/maker/program';
import { surveyOf } from '@coinop/shared/games/maker/survey';
import { hasGoal } from '@coinop/shared/games/maker/warnings';
import { counted } from '../../ui/wording';

export function usesFire({ player, rules }: Design): boolean {
  return player.gun.mode !== 'off' || rules.some(({ when }) => 'button' in when && when.button === 'fire');
}

export function describeKeys(game: Design): { actions: string[]; does: string }[] {
  const { motion, gun } = game.player;
  const sideways = ['left', 'right'];
  const free = [...(motion.x.mode === 'off' ? [] : sideways), ...(motion.y.mode === 'off' ? [] : ['up', 'down'])];
  // A rule can make the player something that moves another way.
  const changes = game.rules.some(
    ({ when, do: actions }) => when.type === 'appear' && actions.some(({ type }) => type === 'become'),
  );
  const moves = {
    still: [],
    straight: [{ actions: free, does: 'move' }],
    free: [{ actions: changes ? [...sideways, 'up', 'down'] : free, does: 'move' }],
    grid: [{ actions: [...sideways, 'up', 'down'], does: 'move' }],
    gravity: [
      { actions: motion.speed > 0 ? sideways : [], does: 'run' },
      { actions: programOf(game).fireJumps ? ['up', 'fire'] : ['up'], does: 'jump' },
    ],
    thrust: [
      { actions: sideways, does: 'turn' },
      { actions: motion.reverses ? ['up', 'down'] : ['up'], does: 'go' },
    ],
  };
  const aims = ['aim-up', 'aim-left', 'aim-down', 'aim-right'].filter(
    (_, index) => gun.mode === 'four-way' || index % 2 === (gun.axis === 'vertical' ? 0 : 1),
  );
  return [
    ...moves[motion.preset],
    { actions: usesFire(game) ? ['fire'] : [], does: 'fire' },
    { actions: isAimed(game) ? aims : [], does: 'aim and fire' },
    ...(game.level.turns ? ['undo', 'restart'] : []).map((action) => ({ actions: [action], does: action })),
  ].filter(({ actions }) => actions.length > 0);
}

/** What an agent is to the player, in a word or two. Nothing, if only rules that are not about a touch say. */
export function describeRole(game: Design, agent: Agent): string {
  const { player, rules, agents } = game;
  const { type, objects, score } = agent;
  const isTarget = player.gun.mode !== 'off' && type !== 0 && objects.die & playerBulletType && score >= 0;
  const actions = rules
    .filter(({ when }) => 'b' in when && when.a === 'Player' && lookUp(game, when.b).things[agents.indexOf(agent)])
    .flatMap((rule) =>
      rule.do.map((action) => `${action.type} ${'who' in action ? action.who : ''} ${rule.if.length}`),
    );
  const does = (pattern: RegExp): boolean => actions.some((action) => pattern.test(action));
  const hurts = type & player.objects.die || does(/^(hurt|destroy) this/);
  const roles = [
    (type & player.objects.collect || (!hurts && does(/^destroy other 0/))) && 'collect',
    hurts && 'avoid',
    isTarget && 'shoot',
    does(/^push/) && 'push',
    does(/^carry/) && 'ride',
    does(/^end/) && 'reach',
  ].filter(Boolean);
  return roles.join(', ') || (rules.length === 0 ? 'harmless' : '');
}

const casts = new WeakMap<Design, Set<number>>();

/** Whether an agent is ever on the field. */
export function appears(game: Design, index: number): boolean {
  const present = casts.get(game) ?? surveyOf(game).present;
  casts.set(game, present);
  return present.has(index);
}

export function describePlayers({ together: { mode, least, most } }: Design): string {
  return `${least < most ? `${least} to ` : ''}${counted(most, 'player')}${mode === 'versus' ? ', versus' : ''}`;
}

export function describeGoal(game: Design): string {
  const { timeout, removed } = game.level;
  const { mode, wins, target, counter } = game.together;
  if (mode === 'versus')
    return wins === 'last-alive' ? 'Be the last one left.' : `Be the first to reach ${target} ${counter}.`;
  const goals = game.agents.filter(
    ({ type }, index) => removed.enabled && type & removed.types && appears(game, index),
  );
  const verb = goals.every(({ type }) => type & game.player.objects.collect) ? 'Collect' : 'Get rid of';
  const names = new Intl.ListFormat('en-GB').format(goals.map(({ name }) => name));
  const isRuled = !removed.enabled && !(timeout.enabled && timeout.result === 'win') && hasGoal(game);
  const clear = isRuled ? 'Finish each level' : names && `${verb} every ${names}`;
  const time = counted(timeout.seconds, 'second');
  if (!timeout.enabled) return clear ? `${clear}.` : 'Score as much as you can.';
  if (timeout.result === 'lose') return `${clear || 'Score as much as you can'} within ${time}.`;
  return clear ? `${clear}, or last ${time}.` : `Last ${time}.`;
}
