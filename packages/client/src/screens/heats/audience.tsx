import { en, t } from '@coinop/shared/i18n/translate';
import { type Reaction, reactions } from '@coinop/shared/protocol/cup';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { rich } from '../../i18n/rich';
import { useStore } from '../../state/store';
import { Icon, IconButton } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import type { RoomContext } from '../room/room-context';
import styles from './heats.module.css';
import { racersOf } from './race-board';

const labels: Record<Reaction, string> = {
  clap: en('Well played'),
  wow: en('Wow'),
  laugh: en('Ha ha'),
  love: en('Love it'),
};
const shownForMs = 3000;
/** So that a held or hammered button stays within the server's limit. */
const reactEveryMs = 1500;

/** The totals since the audience was last quiet. */
function useReactions({ session }: RoomContext): Partial<Record<Reaction, number>> {
  const [totals, setTotals] = useState<Partial<Record<Reaction, number>>>({});
  useEffect(
    () =>
      session.audience.subscribe(() => {
        const fresh = session.audience.get()?.reactions ?? {};
        if (Object.keys(fresh).length === 0) return;
        setTotals((old) => Object.fromEntries(reactions.map((each) => [each, (old[each] ?? 0) + (fresh[each] ?? 0)])));
      }),
    [session],
  );
  useEffect(() => {
    const timer = Object.keys(totals).length > 0 ? setTimeout(() => setTotals({}), shownForMs) : undefined;
    return () => clearTimeout(timer);
  }, [totals]);
  return totals;
}

export function ReactionButtons({ context }: { context: RoomContext }): ReactNode {
  const totals = useReactions(context);
  const sentAtMs = useRef(-Infinity);
  const react = (reaction: Reaction): void => {
    if (performance.now() - sentAtMs.current < reactEveryMs) return;
    sentAtMs.current = performance.now();
    context.send({ type: 'react', reaction });
  };
  return (
    <div className={styles.reactions}>
      {reactions.map((each) => (
        <IconButton key={each} icon={each} label={t(labels[each])} data-reaction={each} onClick={() => react(each)}>
          {totals[each] || null}
        </IconButton>
      ))}
    </div>
  );
}

/** For a big screen. */
export function ReactionTotals({ context }: { context: RoomContext }): ReactNode {
  const totals = useReactions(context);
  return (
    <p className={styles.reactions} data-testid="reactions">
      {reactions.map(
        (each) =>
          Boolean(totals[each]) && (
            <span key={`${each} ${totals[each]}`} data-reaction={each}>
              <Icon name={each} label={t(labels[each])} /> {totals[each]}
            </span>
          ),
      )}
    </p>
  );
}

/** Whether a member came first in the last round, if this page has been told. */
function hasWon({ room, result }: RoomContext, member: string): boolean | undefined {
  const place =
    (room.cup ? room.standings.find((each) => each.member === member)?.last?.place : undefined) ??
    racersOf(room, null).find((each) => each.member === member)?.place ??
    result?.seats[result.members.indexOf(member)]?.place;
  return place === undefined ? undefined : place === 1;
}

function nameOf({ members }: RoomMessage, id: string | null | undefined): string | undefined {
  return members.find((member) => member.id === id)?.name;
}

/** Whom the viewer has backed, or else the audience, and once the round is over whether they were right. */
export function Predictions({ context }: { context: RoomContext }): ReactNode {
  const { room, session } = context;
  const own = useStore(session.prediction);
  const [[favourite, backers] = []] = Object.entries(useStore(session.audience)?.predictions ?? {}).sort(
    ([, one], [, other]) => other - one,
  );
  const backed = own ?? favourite;
  const name = nameOf(room, backed);
  if (!backed || name === undefined || !room.policy.audience) return null;
  const picked = { backers, name: <Name>{name}</Name> };
  const won = room.matches.length > 0 ? undefined : hasWon(context, backed);
  return (
    <p className={layout.hint} data-testid="predictions">
      {own ? rich('Your pick: {name}.', picked) : rich('Picked by {backers} watching: {name}.', picked)}{' '}
      {won !== undefined && (won ? t('Right!') : t('Wrong this time.'))}
    </p>
  );
}
