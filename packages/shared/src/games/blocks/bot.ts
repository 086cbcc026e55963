import type { Bot, BotLevel, Seat } from '../../engine/game';
import { times } from '../../engine/lists';
import type { Rng } from '../../engine/rng';
import { isPlaying } from './board';
import { Pilot, skills } from './pilot';
import type { Act } from './schemas';
import type { Blocks } from './state';
import { tuning } from './tuning';

/** Sends a pilot's keys as a browser would: in batches of frames, each key tapped. */
export function createBot(level: BotLevel, rng: Rng, seat: Seat): Bot<Blocks> {
  const pilot = new Pilot(skills[level], rng);
  return {
    think({ public: view, own: { board, inbox, corrections } }, tick) {
      const frameCount = tick - board.frame;
      if (!isPlaying(board) || frameCount <= 0) return [];
      const acts: Act[] = [];
      const key = pilot.key(board, tick);
      if (key) acts.push(key);
      if (key === 'left' || key === 'right') acts.push(`${key}-up`);
      const target = pilot.target(board, view, seat, tick);
      if (target !== null) acts.push({ fire: target });
      const lastEffect = inbox.at(-1);
      if (lastEffect) acts.push({ take: lastEffect.id });
      if (inbox.some(({ item }) => item !== null)) pilot.forget();
      if (acts.length === 0 && frameCount < tuning.idleBatchFrames) return [];
      // The acts go in the first frame, the only one whose board the pilot has seen.
      return [{ corrections, from: board.frame + 1, frames: times(frameCount, (index) => (index === 0 ? acts : [])) }];
    },
  };
}
