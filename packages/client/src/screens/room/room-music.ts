import { useRef } from 'react';
import { useMusic } from '../../audio/use-music';
import { playsMusic, type RoomContext } from './room-context';

const load = () => Promise.all([import('../../theme/music'), import('../../audio/jukebox')]);

/** Between matches: a sting for the result that has just come, and then the lobby's tune. */
export function useRoomMusic(context: RoomContext): void {
  const { room, match, result, witnessed } = context;
  const stungFor = useRef<string | null>(null);
  useMusic(match === null && playsMusic(context), load, ([{ tunes }, { playSting }]) => {
    if (result && result.match === witnessed && result.match !== stungFor.current && result.result !== 'abandoned') {
      stungFor.current = result.match;
      const own = result.seats.filter((_, seat) => room.yours.includes(result.members[seat] ?? ''));
      const hasLost = result.result === 'finished' && own.length > 0 && own.every(({ place }) => place > 1);
      playSting(hasLost || result.result === 'lost' ? tunes.loss : tunes.win);
      return null;
    }
    return { tune: tunes.lobby, danger: 0 };
  });
}
