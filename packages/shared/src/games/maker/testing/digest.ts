import { hashOf } from '../../../engine/hash';
import { between, chance, createRng, pick } from '../../../engine/rng';

/** Plays keys at random, and hashes all that a bot of the first release is told on each tick. */
export function digestOf(match, seed: string, ticks: number): string {
  const rng = createRng(seed);
  const seats = [...match.setup.loadouts.keys()];
  let digest = '';
  for (let tick = 0; tick < ticks && !match.outcome; tick++) {
    for (const seat of seats.filter(() => chance(rng, 12))) {
      const aim = pick(rng, [null, null, 'left', 'up']);
      match.submit(seat, { x: between(rng, -1, 1), y: between(rng, -1, 1), fire: chance(rng, 50), aim });
    }
    match.step();
    const { detail, ...view } = match.publicView();
    const { phrase: _, ...outcome } = match.outcome ?? {};
    const told = [view, seats.map((seat) => match.seatView(seat)), match.takeAnnouncements(), match.outcome && outcome];
    digest = hashOf([digest, told, detail ?? null]);
  }
  return digest;
}
