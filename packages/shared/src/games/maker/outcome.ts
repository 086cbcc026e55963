import { because, type Outcome, type SeatOutcome, type Standing } from '../../engine/game';
import { weighted } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { en, phrase } from '../../i18n/translate';
import { teamOf } from './conditions';
import { leadInRound, sidesOf } from './levels';
import type { Player, Program, World } from './world';

function statsOf(
  { isVersus, isPlain }: Program,
  { wins, collected, destroyed }: Player,
): Outcome['seats'][number]['stats'] {
  if (isVersus) return [{ label: en('Rounds won'), value: String(wins) }];
  if (!isPlain) return [];
  return [
    { label: en('Collected'), value: String(collected) },
    { label: en('Destroyed'), value: String(destroyed) },
  ];
}

/**
 * In versus, seats are ranked by rounds won, by who leads a round that is still on, by rivals outlasted, and then by
 * score. A team shares its place.
 */
function seatsOf(program: Program, world: World): SeatOutcome[] {
  const sides = sidesOf(program, world);
  const sideOf = ({ owner }: Player): Player[] => at(sides, teamOf(program.game, owner));
  const lead = (a: Player, b: Player): number => {
    const byScore = weighted(world, a.owner, a.score) - weighted(world, b.owner, b.score);
    if (!program.isVersus) return byScore;
    const byRound = world.phase === 'playing' ? leadInRound(program, world, sideOf(a), sideOf(b)) : 0;
    return a.wins - b.wins || byRound || (program.game.together.teams > 1 ? 0 : a.outlasted - b.outlasted || byScore);
  };
  return world.players.map((player) => ({
    place: 1 + world.players.filter((other) => lead(other, player) > 0).length,
    score: player.score,
    stats: statsOf(program, player),
  }));
}

export function standingOf(program: Program, world: World): Standing {
  const seats = seatsOf(program, world).map((each, seat) => ({
    ...each,
    progress: program.isVersus ? at(world.players, seat).wins : weighted(world, seat, each.score),
  }));
  return { unit: program.isVersus ? 'rounds' : 'points', seats };
}

export function outcomeOf(program: Program, world: World, isContest: boolean): Outcome | null {
  const { phase, phaseTicks, level, players } = world;
  if ((phase !== 'won' && phase !== 'lost') || phaseTicks > 0) return null;
  const { isVersus } = program;
  const scores = players.map(({ score }) => score);
  const isShared = !isVersus && !isContest;
  const ending =
    phase === 'won'
      ? phrase('Level {level} was the last.', { level })
      : phrase('The last life was lost on level {level}.', { level });
  const isOut = players.every(({ lives }) => lives === 0);
  return {
    result: isShared ? phase : 'finished',
    ...because(
      isVersus
        ? phrase('Round {level} was the last.', { level })
        : phase === 'lost' && !isOut
          ? phrase('The game was lost on level {level}.', { level })
          : ending,
    ),
    seats: seatsOf(program, world),
    record: isShared ? scores.reduce((sum, score) => sum + score, 0) : Math.max(...scores),
  };
}
