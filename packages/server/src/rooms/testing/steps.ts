import assert from 'node:assert/strict';
import { below, chance, pick } from '@coinop/shared/engine/rng';
import { deleteProfile } from '../../store/profiles';
import { readRunsOf } from '../profile-runs';
import { cabinets } from './cabinets';
import type { Evening } from './evening';
import { checkPlayGoesOn, checkRestart, checkSmallChange, readResults } from './invariants';

/** Picks one of those who are fit for a step. If nobody is, the step is skipped. */
const oneOf = (people, act) => (evening: Evening) => {
  const fit = people(evening).filter(Boolean);
  return fit.length > 0 ? act(evening, pick(evening.rng, fit)) : 'skipped';
};
const present = (evening) => evening.present;
const theHost = (evening) => [evening.host];
const seated = (evening) => evening.present.filter((person) => evening.placeOf(person));
const others = (evening) => (evening.host ? evening.people.filter((each) => each.member && each !== evening.host) : []);
const away = (evening) => evening.people.filter((person) => person.member && !evening.present.includes(person));
const says = (people, message) => oneOf(people, (evening, person) => evening.send(person, message(evening)));
const inCup = (people) => (evening) => (evening.runningCup ? people(evening) : []);
const aboutOther = (message) =>
  oneOf(others, (evening, { member }) => evening.send(evening.host, { ...message(evening), member }));

async function join(evening: Evening, person): Promise<void> {
  const { world, rng } = evening;
  // A page forgets its token on leaving. Whoever has nothing else to be known by keeps it.
  const token = person.isKnownByProfile && chance(rng, 50) ? undefined : person.token;
  const role = chance(rng, 80) ? 'player' : 'spectator';
  const request = {
    name: person.isMuted ? 'Rude words' : person.name,
    role,
    token,
    requestId: `${evening.people.indexOf(person)} ${++person.requests}`,
  };
  let answer = await world.join(request, person.profile);
  if (answer.code === 'room-full')
    answer = await world.join(Object.assign(request, { role: 'spectator' }), person.profile);
  if (person.isKicked) assert.equal(answer.code, 'kicked', '4: someone who was kicked is let in');
  if (!answer.token) return;
  Object.assign(person, { token: answer.token, request, isKnownByProfile: hasProfile(evening, person) });
  await evening.connect([person]);
}

function hasProfile({ deletedProfiles }, { profile }): boolean {
  return profile !== null && !deletedProfiles.has(profile);
}

async function reconnect(evening: Evening, person): Promise<void> {
  const mates = away(evening).filter((other) => other !== person && chance(evening.rng, 30));
  for (const each of [person, ...mates]) {
    const { token } = await evening.world.join(
      { name: each.name, token: each.token },
      hasProfile(evening, each) ? each.profile : null,
    );
    assert.equal(token, each.token, '3: a token has lost its place');
  }
  await evening.connect([person, ...mates]);
}

/** The browser has another profile from now on, and tells the room as a page does. */
async function moveProfile(evening: Evening, person): Promise<void> {
  person.profile = await evening.newProfile();
  person.isKnownByProfile = person.member !== null;
  if (person.member) await evening.world.join({ name: person.name, token: person.token }, person.profile);
  evening.catchUp();
  await evening.play(0);
}

/** What `DELETE /profile` does. */
async function removeProfile(evening: Evening, person): Promise<void> {
  const { world } = evening;
  const { db } = world.store;
  await readResults(evening);
  await evening.unseat(person, async () => {
    const runs = await readRunsOf(db, person.profile);
    for (const run of runs) {
      const room = await world.arcade.directory.find({ by: 'id', value: run.room });
      room.giveUpRun(person.profile);
      await room.stored();
    }
    return runs.some(({ room }) => room === world.roomId);
  });
  await readResults(evening);
  await db.transaction().execute((transaction) => deleteProfile(transaction, person.profile));
  evening.deletedProfiles.add(person.profile);
  person.isKnownByProfile = false;
  await evening.play(0);
}

async function restart(evening: Evening): Promise<void> {
  const { world, rng } = evening;
  const how = chance(rng, 60) ? 'crash' : 'stop';
  const [wasThere, { observer }] = [evening.present, evening];
  if (how === 'crash') {
    // The worst moment: the room has had a message and time to tell of it, but the database has not had its turn.
    wasThere[0]?.client.sendNow({
      type: 'ready',
      ready: !evening.infoOf(wasThere[0]).ready,
      member: wasThere[0].member,
    });
    world.clock.advance(50);
    evening.crashes++;
  }
  await world.restart(how);
  for (const person of evening.people) person.client = null;
  assert(await world.arcade.directory.find({ by: 'id', value: world.roomId }), '3: the room is gone');
  await evening.observe();
  checkRestart(evening, observer.room);
  evening.catchUp();
  for (const person of wasThere) if (!person.client && chance(rng, 85)) await reconnect(evening, person);
}

/** Sends one batch of Action Blocks, or one intent of another game, as often as the rate limit allows. */
async function flood(evening: Evening, person): Promise<void> {
  const { client, member } = person;
  const snapshot = client.snapshotOf(member) ?? client.snapshot;
  const old = {
    corrections: snapshot?.view.own?.corrections,
    from: 1,
    frames: Array(30).fill(Array(8).fill('right-up')),
  };
  const [intent] =
    evening.game === 'blocks' ? [old] : snapshot?.view.own ? cabinets[evening.game].intents(snapshot, evening.rng) : [];
  for (let count = 0; intent && count < 100; count++) client.sendNow({ type: 'intent', member, intent });
  await evening.play(1000);
}

