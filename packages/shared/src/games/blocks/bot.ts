import type { Bot, CommonLevel, Seat, Setup } from '../../engine/game';
import { at, times } from '../../engine/lists';
import type { Rng } from '../../engine/rng';
import { isPlaying } from './board';
import { courseOf } from './course';
import { ExpertPilot } from './expert/pilot';
import { ItemAim } from './item-aim';
import { dropRows } from './pieces';
import { Pilot, skills } from './pilot';
import { scriptFor } from './placing';
import type { Act, Board, Placement } from './schemas';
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
  const aim = new ItemAim(skills[level], rng, seat, sidesOf(setup));
  return pastFaults(inBatches({ acts, forget: () => pilot.forget() }, aim), seat, setup);
}

/** It presses no faster than a hard bot, and uses items like one. */
export function createExpert(rng: Rng, seat: Seat, setup: Setup<Blocks>): Bot<Blocks> {
  const pilot = new ExpertPilot(skills.hard, rng, courseOf(setup), at(setup.loadouts, seat));
  return pastFaults(inBatches(pilot, new ItemAim(skills.hard, rng, seat, sidesOf(setup))), seat, setup);
}

/** A bot's taps can be a finesse fault. Where that gives the piece back, it places it, which is never retried. */
function pastFaults(bot: Bot<Blocks>, seat: Seat, setup: Setup<Blocks>): Bot<Blocks> {
  const course = courseOf(setup);
  if (!course.retriesFaults) return bot;
  let last: { faults: number; place: Placement } | null = null;
  let hasPlaced = false;
  return {
    think(view, tick) {
      const { board, corrections, placing } = view.own;
      if (placing || !isPlaying(board)) return [];
      const { field, falling, tally } = board;
      const again = last && tally.faults > last.faults && !hasPlaced ? last.place : null;
      const y = falling.y - dropRows(field, falling.piece.shape, falling);
      last = { faults: tally.faults, place: { piece: falling.piece.id, x: falling.x, y, turn: falling.turn } };
      if (again && !('code' in scriptFor(board, course, at(setup.loadouts, seat), again))) {
        hasPlaced = true;
        return [{ place: again }];
      }
      if (!hasPlaced) return bot.think(view, tick);
      // After a placement the server runs the board, until a batch takes it back.
      hasPlaced = false;
      return [{ corrections, from: board.frame + 1, frames: [[]] }];
    },
  };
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
