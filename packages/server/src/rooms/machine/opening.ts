import type { Game } from '@coinop/shared/engine/game';
import { en } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import type { Choices } from '@coinop/shared/protocol/room';
import type { MatchRecord } from '../../matches/match-record';
import type { Opening } from '../../matches/opening';
import type { Command } from './events';
import type { Step } from './state';

/** What was looked up for a start, unless another host has chosen something else meanwhile. */
export function openingFor(
  { record: { choice } }: Step,
  { opened }: Extract<Command, { type: 'start' | 'restart' }>,
): Opening {
  const [before, now] = [opened?.choice, choice].map((each) => each?.takeover?.id ?? (each?.daily && each.game));
  if ((before ?? null) !== (now ?? null))
    throw new Refused('not-allowed', en('The choice has just changed. Start again.'));
  return opened?.opening ?? {};
}

/** Where a match starts that goes on from a moment of a replay, with new luck and nothing held down. */
export function resume(
  game: Game,
  moment: NonNullable<Opening['moment']>,
  seed: string,
  wishes: Choices[],
): Pick<MatchRecord, 'start' | 'loadouts'> {
  const checkpoint = structuredClone(moment.checkpoint);
  const loadouts = (game.takeOver?.(checkpoint.state, seed, wishes) as Choices[] | undefined) ?? moment.loadouts;
  for (const seat of loadouts.keys())
    game.step(checkpoint.state, { type: 'control', seat, control: 'player' }, () => {});
  return { start: { checkpoint, seq: 0 }, loadouts };
}
