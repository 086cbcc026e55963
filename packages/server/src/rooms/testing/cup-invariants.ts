import assert from 'node:assert/strict';
import type { Evening } from './evening';
import { beatenInRace, recount } from './recount';

function resultsOf({ results }: Evening, round) {
  return round.matches.flatMap((id) => results.get(id) ?? []);
}

/** 2. What the races that are over have added to the evening's points. */
export function racePoints(evening: Evening): [member: string, points: number][] {
  const over = evening.rounds.filter(({ matches }) => !evening.view.matches.some(({ id }) => matches.includes(id)));
  return over.flatMap((round) => {
    const solos = resultsOf(evening, round).filter(({ seats, unit }) => seats.length === 1 && unit);
    if (solos.length > 1) evening.reached.add('race');
    return beatenInRace(solos).map((beaten, index) => [
      evening.matches.get(solos[index].match).seats[0].member,
      beaten,
    ]);
  });
}

/** By member. The last round that was started under a number is the one that counted. */
function earnedIn(evening: Evening, number: number): Map<string, number> {
  const { cup } = evening.view;
  const round = evening.rounds.findLast((each) => each.cup === cup.id && each.number === number);
  const results = resultsOf(evening, round);
  const excused = round.matches
    .filter((id) => !evening.results.has(id))
    .flatMap((id) =>
      evening.matches.get(id).seats.filter(({ quit, bot }) => !quit && (bot === null || bot === 'outside')),
    );
  const earned = new Map(excused.map(({ member }) => [member, 55]));
  for (const [heat, points] of recount(results).entries()) {
    for (const [seat, { member }] of evening.matches.get(results[heat].match).seats.entries())
      earned.set(member, points[seat]);
  }
  return earned;
}

/** 2. A cup's table is what its stored results give. */
export function checkTable(evening: Evening): void {
  const { cup, standings } = evening.view;
  if (!cup) return;
  const played = cup.phase === 'over' ? cup.round : cup.round - 1;
  const earned = Array.from({ length: played }, (_, round) => earnedIn(evening, round + 1));
  const keys = standings.map(({ id, rounds, points }) => {
    const members = [...evening.entrants.get(id)];
    const expected = earned.map((byMember, round) => {
      const member = members.find((each) => byMember.has(each));
      return member ? byMember.get(member) * (round + 1 === cup.rounds ? 2 : 1) : null;
    });
    assert.deepEqual(rounds, expected, '2: the points of a round were not earned');
    assert.equal(
      points,
      expected.reduce((sum, each) => sum + each, 0),
      '2: a total is wrong',
    );
    if (members.length > 1) evening.reached.add('back in the table');
    return (played === cup.rounds && cup.finalists.includes(id) ? 1e6 * (1 + rounds.at(-1)) : 0) + points;
  });
  const places = keys.map((key) => 1 + keys.filter((other) => other > key).length);
  assert.deepEqual(
    standings.map(({ place }) => place),
    places,
    '2: a place in the table is wrong',
  );
  for (const { id } of evening.view.members) {
    const lines = standings.filter(({ id: line }) => evening.entrants.get(line).has(id)).length;
    assert(lines <= 1 && (lines === 1 || !earned.some((round) => round.has(id))), '2: a player has no line, or two');
  }
  if (played === cup.rounds) evening.reached.add(`${cup.kind} over`);
}

/** 1. With a player there, and nobody doing anything, a cup that is not paused comes to its end. */
export async function checkCupEnds(evening: Evening): Promise<void> {
  const { runningCup: cup, host } = evening;
  if (!cup || !host) return;
  await evening.send(host, { type: 'role', role: 'player' });
  await evening.send(host, { type: 'pause', paused: false });
  for (const person of evening.people) person.isIdle = true;
  // One more, for a restart's wait and for a round that everyone had quit.
  const untilMs = evening.world.clock.nowMs() + (cup.rounds - cup.round + 2) * (cup.seconds + 20) * 1000;
  while (evening.runningCup) {
    assert(evening.world.clock.nowMs() < untilMs, '1: a cup is held up');
    await evening.play(2000);
  }
}
