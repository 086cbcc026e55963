import type { Outcome } from '../../engine/game';
import type { Player, Program, World } from './world';

function statsOf(
  { isVersus, isPlain }: Program,
  { wins, collected, destroyed }: Player,
): Outcome['seats'][number]['stats'] {
  if (isVersus) return [{ label: 'Rounds won', value: String(wins) }];
  if (!isPlain) return [];
  return [
    { label: 'Collected', value: String(collected) },
    { label: 'Destroyed', value: String(destroyed) },
  ];
}

/** In versus, seats are ranked by rounds won, then by rivals outlasted, and then by score. A team shares its place. */
export function outcomeOf(
  program: Program,
  { phase, phaseTicks, level, players }: World,
  isContest: boolean,
): Outcome | null {
  if ((phase !== 'won' && phase !== 'lost') || phaseTicks > 0) return null;
  const { isVersus } = program;
  const lead = (a: Player, b: Player): number => {
    if (!isVersus) return a.score - b.score;
    return a.wins - b.wins || (program.game.together.teams > 1 ? 0 : a.outlasted - b.outlasted || a.score - b.score);
  };
  const scores = players.map(({ score }) => score);
  const isShared = !isVersus && !isContest;
  const ending = phase === 'won' ? `Level ${level} was the last.` : `The last life was lost on level ${level}.`;
  const isOut = players.every(({ lives }) => lives === 0);
  return {
    result: isShared ? phase : 'finished',
    reason: isVersus
      ? `Round ${level} was the last.`
      : phase === 'lost' && !isOut
        ? `The game was lost on level ${level}.`
        : ending,
    seats: players.map((player) => ({
      place: 1 + players.filter((other) => lead(other, player) > 0).length,
      score: player.score,
      stats: statsOf(program, player),
    })),
    record: isShared ? scores.reduce((sum, score) => sum + score, 0) : Math.max(...scores),
  };
}
