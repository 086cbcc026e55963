import { useEffect, useMemo, useState } from 'react';
import { useStore } from '../../state/store';
import { modeOf, useGames } from '../choice-title';
import { isPlayedHere, type RoomContext } from '../room/room-context';
import { direct } from './director';

const turnMs = 12_000;
const closingSeconds = 20;
/** Heats often end one right after the other, and the picture should change once. */
const settleMs = 1000;

export function useIsClosing({ room, session }: RoomContext): boolean {
  const secondsLeft = useStore(session.progress)?.secondsLeft ?? Infinity;
  return secondsLeft <= Math.min(closingSeconds, (room.cup?.seconds ?? Infinity) / 3);
}

/** Asks the server for the heat that the viewer has chosen or, with none, for up to `most` that a director picks. */
export function useDirector(context: RoomContext, most: number, chosen: string | null = null): void {
  const { room, round, session } = context;
  const isContest = modeOf(useGames(), room)?.isContest === true;
  const isClosing = useIsClosing(context);
  const isConnected = useStore(session.link.state).is === 'open';
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    setTurn(0);
    const timer = setInterval(() => setTurn((count) => count + 1), turnMs);
    return () => clearInterval(timer);
  }, [round]);

  const running = room.matches.map(({ id }) => id).join();
  // Progress is read only at these moments, so that the picture does not jump about with it.
  const wanted = useMemo(() => {
    if (room.matches.some(({ id }) => id === chosen)) return chosen;
    const progress = session.progress.get()?.heats ?? [];
    const heats = room.matches.map(({ id, heat }) => ({ id, progress: progress[heat] ?? [] }));
    const finalists = room.standings.flatMap(({ id, member }) => (room.cup?.finalists.includes(id) ? member : []));
    const final = room.matches.flatMap(({ id, seats }) => (finalists.includes(seats[0]?.member ?? '') ? id : []));
    return direct({ heats, isContest, isClosing, final, most, turn }).join();
  }, [running, chosen, isContest, isClosing, most, isClosing || turn]);

  const isShown = room.following.join() === wanted;
  const asks = isConnected && Boolean(wanted) && !isShown && !isPlayedHere(context);
  useEffect(() => {
    if (!asks) return;
    const ask = (): void => void session.link.send({ type: 'watch', matches: wanted?.split(',') ?? [] });
    const timer = setTimeout(ask, chosen === wanted ? 0 : settleMs);
    return () => clearTimeout(timer);
  }, [asks, wanted, session]);
}
