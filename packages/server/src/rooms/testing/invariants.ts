import assert from 'node:assert/strict';
import { limits } from '@coinop/shared/protocol/limits';
import { sql } from 'kysely';
import { checkTable, racePoints } from './cup-invariants';
import type { Evening } from './evening';

// Each message starts with the number of the invariant in docs/architecture.md that it says is broken.

/** 1. With people doing only what a host can, the room gets to a new match that runs, within a minute. */
export async function checkNewMatch(evening: Evening): Promise<void> {
  const { world } = evening;
  const [known, untilMs] = [new Set(evening.matches.keys()), world.clock.nowMs() + 60_000];
  const isOn = () =>
    evening.present.some((person) => {
      const match = evening.placeOf(person)?.match;
      return match && !known.has(match.id) && match.pause === null;
    });
  while (evening.present.length > 0 && !isOn()) {
    assert(world.clock.nowMs() < untilMs, '1: nobody can start a match');
    const { host } = evening;
    if (host && (evening.view.matches.length > 0 || evening.runningCup)) await evening.send(host, { type: 'stop' });
    if (host && evening.view.matches.length === 0) {
      await evening.send(host, { type: 'role', role: 'player' });
      const isSeated = evening.present.some((person) => evening.infoOf(person).role === 'player');
      const bot = evening.view.members.find((member) => member.bot);
      if (!isSeated && bot) await evening.send(host, { type: 'kick', member: bot.id });
      if (isSeated && !(await evening.send(host, { type: 'start' })))
        await evening.send(host, { type: 'add-bot', level: 'easy' });
    }
    if (!isOn()) await evening.play(2000);
  }
  if (isOn()) evening.reached.add('new match');
}

/** 1. No match stands still for long while someone is trying to play it, unless a member has paused it. */
export async function checkPlayGoesOn(evening: Evening, ms: number): Promise<void> {
  const { world, game } = evening;
  const progressOf = (id) => (game === 'knight' ? world.engineOf(id)?.state.turn : world.engineOf(id)?.tick);
  const tried = evening.present
    .flatMap((person) => (person.isIdle ? [] : (evening.placeOf(person)?.match ?? [])))
    .filter(({ pause }) => pause === null)
    .map(({ id }) => [id, progressOf(id)]);
  await evening.play(ms);
  for (const [id, before] of ms > 25_000 ? tried : [])
    assert.notEqual(progressOf(id), before, '1: a match stands still');
}

function checkPauses({ view, matches, runningCup }: Evening): void {
  // A cup's pause is its host's, with a seat or without.
  for (const { id, pause, seats } of runningCup ? [] : view.matches) {
    const quitters = seats.filter(({ quit }, seat) => quit && matches.get(id).seats[seat].quit);
    const pauser = view.members.find(({ name }) => name === pause?.by);
    const isOwned = pauser && !quitters.some(({ member }) => member === pauser.id);
    assert(pause?.cause !== 'player' || isOwned, '1: a pause has outlived its player');
  }
}

/** Notes results that are new in the database, before a deleted profile can change them. */
export async function readResults({ world, results }: Evening) {
  const rows = await world.store.db.selectFrom('results').select('data').execute();
  const stored = rows.map(({ data }) => JSON.parse(data));
  for (const result of stored) if (!results.has(result.match)) results.set(result.match, result);
  return stored;
}

/** 2. Places and points. */
function checkPoints(evening: Evening): void {
  const earned = new Map();
  for (const [id, result] of evening.results) {
    for (const [index, seat] of evening.matches.get(id).seats.entries()) {
      const { place, score, forfeited } = result.seats[index];
      const below = result.seats.filter((other) => other.place > place).length;
      if (seat.quit === 'early') assert(forfeited && score === 0 && below === 0, '2: a quitter has a score or a place');
      else if (!seat.wasAbsent) assert(!forfeited, '2: someone who played to the end has forfeited');
      if (forfeited) assert.equal(result.record, null, '2: a match with a forfeit has a record');
      earned.set(seat.member, (earned.get(seat.member) ?? 0) + (forfeited ? 0 : 1 + below));
      evening.reached.add(forfeited ? 'forfeit' : seat.quit ? 'left when decided' : 'result');
    }
  }
  for (const [member, points] of racePoints(evening)) earned.set(member, earned.get(member) + points);
  for (const { id, points } of evening.view.members)
    assert.equal(points, earned.get(id) ?? 0, '2: points were not earned');
}

