import { type ReactNode, useEffect, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { goTo } from '../../net/address';
import { type Admitter, admissionByCode, admissionToWatch, keepScreenPlace } from '../../net/admission';
import { onDemand } from '../../ui/on-demand';
import { useBackButton } from './back-button';
import { LargeType } from './couch';
import { useCouchInput } from './couch-input';
import { Entrance } from './entrance';
import { isShared, type RoomContext } from './room-context';
import { useRoomMusic } from './room-music';
import { RoomScreen } from './room-screen';
import { useSession } from './use-session';

/** `/r/:code`, `/room/:id` and `/w/:key`, each with or without `/tv`. */
export default function RoomRoute(): ReactNode {
  const [location] = useLocation();
  // A room that only changes its address is still the same visit.
  const visit = useHistoryState<{ visit?: string } | null>()?.visit ?? location;
  return <Visit key={visit} visit={visit} />;
}

function Visit({ visit }: { visit: string }): ReactNode {
  const { 0: kind = '', 1: name = '', 2: tv } = useParams<Record<number, string>>();
  const [attempt, setAttempt] = useState(0);

  function createAdmitter(): Admitter {
    // The home page shows the name beside its code box.
    const arrival = history.state?.isTyped ? 'typed' : 'by-link';
    if (kind === 'w') return admissionToWatch(name);
    const token = new URLSearchParams(location.hash.slice(1)).get('token');
    if (kind === 'room' && tv && token) keepScreenPlace(name, token);
    return admissionByCode(kind === 'room' ? { room: name } : { code: name }, tv ? 'screen' : arrival);
  }

  useBackButton(visit);
  const session = useSession(createAdmitter, attempt);
  return (
    session && (
      <Entrance session={session} onRetry={() => setAttempt(attempt + 1)}>
        {(context) => (
          <>
            <AddressBar context={context} visit={visit} suffix={tv ? '/tv' : ''} />
            <Screens context={context} isBig={tv !== undefined} />
          </>
        )}
      </Entrance>
    )
  );
}

const BigScreen = onDemand(async () => ({ default: (await import('../tv/big-screen')).BigScreen }));

/** A big screen on which the host plays needs the lobby. */
function Screens({ context, isBig }: { context: RoomContext; isBig: boolean }): ReactNode {
  useCouchInput(context);
  useRoomMusic(context);
  return (
    <>
      {(isBig || isShared(context.room)) && <LargeType />}
      {isBig && !context.isHost ? <BigScreen context={context} /> : <RoomScreen context={context} />}
    </>
  );
}

/** Keeps the room's current code in the address, or its id while the code is hidden. */
function AddressBar({
  context: { room },
  visit,
  suffix,
}: {
  context: RoomContext;
  visit: string;
  suffix: string;
}): ReactNode {
  const path = room.policy.hideCode ? `/room/${room.id}` : `/r/${room.code}`;
  const hasCode = room.code !== null;
  const [location] = useLocation();
  useEffect(() => {
    if (hasCode) goTo(path + suffix, { replace: true, state: { ...history.state, visit } });
  }, [hasCode, path, suffix, visit, location]);
  return null;
}
