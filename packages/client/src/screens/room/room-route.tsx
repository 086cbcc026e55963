import { readCode } from '@coinop/shared/protocol/codes';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { goTo } from '../../net/address';
import { type Door, joinDoor, watchDoor } from '../../net/door';
import { useSession } from '../../net/session';
import { BigScreen } from '../tv/big-screen';
import { Entrance } from './entrance';
import { RoomScreen } from './room-screen';
import type { Stay } from './stay';

/** `/r/:code`, `/room/:id` and `/w/:key`, each with or without `/tv`. */
export default function RoomRoute(): ReactNode {
  const [location] = useLocation();
  // A room that only changes its address is still the same visit.
  const visit = useHistoryState<{ visit?: string } | null>()?.visit ?? location;
  return <Visit key={visit} visit={visit} />;
}

function Visit({ visit }: { visit: string }): ReactNode {
  const { 0: kind = '', 1: name = '', 2: tv } = useParams<Record<number, string>>();
  const [attempt, setAttempt] = useState<{ role?: 'spectator' }>({});

  function createDoor(): Door {
    if (kind === 'w') return watchDoor(name);
    return joinDoor(kind === 'room' ? { room: name } : { code: readCode(name) }, tv ? 'screen' : attempt.role);
  }

  const session = useSession(createDoor, attempt);
  return (
    session && (
      <Entrance session={session} onRetry={(role) => setAttempt({ role })}>
        {(stay) => (
          <>
            <AddressBar stay={stay} visit={visit} suffix={tv ? '/tv' : ''} />
            {tv ? <BigScreen stay={stay} /> : <RoomScreen stay={stay} />}
          </>
        )}
      </Entrance>
    )
  );
}

/** Keeps the room's current code in the address, or its id while the code is hidden. */
function AddressBar({ stay: { room }, visit, suffix }: { stay: Stay; visit: string; suffix: string }): ReactNode {
  const path = room.policy.hideCode ? `/room/${room.id}` : `/r/${room.code}`;
  const hasCode = room.code !== null;
  useEffect(() => {
    if (hasCode) goTo(path + suffix, { replace: true, state: { visit } });
  }, [hasCode, path, suffix, visit]);
  return null;
}
