import { playOut } from '@coinop/shared/engine/bots';
import type { Game } from '@coinop/shared/engine/game';
import { at, times } from '@coinop/shared/engine/lists';
import { Match } from '@coinop/shared/engine/match';
import { setupFor } from '@coinop/shared/engine/options';
import { usualPlan } from '@coinop/shared/protocol/cup';
import { adjustHandicaps } from '../machine/handicaps';

/** An easy and a hard bot play the rounds of a cup under automatic handicaps. A draw is half a win. */
export function playDuel(game: Game, stock: string, seed: string, rounds: number): { easyWon: number; gap: number }[] {
  const easy = { id: 'easy' as const, handicap: 0 };
  const hard = { id: 'hard' as const, handicap: 0 };
  const wish = { mode: 'versus', seats: 2, content: game.content?.stock[stock], limitSeconds: usualPlan.seconds };
  return times(rounds, (round) => {
    const seated = round % 2 === 0 ? [easy, hard] : [hard, easy];
    const setup = setupFor(game, { ...wish, handicaps: seated.map(({ handicap }) => handicap) });
    const levels = seated.map(({ id }) => id);
    const seats = playOut(new Match(game, setup, `${seed} ${round}`), levels, Infinity).outcome?.seats ?? [];
    const lead = at(seats, seated.indexOf(hard)).place - at(seats, seated.indexOf(easy)).place;
    const played = { easyWon: (1 + Math.sign(lead)) / 2, gap: hard.handicap - easy.handicap };
    adjustHandicaps(seated, [
      levels.map((member, seat) => ({ member, place: at(seats, seat).place, forfeited: false })),
    ]);
    return played;
  });
}
