import { listOf, t } from '@coinop/shared/i18n/translate';
import type { CupInfo } from '@coinop/shared/protocol/cup';
import type { ReactNode } from 'react';
import { rich } from '../../i18n/rich';
import { device } from '../../input/device';
import { labelOnDevice } from '../../input/key-labels';
import { everyDevice, isHalf, nameOfDevice, type Wiring } from '../../input/local-devices';
import { useStore } from '../../state/store';
import { KeyCap } from '../../ui/key-cap';
import { Name } from '../../ui/name';
import { formatClock } from '../../ui/wording';
import { useChoiceTitle } from '../choice-title';
import { wiringFor } from '../room/local-seats';
import type { RoomContext } from '../room/room-context';
import { type Played, usePlayed } from '../use-played';
import styles from './cup.module.css';
import { Preview } from './preview';

const gamepad: Wiring = { keyboard: null, pad: 'any', pointer: false };

function howItIsWon({ mode }: Played, { seconds }: CupInfo): string {
  const time = formatClock(1000 * seconds);
  if (mode.isContest) return t('Each for themselves, for at most {time}.', { time });
  if (mode.maxSeats === 1) return t('A race: the same game for everyone. Get furthest in {time}.', { time });
  return t("Together, for at most {time}. Your team's score counts, and so does your own.", { time });
}

/** Each kind of device that is played with on this page, by its name. A big screen shows the two usual ones. */
function useDevices(context: RoomContext): Map<string, Wiring> {
  const used = useStore(device);
  const { yours } = context.room;
  const wirings =
    yours.length > 1
      ? yours.map((member) => wiringFor(context, member))
      : { keyboard: [everyDevice], gamepad: [gamepad], touch: [] }[used];
  const nameOf = ({ keyboard }: Wiring): string =>
    isHalf(keyboard) ? nameOfDevice(keyboard) : keyboard ? t('Keyboard') : t('Gamepad');
  return new Map((yours.length === 0 ? [everyDevice, gamepad] : wirings).map((wiring) => [nameOf(wiring), wiring]));
}

/** The game that has won the vote: its goal and its controls. */
export function RoundCard({ context, cup }: { context: RoomContext; cup: CupInfo }): ReactNode {
  const { room } = context;
  const played = usePlayed(room);
  const title = useChoiceTitle()(room);
  const devices = useDevices(context);
  const briefing = played?.cabinet.briefing?.({ mode: room.mode, content: played.content });
  const finalists = room.standings.filter(({ id }) => cup.finalists.includes(id));
  return (
    <div className={styles.card}>
      <h2 translate="no">{room.content?.title ?? title}</h2>
      <Preview played={played} />
      {played && (
        <div className={styles.words}>
          <p className={styles.goal}>{briefing?.goal ?? t(played.mode.blurb)}</p>
          <p>{howItIsWon(played, cup)}</p>
          {finalists.length > 0 ? (
            <p className={styles.stakes}>
              {rich('In the final: {names}', { names: <Name>{listOf(finalists.map(({ name }) => name))}</Name> })}
            </p>
          ) : (
            cup.round === cup.rounds && <p className={styles.stakes}>{t('Double points!')}</p>
          )}
          {devices.size === 0 && (
            <p>
              {t('The buttons on your screen: {actions}.', { actions: briefing?.keys.map(({ does }) => does) ?? [] })}
            </p>
          )}
          {[...devices].map(([name, wiring]) => (
            <ul key={name} className={styles.keys} aria-label={name}>
              {devices.size > 1 && <li>{`${name}:`}</li>}
              {briefing?.keys.map(({ actions, does }) => (
                <li key={does}>
                  {actions.map((action) => (
                    <KeyCap key={action}>{labelOnDevice(played.cabinet, action, wiring)}</KeyCap>
                  ))}
                  {does}
                </li>
              ))}
            </ul>
          ))}
        </div>
      )}
    </div>
  );
}
