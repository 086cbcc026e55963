import { Bots } from '../engine/bots';
import { Match } from '../engine/match';
import { Broadcast } from '../netcode/broadcast';
import { codecFor } from '../snapshot/frames';

const ticksBetweenChecks = 25;

/** A spectator and every seat but the first, in both formats. Each call sends them a snapshot, and returns what they got. */
function othersOf(match: Match) {
  const broadcast = new Broadcast(codecFor(match.game));
  const frames = [];
  for (const seat of match.setup.loadouts.keys()) {
    for (const format of ['packed', 'json']) {
      const send = (frame) => frames.push(String(frame));
      broadcast.add({ format, isBackedUp: () => false, send }, { seats: seat === 0 ? [] : [seat] });
    }
  }
  const seatPart = (seat) => ({ seat, ack: 0, timed: 0, earlyMs: 0, view: match.seatView(seat) });
  return (announcements) => {
    const shared = { epoch: 1, tick: match.tick, phase: 'playing', countdownMs: 0, view: match.publicView() };
    broadcast.send(shared, seatPart, announcements);
    broadcast.spectators.serve(() => true);
    if (frames.length !== 2 * match.setup.loadouts.length) throw new Error('Somebody was sent no snapshot.');
    return frames.splice(0).join();
  };
}

/**
 * Lets bots play. Again and again it makes a twin of the match that differs only in the first seat's secrets, and gives
 * both the same commands. The others must be sent the same keyframe, and the same events for as long as their views
 * agree, which they stop doing once the secret has had an effect on play.
 */
export function findLeak(game, setup, changeSecrets, ticks: number) {
  const match = new Match(game, setup, 'secrets');
  const bots = new Bots(
    match,
    setup.loadouts.map(() => 'normal'),
  );
  let twin = null;
  let [leak, comparedEvents] = [null, 0];
  const compare = () => {
    const announcements = match.takeAnnouncements();
    if (!twin) return;
    if (twin.show([]) !== twin.showOriginal([])) twin = null;
    else if (twin.show(twin.match.takeAnnouncements()) !== twin.showOriginal(announcements))
      leak ??= `events at tick ${match.tick}`;
    else comparedEvents += announcements.length;
  };
  match.onEntry = ({ seat, intent }) => {
    compare();
    if (twin?.match.submit(seat, structuredClone(intent))) twin = null;
  };
  while (!match.outcome && match.tick < ticks && !leak) {
    if (!twin || match.tick % ticksBetweenChecks === 0) {
      const copy = new Match(game, setup, 'twin', { tick: match.tick, state: structuredClone(match.state) });
      changeSecrets(copy.state, 0);
      if (JSON.stringify(copy.state) === JSON.stringify(match.state)) throw new Error('No secret was changed.');
      twin = { match: copy, show: othersOf(copy), showOriginal: othersOf(match) };
      if (twin.show([]) !== twin.showOriginal([])) leak = `views at tick ${match.tick}`;
    }
    match.step();
    twin.match.step();
    compare();
    bots.think();
    compare();
  }
  return { leak, comparedEvents };
}
