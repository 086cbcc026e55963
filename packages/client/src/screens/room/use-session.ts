import { useEffect, useEffectEvent, useState } from 'react';
import type { Admitter } from '../../net/admission';
import { Session } from '../../net/session';
import { loadCabinet } from '../cabinets';

/** A session that lasts as long as the component, or until `visit` changes. Null for the first render. */
export function useSession(createAdmitter: () => Admitter, visit?: unknown): Session | null {
  const [session, setSession] = useState<Session | null>(null);
  const create = useEffectEvent(() => new Session(createAdmitter(), loadCabinet));
  useEffect(() => {
    const created = create();
    setSession(created);
    return () => created.close();
  }, [visit]);
  return session;
}