/** 2. Records, bests and names, once the replays have been built. */
export async function checkRecords(evening: Evening): Promise<void> {
  const { world, matches, deletedProfiles } = evening;
  await world.arcade.replays.shortOnesDone();
  await world.arcade.replays.catchUp(world.clock.dateMs());
  await world.arcade.replays.shortOnesDone();
  const all = (table) => world.store.db.selectFrom(table).selectAll().execute();
  const [stored, records, bests, participants] = [
    await readResults(evening),
    await all('records'),
    await all('bests'),
    await all('participants'),
  ];
  for (const result of stored) {
    const { seats } = matches.get(result.match);
    const earners = [...seats.keys()].filter((seat) => result.result !== 'finished' || result.seats[seat].place === 1);
    const record = records.find(({ match_id }) => match_id === result.match);
    if (record) evening.reached.add('record');
    if (record)
      assert.deepEqual(
        JSON.parse(record.names),
        earners.map((seat) => result.seats[seat].name),
        '2: a record has wrong names',
      );
    for (const { profile_id } of bests.filter(({ match_id }) => match_id === result.match)) {
      assert(
        earners.some((seat) => seats[seat].profile === profile_id),
        '2: a best was not earned',
      );
    }
    for (const [seat, { profile }] of seats.entries()) {
      const isListed = participants.some((row) => row.match_id === result.match && row.profile_id === profile);
      if (deletedProfiles.has(profile))
        assert.equal(result.seats[seat].name, 'Deleted player', '2: a deleted profile has left its name');
      else if (profile) assert(isListed, "2: a match has not reached its player's profile");
    }
  }
}

/** 3. The room is as it was last told. */
export function checkRestart(evening: Evening, before): void {
  const lasting = ({ members, policy, host, mode, options, matches, cup, standings }) => ({
    cup: cup && { ...cup, secondsLeft: 0 },
    standings,
    members: members.map(({ link: _link, ...member }) => member),
    ...{ policy, host, mode, options },
    matches: matches.map(({ id, seats, pause }) => [
      id,
      seats.map(({ name, quit }) => [name, quit]),
      pause?.cause === 'player',
    ]),
  });
  const [told, restored] = [lasting(before), lasting(evening.view)];
  // A match is set aside on purpose once its process has died three times running.
  if (evening.crashes >= 3 && evening.world.logs.some(({ cause }) => /gone down/.test(cause)))
    Object.assign(told, { matches: restored.matches, cup: restored.cup, standings: restored.standings });
  assert.deepEqual(restored, told, '3: a restart has lost what was told');
  if (told.matches.length > 0) evening.reached.add('restart in a match');
}

/** 3. Each result that was told as saved is stored, and every connection has been told the same room. */
function checkTold(evening: Evening): void {
  const shared = ({
    you: _you,
    yours: _yours,
    code: _code,
    match: _match,
    following: _following,
    picks: _picks,
    ...room
  }) => room;
  for (const { client } of evening.present) {
    assert.deepEqual(shared(client.room), shared(evening.view), '3: two connections have been told different rooms');
    const { result } = client;
    assert(
      !result || result.result === 'abandoned' || evening.results.has(result.match),
      '3: a result was told and not stored',
    );
  }
}

/** 4. The muted stay muted and unheard. That the kicked stay out is checked when they ask. */
function checkSanctions(evening: Evening): void {
  for (const person of evening.people) {
    if (person.isKicked) assert.equal(person.member, null, '4: someone who was kicked is in the room');
    if (person.isMuted && person.member) assert(evening.infoOf(person).muted, '4: a mute has been lost');
    if (person.isMuted && person.member && person.requests > 1) evening.reached.add('muted and back');
  }
  const heard = [evening.view, ...evening.present.map(({ client }) => client.last('chat'))];
  assert(!JSON.stringify(heard).includes('Rude words'), '4: someone who is muted has been heard');
}

/** 5. A change to one member costs each connection that takes patches one small message. */
export async function checkSmallChange(evening: Evening, change: () => Promise<unknown>): Promise<void> {
  const { observer, view } = evening;
  const from = observer.messages.length;
  await change();
  const told = observer.messages.slice(from).filter(({ type }) => type === 'patch' || type === 'room');
  if (evening.view.matches.length === view.matches.length && evening.view.cup?.phase === view.cup?.phase)
    assert(JSON.stringify(told).length < 600, '5: a small change sends much');
}

/** 5. Journals stay within their budget, and no step writes more than a few of them and the room take. */
export async function checkStored(evening: Evening, writtenBytes: number, ms: number): Promise<void> {
  assert(writtenBytes < limits.journalBurstBytes * 3 + ms * 60, `5: a step has stored ${writtenBytes} bytes`);
  const { rows } = await sql`select match_id, sum(length(data)) as bytes from journal group by match_id`.execute(
    evening.world.store.db,
  );
  for (const { match_id, bytes } of rows) {
    const engine = evening.world.engineOf(match_id);
    if (!engine) continue;
    const earned = (limits.journalBytesPerSecond * engine.tick) / engine.game.ticksPerSecond;
    const bursts = engine.setup.loadouts.length * evening.world.room.matches.get(match_id).host.epoch;
    assert(
      bytes < bursts * (limits.journalBurstBytes + limits.messageBytes + earned),
      '5: a journal is over its budget',
    );
  }
}

/** What holds after every step. */
export async function checkAlways(evening: Evening): Promise<void> {
  await readResults(evening);
  checkPauses(evening);
  checkPoints(evening);
  checkTable(evening);
  checkTold(evening);
  checkSanctions(evening);
  const [opener] = evening.people;
  if (opener.requests === 0 && evening.present.includes(opener))
    assert.equal(evening.view.host, opener.member, '1: the opener is not host');
  const faults = evening.world.logs.filter(({ cause }) => !/gone down/.test(cause));
  assert.deepEqual(faults, [], 'The server has logged a fault');
}
