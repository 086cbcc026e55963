import { t } from '@coinop/shared/i18n/translate';
import type { ListedRoom } from '@coinop/shared/protocol/routes';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { admissionToWatch } from '../../net/admission';
import { loadListedRooms } from '../../net/rooms';
import type { Session } from '../../net/session';
import { useLoading } from '../../state/loading';
import { useStore } from '../../state/store';
import { titleOf, useListings } from '../cabinets';
import { contextOf } from '../room/room-context';
import { useSession } from '../room/use-session';
import { BigScreen, Demo, ScreenFrame } from './big-screen';

const roomsEveryMs = 2000;
const demoMs = 45_000;
/** How long results, a pause or a lost connection stay on before the channel looks for another match. */
const lingerMs = 10_000;

/** The match with the most people in it or watching it. The room just shown goes last. */
export function chooseRoom(rooms: readonly ListedRoom[], last: string | null): ListedRoom | undefined {
  const draw = ({ watch, players, viewers }: ListedRoom): number => (watch === last ? -1 : players.length + viewers);
  return rooms.filter(({ playing }) => playing).sort((one, other) => draw(other) - draw(one))[0];
}

/** `/tv`: one listed match after another, and bots when there is none. */
export default function Channel(): ReactNode {
  const [shown, setShown] = useState<{ watch: string | null; last: string | null }>({ watch: null, last: null });
  const { watch, last } = shown;
  return watch === null ? (
    <Idle last={last} onFound={(found) => setShown({ watch: found, last })} />
  ) : (
    <Watching watch={watch} onDone={() => setShown({ watch: null, last: watch })} />
  );
}

function Idle({ last, onFound }: { last: string | null; onFound(watch: string): void }): ReactNode {
  const found = chooseRoom(useLoading('rooms', loadListedRooms, roomsEveryMs).value ?? [], last)?.watch;
  const tune = useEffectEvent(onFound);
  useEffect(() => {
    if (found !== undefined) tune(found);
  }, [found]);

  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), demoMs);
    return () => clearInterval(timer);
  }, []);
  const listings = useListings();
  const game = listings[turn % listings.length]?.id ?? '';
  return (
    <ScreenFrame game={game} title={titleOf(game)} screen="demo">
      <Demo game={game} note={t('Listed matches show here')} />
    </ScreenFrame>
  );
}

function Watching({ watch, onDone }: { watch: string; onDone(): void }): ReactNode {
  const session = useSession(() => admissionToWatch(watch), watch);
  return session && <WatchedRoom session={session} onDone={onDone} />;
}

function WatchedRoom({ session, onDone }: { session: Session; onDone(): void }): ReactNode {
  const state = useStore(session.state);
  const link = useStore(session.link.state);
  const { room } = state;
  const isGone = link.is === 'ended' || room?.policy.listed === false;
  const isOn = link.is === 'open' && room?.match?.pause === null;
  const moveOn = useEffectEvent(onDone);
  useEffect(() => {
    if (isOn && !isGone) return;
    const timer = setTimeout(moveOn, isGone ? roomsEveryMs : lingerMs);
    return () => clearTimeout(timer);
  }, [isOn, isGone]);
  return room && <BigScreen context={contextOf(session, state, room)} />;
}
