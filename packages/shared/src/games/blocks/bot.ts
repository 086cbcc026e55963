import type { Bot, CommonLevel, Seat, Setup } from '../../engine/game';
import { at, times } from '../../engine/lists';
import type { Rng } from '../../engine/rng';
import { isPlaying } from './board';
import { courseOf } from './course';
import { ExpertPilot } from './expert/pilot';
import { ItemAim } from './item-aim';
import { Pilot, skills } from './pilot';
import type { Act, Board } from './schemas';
import type { Blocks } from './state';
import { sidesOf } from './teams';
import { tuning } from './tuning';

interface Keys {
  acts(board: Board, frame: number): Act[];
  forget(): void;
}

export function createBot(level: CommonLevel, rng: Rng, seat: Seat, setup: Setup<Blocks>): Bot<Blocks> {
  const pilot = new Pilot(skills[level], rng);
  const acts = (board: Board, frame: number): Act[] => {
    const key = pilot.key(board, frame);
    return key === 'left' || key === 'right' ? [key, `${key}-up`] : key ? [key] : [];
  };
  return inBatches({ acts, forget: () => pilot.forget() }, new ItemAim(skills[level], rng, seat, sidesOf(setup)));
}

/** It presses no faster than a hard bot, and uses items like one. */
export function createExpert(rng: Rng, seat: Seat, setup: Setup<Blocks>): Bot<Blocks> {
  const pilot = new ExpertPilot(skills.hard, rng, courseOf(setup), at(setup.loadouts, seat));
  return inBatches(pilot, new ItemAim(skills.hard, rng, seat, sidesOf(setup)));
}

/** Sends a bot's keys as a browser would. */
function inBatches(keys: Keys, aim: ItemAim): Bot<Blocks> {
  return {
    think({ public: view, own: { board, inbox, corrections } }, tick) {
      const frameCount = tick - board.frame;
      if (!isPlaying(board) || frameCount <= 0) return [];
      const acts = keys.acts(board, tick);
      const target = aim.target(board, view, tick);
      if (target !== null) acts.push({ fire: target });
      const lastEffect = inbox.at(-1);
      if (lastEffect) acts.push({ take: lastEffect.id });
      if (inbox.some(({ item }) => item !== null)) keys.forget();
      if (acts.length === 0 && frameCount < tuning.idleBatchFrames) return [];
      // The acts go in the first frame, the only one whose board the bot has seen.
      return [{ corrections, from: board.frame + 1, frames: times(frameCount, (index) => (index === 0 ? acts : [])) }];
    },
  };
}
