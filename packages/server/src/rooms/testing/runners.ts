import { weighted } from '@coinop/shared/engine/handicap';
import { runner } from '@coinop/shared/testing/runner';
import { TestArcade } from '../../testing/test-arcade';

const [dash] = runner.modes;

/** The runner as a contest, a race and a team game, in which whoever runs right for longer does better. */
const cupRunner = {
  ...runner,
  modes: [
    { ...dash, id: 'contest', minSeats: 2, maxSeats: 3, isContest: true },
    { ...dash, id: 'solo', maxSeats: 1 },
    { ...dash, id: 'team', maxSeats: 2 },
  ],
  create: (setup, seed) => ({ ...runner.create(setup, seed), handicaps: setup.handicaps }),
  shortRounds: {
    pool: [{ mode: 'contest' }, { mode: 'solo' }, { mode: 'team' }],
    standing(state) {
      const all = state.runners.map(({ x }, seat) => weighted(state, seat, x));
      const placeOf = (progress) => 1 + all.filter((other) => other > progress).length;
      return {
        unit: 'points',
        seats: all.map((progress) => ({ place: placeOf(progress), score: progress, stats: [], progress })),
      };
    },
  },
};

/** A room with so many people, named A, B and so on, who all take patches and have profiles. */
export async function gather(count: number, choice = {}, games = []) {
  const arcade = await TestArcade.start({}, (each) => Object.assign(each, { games: [cupRunner, ...games] }));
  const enter = (answer) => arcade.enter(answer, 'packed', { patches: true });
  const people = [await enter(arcade.call('POST', '/rooms', { name: 'A', game: 'runner', ...choice }))];
  const [host] = people;
  const arrive = async (name: string, secret?: string) => {
    const profile = secret ?? (await arcade.profile());
    return Object.assign(await enter(arcade.askToJoin(host, { name, queue: true }, profile)), { profile });
  };
  while (people.length < count) people.push(await arrive(String.fromCharCode(65 + people.length)));
  const watch = () => enter(arcade.call('POST', `/watch/${host.ticket.watch}`, {}));
  const waitFor = async (isSo: () => boolean): Promise<void> => {
    for (let left = 400; !isSo(); left--) {
      if (left === 0) throw new Error(`It never came to ${isSo}`);
      await arcade.pass(250);
    }
  };
  /** Once play has begun, each sets off a little after the one before, and so ends up behind them. */
  const run = async (...order): Promise<void> => {
    await waitFor(() => order[0].room.match && order[0].snapshot?.phase === 'playing');
    for (const client of order) await client.send({ type: 'intent', intent: { move: 1 } });
  };
  return { arcade, host, people, arrive, watch, waitFor, run };
}

/** Each heat as the initials of its players. */
export function heatsOf({ room }): string[] {
  return room.matches.map(({ seats }) => seats.map(({ name, bot }) => (bot ? '*' : name)).join(''));
}

/** Such as `1 A 200`, from the top. */
export function tableOf({ room }): string[] {
  const lines = room.standings.toSorted((one, other) => one.place - other.place);
  return lines.map(({ place, name, points }) => `${place} ${name} ${points}`);
}
