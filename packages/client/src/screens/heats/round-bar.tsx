import { t } from '@coinop/shared/i18n/translate';
import type { CupInfo } from '@coinop/shared/protocol/cup';
import type { CSSProperties, ReactNode } from 'react';
import { useStore } from '../../state/store';
import { Name } from '../../ui/name';
import { formatClock, ordinal } from '../../ui/wording';
import { isPlayedHere, type RoomContext, runningCup } from '../room/room-context';
import styles from './heats.module.css';
import { useRacers } from './race-board';
import { useIsClosing } from './use-director';

export function nameOfRound({ kind, round, rounds }: CupInfo): string {
  if (round < rounds) return t('Round {round} of {rounds}', { round, rounds });
  return kind === 'tournament' ? t('The final') : t('Last round');
}

/** Above the picture: a cup's round and its time, and in a race a track with a mark for each racer. */
export function RoundBar({ context }: { context: RoomContext }): ReactNode {
  const { room, session, match } = context;
  const cup = runningCup(room);
  const limitSeconds = match?.info.limitSeconds;
  const secondsLeft = useStore(session.progress)?.secondsLeft ?? limitSeconds;
  const isClosing = useIsClosing(context);
  const racers = useRacers(context);
  const [leader] = racers;
  // It is there from the countdown on, so that the picture does not move during play.
  const isRace = match?.info.seats.length === 1 && room.matches.length + room.finishes.length > 1;
  if (limitSeconds === undefined && !isRace) return null;
  const own = racers.find(({ member }) => member === room.you);
  const showsClosest = isClosing && !isPlayedHere(context) && room.following.length < room.matches.length;
  return (
    <div className={styles.bar}>
      {cup?.phase === 'play' && <span>{nameOfRound(cup)}</span>}
      {showsClosest && <span>{match?.info.seats.length === 1 ? t('The leaders') : t('Closest finish')}</span>}
      {own && (
        <strong data-testid="race-place">
          {t('{place} of {all}', { place: ordinal(own.place), all: racers.length })}
        </strong>
      )}
      <div className={styles.track} aria-hidden>
        {racers.map(({ member, progress }) => (
          <i
            key={member}
            data-own={member === room.you || undefined}
            style={{ '--share': progress / Math.max(1, leader?.progress ?? 0) } as CSSProperties}
          />
        ))}
      </div>
      {leader && leader.progress > 0 && (
        <span className={styles.leader}>
          <Name>{leader.name}</Name>
        </span>
      )}
      {secondsLeft !== undefined && (
        <strong role="timer" data-closing={isClosing || undefined}>
          {formatClock(1000 * (room.matches.length > 0 ? secondsLeft : 0))}
        </strong>
      )}
    </div>
  );
}
