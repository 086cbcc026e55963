import { t } from '@coinop/shared/i18n/translate';
import { limits } from '@coinop/shared/protocol/limits';
import { type ReactNode, useState } from 'react';
import { useStore } from '../../state/store';
import type { RoomContext } from '../room/room-context';
import { ReactionButtons } from './audience';
import { nameOfHeat } from './heat-grid';
import styles from './heats.module.css';
import { useDirector } from './use-director';

/** A narrower window shows one heat at a time. */
const gridWidth = 900;

/** Under a match that is only watched: which heat, who will win, and reactions. */
export function SpectatorBar({ context }: { context: RoomContext }): ReactNode {
  const { room, me, session, send, isAlone } = context;
  const [chosen, choose] = useState<string | null>(null);
  useDirector(context, window.innerWidth < gridWidth ? 1 : limits.heatsShown, chosen);
  const prediction = useStore(session.prediction);
  const takesPredictions = useStore(session.audience)?.takesPredictions === true;
  const takesPart = room.policy.audience && !me?.muted && !isAlone;
  return (
    <div className={styles.spectator}>
      {room.matches.length > 1 && (
        <select
          aria-label={t('Heat to watch')}
          translate="no"
          value={room.matches.some(({ id }) => id === chosen) ? (chosen ?? '') : ''}
          onChange={({ target }) => choose(target.value || null)}
        >
          <option value="">{t('Every heat')}</option>
          {room.matches.map((match) => (
            <option key={match.id} value={match.id}>
              {nameOfHeat(match)}
            </option>
          ))}
        </select>
      )}
      {takesPart && takesPredictions && (
        <select
          aria-label={t('Predict the winner')}
          translate="no"
          value={prediction ?? ''}
          onChange={({ target: { value } }) =>
            send({ type: 'predict', winner: value }) && session.prediction.set(value)
          }
        >
          <option value="" disabled>
            {t('Who will win?')}
          </option>
          {room.matches.flatMap(({ seats }) =>
            seats.map(({ member, name }) => (
              <option key={member} value={member}>
                {name}
              </option>
            )),
          )}
        </select>
      )}
      {takesPart && <ReactionButtons context={context} />}
    </div>
  );
}
