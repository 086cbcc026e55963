import type { Agent, Design } from '@coinop/shared/games/maker/file';
import { playerBulletType } from '@coinop/shared/games/maker/file-1';
import { lookUp, shownName } from '@coinop/shared/games/maker/names';
import { isAimed } from '@coinop/shared/games/maker/prediction';
import { programOf } from '@coinop/shared/games/maker/program';
import { surveyOf } from '@coinop/shared/games/maker/survey';
import { hasGoal } from '@coinop/shared/games/maker/warnings';
import { t } from '@coinop/shared/i18n/translate';
import { countPlayers } from '../../ui/wording';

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
    straight: [{ actions: free, does: t('move') }],
    free: [{ actions: changes ? [...sideways, 'up', 'down'] : free, does: t('move') }],
    grid: [{ actions: [...sideways, 'up', 'down'], does: t('move') }],
    gravity: [
      { actions: motion.speed > 0 ? sideways : [], does: t('run') },
      { actions: programOf(game).fireJumps ? ['up', 'fire'] : ['up'], does: t('jump') },
    ],
    thrust: [
      { actions: sideways, does: t('turn') },
      { actions: motion.reverses ? ['up', 'down'] : ['up'], does: t('go') },
    ],
  };
  const aims = ['aim-up', 'aim-left', 'aim-down', 'aim-right'].filter(
    (_, index) => gun.mode === 'four-way' || index % 2 === (gun.axis === 'vertical' ? 0 : 1),
  );
  return [
    ...moves[motion.preset],
    { actions: usesFire(game) ? ['fire'] : [], does: t('fire') },
    { actions: isAimed(game) ? aims : [], does: t('aim and fire') },
    ...(game.level.turns ? ['undo', 'restart'] : []).map((action) => ({
      actions: [action],
      does: action === 'undo' ? t('undo') : t('restart'),
    })),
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
    (type & player.objects.collect || (!hurts && does(/^destroy other 0/))) && t('collect'),
    hurts && t('avoid'),
    isTarget && t('shoot'),
    does(/^push/) && t('push'),
    does(/^carry/) && t('ride'),
    does(/^end/) && t('reach'),
  ].filter(Boolean);
  return roles.join(', ') || (rules.length === 0 ? t('harmless') : '');
}

const casts = new WeakMap<Design, Set<number>>();

/** Whether an agent is ever on the field. */
export function appears(game: Design, index: number): boolean {
  const present = casts.get(game) ?? surveyOf(game).present;
  casts.set(game, present);
  return present.has(index);
}

export function describePlayers({ together: { mode, least, most } }: Design): string {
  const players = countPlayers(most, least);
  return mode === 'versus' ? t('{players}, versus', { players }) : players;
}

export function describeGoal(game: Design): string {
  const { timeout, removed } = game.level;
  const { mode, wins, target, counter } = game.together;
  if (mode === 'versus')
    return wins === 'last-alive'
      ? t('Be the last one left.')
      : t('Be the first to reach {target} {counter}.', { target, counter: shownName(counter) });
  const goals = game.agents.filter(
    ({ type }, index) => removed.enabled && type & removed.types && appears(game, index),
  );
  const isCollected = goals.every(({ type }) => type & game.player.objects.collect);
  const names = goals.map(({ name }) => name);
  const isRuled = !removed.enabled && !(timeout.enabled && timeout.result === 'win') && hasGoal(game);
  const clear = isCollected ? t('Collect every {names}.', { names }) : t('Get rid of every {names}.', { names });
  const task = isRuled ? t('Finish each level.') : names.length > 0 ? clear : null;
  const { seconds } = timeout;
  if (!timeout.enabled) return task ?? t('Score as much as you can.');
  if (timeout.result === 'lose')
    return `${task ?? t('Score as much as you can.')} ${t('You have {seconds, plural, one {# second} other {# seconds}}.', { seconds })}`;
  return task
    ? `${task} ${t('Or last {seconds, plural, one {# second} other {# seconds}}.', { seconds })}`
    : t('Last {seconds, plural, one {# second} other {# seconds}}.', { seconds });
}
