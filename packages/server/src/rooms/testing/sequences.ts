import { at } from '@coinop/shared/engine/lists';
import { pick } from '@coinop/shared/engine/rng';
import { cabinets } from './cabinets';
import { checkCupEnds } from './cup-invariants';
import { Evening } from './evening';
import { checkAlways, checkNewMatch, checkRecords, checkStored } from './invariants';
import { steps } from './steps';

const stepsPerSequence = 30;
const games = Object.keys(cabinets);
const everyone = ['join', 'join', 'join', 'join'];
const openings = [
  ['heats', ...everyone, 'start'],
  ['join', 'join'],
  [...everyone, 'cup', 'skip', 'skip'],
];
const weighted = Object.entries(steps).flatMap(([name, [weight]]) => Array(weight).fill(name));

/** Plays the sequence with this number, which fixes its game and all its luck. Returns what it reached, or throws. */
export async function playSequence(number: number): Promise<Set<string>> {
  const evening = await Evening.open(`sequence ${number}`, at(games, number % games.length));
  const { world } = evening;
  const taken = [];
  const opening = [...at(openings, number % openings.length)];
  try {
    while (taken.length < stepsPerSequence && world.room) {
      const name = opening.shift() ?? pick(evening.rng, weighted);
      const [bytes, dateMs] = [world.store.usage.writtenBytes, world.clock.dateMs()];
      taken.push(name);
      if ((await steps[name][1](evening)) === 'skipped') {
        taken.pop();
        continue;
      }
      evening.reached.add(name);
      evening.catchUp();
      await checkAlways(evening);
      await checkStored(evening, world.store.usage.writtenBytes - bytes, world.clock.dateMs() - dateMs);
    }
    taken.push('the end of the cup');
    if (world.room) await checkCupEnds(evening);
    await checkAlways(evening);
    taken.push('a new match');
    await checkNewMatch(evening);
    await checkAlways(evening);
    await checkRecords(evening);
    return evening.reached;
  } catch (error) {
    error.message = `Sequence ${number} (${evening.game}), after ${taken.join(', ')}:\n${error.message}`;
    throw error;
  } finally {
    await world.arcade.stop();
    await world.store.db.destroy();
  }
}
