import { scale } from '../../engine/fixed';
import type { Outcome, SeatOutcome, Standing } from '../../engine/game';
import { weighted } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { finalChart } from './chart';
import { clockText, framesToMs, isFinished } from './course';
import { lastedUntil } from './rounds';
import type { Player, State } from './state';
import { tuning } from './tuning';

export function outcomeOf(state: State): Outcome | null {
  if (state.roundOverTick === null || state.players.every(({ wins }) => wins < state.winsNeeded)) return null;
  const outcome = { ...(state.mode === 'versus' ? versusOutcome : soloOutcome)(state), chart: finalChart(state) };
  const unrated = whyUnrated(state);
  return unrated === null ? outcome : { ...outcome, record: null, unrated };
}

function whyUnrated({ course, players }: State): string | null {
  if (course.hasUndo) return 'Practice sets no record.';
  if (players.some(({ hasPlaced }) => hasPlaced)) return 'A match in which a program placed pieces sets no record.';
  return players.some(isTooFast) ? 'A match that was played faster than any hand can sets no record.' : null;
}

function isTooFast(player: Player): boolean {
  const { pieces, keys } = player.board.tally;
  const isOver =
    perSecond(pieces, player) > tuning.handPiecesPerSecond || perSecond(keys, player) > tuning.handKeysPerSecond;
  return isOver && pieces >= tuning.handLeastPieces;
}

/** Boards that are still in are ranked by score. A race against the clock counts lines, as a share of the usual goal. */
export function standingOf(state: State): Standing {
  const players = state.players.map((player) => {
    const framesSoFar = state.roundOverTick === null ? player.board.frame - player.board.startFrame : 0;
    return { ...player, playedFrames: player.playedFrames + framesSoFar };
  });
  const { seats } = (state.mode === 'versus' ? versusOutcome : soloOutcome)({ ...state, players });
  const { measure, usualLines, goalLines } = state.course;
  const ownProgress = players.map(({ board: { tally } }, seat) =>
    measure === 'time' && usualLines && goalLines
      ? Math.min(usualLines, scale(tally.lines, usualLines, goalLines))
      : weighted(state, seat, tally.score),
  );
  const measured = seats.map((each, seat) => {
    const team = ownProgress.filter((_, other) => at(players, other).side === at(players, seat).side);
    return { ...each, progress: Math.floor(team.reduce((sum, own) => sum + own) / team.length) };
  });
  return {
    unit: measure === 'time' ? 'lines' : 'points',
    seats: measured.map((each) => ({
      ...each,
      place:
        each.place + measured.filter(({ place, progress }) => place === each.place && progress > each.progress).length,
    })),
  };
}

function perSecond(count: number, { playedFrames }: Player): number {
  return (count * tuning.framesPerSecond) / Math.max(1, playedFrames);
}

function piecesStat(player: Player): SeatOutcome['stats'][number] {
  return { label: 'Pieces/s', value: perSecond(player.board.tally.pieces, player).toFixed(2) };
}

function versusOutcome(state: State): Outcome {
  const { players, winsNeeded, hasTeams } = state;
  const isAhead = (a: Player, b: Player): boolean =>
    a.wins === b.wins ? lastedUntil(state, a) > lastedUntil(state, b) : a.wins > b.wins;
  const seats = players.map((player) => ({
    place: 1 + players.filter((other) => isAhead(other, player)).length,
    score: player.board.tally.score,
    stats: [
      ...(winsNeeded > 1 ? [{ label: 'Rounds', value: String(player.wins) }] : []),
      piecesStat(player),
      { label: 'Attack/min', value: perSecond(60 * player.board.tally.attack, player).toFixed(1) },
      { label: 'Items used', value: String(player.board.tally.itemsUsed) },
    ],
    ...(hasTeams && { team: player.side }),
    ...((player.hasPlaced || isTooFast(player)) && { scripted: true as const }),
  }));
  const standing = hasTeams ? 'One team was left standing.' : 'One board was left standing.';
  const decided = winsNeeded > 1 ? `The winner took ${winsNeeded} rounds.` : standing;
  const firstSides = new Set(players.filter((_, seat) => at(seats, seat).place === 1).map(({ side }) => side));
  return {
    result: 'finished',
    reason: firstSides.size > 1 ? 'The last boards filled up in the same frame.' : decided,
    seats,
    record: seats.find(({ place }) => place === 1)?.score ?? null,
  };
}

function soloOutcome({ players, course }: State): Outcome {
  const player = at(players, 0);
  const { score, lines, pieces, keys, faults } = player.board.tally;
  const time = clockText(player.playedFrames);
  const won = isFinished(player.board, course);
  const stats = [
    { label: 'Lines', value: String(lines) },
    { label: 'Time', value: time },
    piecesStat(player),
    { label: 'Keys/piece', value: (keys / Math.max(1, pieces)).toFixed(2) },
    { label: 'Faults', value: String(faults) },
  ];
  const finish =
    course.goalLines === null ? 'The two minutes are up.' : `${course.goalLines} lines cleared in ${time}.`;
  const timeRecord = won ? framesToMs(player.playedFrames) : null;
  return {
    result: won ? 'won' : 'lost',
    reason: won ? finish : 'The stack reached the top.',
    seats: [{ place: 1, score, stats }],
    record: course.measure === 'time' ? timeRecord : score,
    splits: player.board.splits,
  };
}
