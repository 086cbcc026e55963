import { scale } from '../../engine/fixed';
import { because, type Outcome, type SeatOutcome, type Standing } from '../../engine/game';
import { weighted } from '../../engine/handicap';
import { at } from '../../engine/lists';
import { en, phrase } from '../../i18n/translate';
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
  if (course.hasUndo) return en('Practice sets no record.');
  if (players.some(({ hasPlaced }) => hasPlaced)) return en('A match in which a program placed pieces sets no record.');
  return players.some(isTooFast) ? en('A match that was played faster than any hand can sets no record.') : null;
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
  return { label: en('Pieces/s'), value: perSecond(player.board.tally.pieces, player).toFixed(2) };
}

function versusOutcome(state: State): Outcome {
  const { players, winsNeeded, hasTeams } = state;
  const isAhead = (a: Player, b: Player): boolean =>
    a.wins === b.wins ? lastedUntil(state, a) > lastedUntil(state, b) : a.wins > b.wins;
  const seats = players.map((player) => ({
    place: 1 + players.filter((other) => isAhead(other, player)).length,
    score: player.board.tally.score,
    stats: [
      ...(winsNeeded > 1 ? [{ label: en('Rounds'), value: String(player.wins) }] : []),
      piecesStat(player),
      { label: en('Attack/min'), value: perSecond(60 * player.board.tally.attack, player).toFixed(1) },
      { label: en('Items used'), value: String(player.board.tally.itemsUsed) },
    ],
    ...(hasTeams && { team: player.side }),
    ...((player.hasPlaced || isTooFast(player)) && { scripted: true as const }),
  }));
  const standing = hasTeams ? phrase('One team was left standing.') : phrase('One board was left standing.');
  const decided =
    winsNeeded > 1
      ? phrase('The winner took {rounds, plural, one {# round} other {# rounds}}.', { rounds: winsNeeded })
      : standing;
  const firstSides = new Set(players.filter((_, seat) => at(seats, seat).place === 1).map(({ side }) => side));
  return {
    result: 'finished',
    ...because(firstSides.size > 1 ? phrase('The last boards filled up in the same frame.') : decided),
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
    { label: en('Lines'), value: String(lines) },
    { label: en('Time'), value: time },
    piecesStat(player),
    { label: en('Keys/piece'), value: (keys / Math.max(1, pieces)).toFixed(2) },
    { label: en('Faults'), value: String(faults) },
  ];
  const finish =
    course.goalLines === null
      ? phrase('The two minutes are up.')
      : phrase('{lines, plural, one {# line} other {# lines}} cleared in {time}.', { lines: course.goalLines, time });
  const timeRecord = won ? framesToMs(player.playedFrames) : null;
  return {
    result: won ? 'won' : 'lost',
    ...because(won ? finish : phrase('The stack reached the top.')),
    seats: [{ place: 1, score, stats }],
    record: course.measure === 'time' ? timeRecord : score,
    splits: player.board.splits,
  };
}
