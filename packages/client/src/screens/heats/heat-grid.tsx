import { t } from '@coinop/shared/i18n/translate';
import type { MatchInfo } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import { Name } from '../../ui/name';
import { MatchView } from '../room/match-view';
import { isPlayedHere, type RoomContext } from '../room/room-context';
import styles from './heats.module.css';

export function nameOfHeat({ heat, seats }: MatchInfo): string {
  const names = seats.map(({ name }) => name).join(', ');
  return seats.length > 1 ? t('Heat {heat}: {names}', { heat: heat + 1, names }) : names;
}

/** The match that the page plays or watches, or several side by side. */
export function HeatGrid({ context, use }: { context: RoomContext; use: 'play' | 'big-screen' }): ReactNode {
  const { matches, room } = context;
  const isPlayed = isPlayedHere(context);
  const isNamed = matches.length > 1 || (!isPlayed && (room.matches.length > 1 || room.finishes.length > 0));
  return (
    <section className={styles.grid} data-heats={matches.length}>
      {matches.map((match, index) => (
        <div key={match.info.id} className={styles.heat}>
          {isNamed && (
            <p>
              <Name>{nameOfHeat(match.info)}</Name>
            </p>
          )}
          <MatchView context={context} match={match} use={use} isSilent={index > 0 && !isPlayed} />
        </div>
      ))}
    </section>
  );
}