/** Each step, with how often it is chosen. */
export const steps = {
  join: [12, oneOf(({ people }) => people.filter(({ member }) => !member), join)],
  'repeat a join': [
    3,
    oneOf(
      ({ people }) => people.filter(({ request }) => request),
      async (evening, person) => {
        const members = evening.view.members.length;
        const { token } = await evening.world.join(person.request, hasProfile(evening, person) ? person.profile : null);
        await evening.world.settle();
        assert.equal(token, person.member ? person.token : undefined, '3: a repeated join has another answer');
        assert(evening.view.members.length <= members, '3: a repeated join has made a member');
      },
    ),
  ],
  leave: [
    3,
    oneOf(present, (evening, person) => evening.unseat(person, () => evening.send(person, { type: 'leave' }))),
  ],
  quit: [4, oneOf(seated, (evening, person) => evening.unseat(person, () => evening.send(person, { type: 'quit' })))],
  role: [
    2,
    oneOf(present, (evening, person) =>
      chance(evening.rng, 70)
        ? evening.send(person, { type: 'role', role: 'player' })
        : evening.unseat(person, () => evening.send(person, { type: 'role', role: 'spectator' })),
    ),
  ],
  idle: [3, oneOf(present, (_evening, person) => Object.assign(person, { isIdle: !person.isIdle }))],
  kick: [
    2,
    oneOf(others, (evening, person) =>
      evening.unseat(person, async () => {
        person.isKicked = await evening.send(evening.host, { type: 'kick', member: person.member });
        return person.isKicked;
      }),
    ),
  ],
  mute: [
    4,
    oneOf(others, async (evening, person) => {
      const [muted, { name }] = [chance(evening.rng, 85), evening.infoOf(person)];
      if (await evening.send(evening.host, { type: 'mute', member: person.member, muted })) person.isMuted = muted;
      person.mutedAs = evening.view.policy.generatedNames ? null : name;
    }),
  ],
  rename: [
    3,
    oneOf(present, (evening, person) => {
      const name = person.isMuted ? 'Rude words' : pick(evening.rng, ['Ann', 'Sam', 'sam']);
      return checkSmallChange(evening, () => evening.send(person, { type: 'name', name }));
    }),
  ],
  ready: [
    1,
    oneOf(present, (evening, person) =>
      checkSmallChange(evening, () => evening.send(person, { type: 'ready', ready: true })),
    ),
  ],
  chat: [
    2,
    oneOf(present, (evening, person) =>
      evening.send(person, { type: 'chat', text: person.isMuted ? 'Rude words' : 'Hello' }),
    ),
  ],
  policy: [
    4,
    says(theHost, ({ rng, view }) => {
      const name = pick(rng, ['seating', 'seating', 'locked', 'generatedNames', 'chat', 'listed', 'autoHandicaps']);
      return {
        type: 'policy',
        [name]: name === 'seating' ? pick(rng, ['heats', 'heats', 'fixed', 'rotate']) : !view.policy[name],
      };
    }),
  ],
  heats: [1, says(theHost, () => ({ type: 'policy', seating: 'heats' }))],
  choose: [1, says(theHost, ({ rng, game }) => ({ type: 'choose', ...pick(rng, cabinets[game].choices) }))],
  'add a bot': [1, says(theHost, () => ({ type: 'add-bot', level: 'easy' }))],
  start: [
    14,
    says(
      (evening) => (evening.view.matches.length === 0 && !evening.runningCup ? theHost(evening) : []),
      () => ({ type: 'start' }),
    ),
  ],
  cup: [
    2,
    says(
      (evening) => (cabinets[evening.game].pool && !evening.runningCup ? theHost(evening) : []),
      ({ rng, game }) => ({
        ...{ type: 'cup', kind: pick(rng, ['cup', 'tournament']), rounds: pick(rng, [2, 3]), seconds: 15 },
        pool: cabinets[game].pool.map((entry) => ({ game, ...entry })),
      }),
    ),
  ],
  vote: [3, says(inCup(present), ({ rng }) => ({ type: 'vote', pick: below(rng, 3) }))],
  skip: [3, says(inCup(theHost), ({ view }) => ({ type: 'skip', phase: view.cup.phase }))],
  'pause a cup': [1, says(inCup(theHost), ({ view }) => ({ type: 'pause', paused: !view.cup.paused }))],
  seat: [2, aboutOther(({ rng }) => ({ type: 'seat', role: pick(rng, ['player', 'spectator']) }))],
  handicap: [1, aboutOther(({ rng }) => ({ type: 'handicap', handicap: below(rng, 11) }))],
  'co-host': [1, aboutOther(({ rng }) => ({ type: 'co-host', cohost: chance(rng, 80) }))],
  retry: [2, says(theHost, () => ({ type: 'restart' }))],
  stop: [1, says(theHost, () => ({ type: 'stop' }))],
  pause: [4, says(seated, ({ rng }) => ({ type: 'pause', paused: chance(rng, 50) }))],
  flood: [1, oneOf(seated, flood)],
  drop: [
    5,
    oneOf(present, async (evening, { client }) => {
      // Half of all links go silent, and neither end is told.
      if (chance(evening.rng, 50)) client.drop();
      client.cut = true;
      await evening.play(0);
    }),
  ],
  reconnect: [8, oneOf(away, reconnect)],
  'move a profile': [2, oneOf(({ people }) => people, moveProfile)],
  'delete a profile': [
    2,
    oneOf((evening) => evening.people.filter((person) => hasProfile(evening, person)), removeProfile),
  ],
  restart: [4, restart],
  wait: [
    18,
    (evening) => {
      const isLong = below(evening.rng, 100) < 2;
      return checkPlayGoesOn(
        evening,
        isLong ? 65_000 : pick(evening.rng, [300, 1000, 4000, 4000, 8000, 12_000, 26_000]),
      );
    },
  ],
};
