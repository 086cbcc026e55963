import { Play, statue } from '@coinop/shared/games/maker/testing/play';
import { sceneBetween } from '@coinop/shared/netcode/scene';
import { describe, expect, it, vi } from 'vitest';
import { flashesASecond, meter } from '../../testing/light-meter';
import { shapes } from '../../theme/maker/sprites';
import { tileShapes } from '../../theme/maker/tiles';
import { createPainter } from './painter';

vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });

/** What seat 0 sees, with `before` done ahead of each tick. */
function film(play: Play, ticks: number, reducedMotion: boolean, before = () => {}) {
  const { match } = play;
  const seats = ['Ada', 'Bo'].slice(0, match.setup.loadouts.length).map((name) => ({ name, bot: null }));
  const painter = createPainter({ setup: match.setup, seats, use: 'play', reducedMotion, play() {}, keyLabel: String });
  return Array.from({ length: ticks }, (_, tick) => {
    before();
    const events = play.run(1).events.splice(0);
    const snapshot = { tick, phase: 'playing', seat: 0, view: { public: match.publicView(), own: null } };
    return meter(painter, { ...sceneBetween(snapshot, snapshot, tick), events }, (tick * 1000) / 60);
  });
}

describe('without colour', () => {
  it('every stock sprite and tile has a shape of its own', () => {
    const all = [...Object.values(shapes), ...Object.values(tileShapes)].filter((rows) => rows.length > 0).map(String);
    expect(new Set(all).size).toBe(all.length);
  });

  it('an arrow marks the viewer, and a name each friend', () => {
    const [{ texts }] = film(new Play({}, { seats: 2 }), 1, false);
    expect(['▼', 'Ada', 'Bo'].map((text) => texts.includes(text))).toEqual([true, false, true]);
  });
});

describe('with and without reduced motion', () => {
  it('an immune player blinks three times a second at most, or not at all', () => {
    const blinks = [false, true].map((reducedMotion) => {
      const play = new Play({});
      play.player.immuneTicks = 120;
      const rows = shapes.hero;
      const alphas = film(play, 120, reducedMotion).map(
        ({ sprites }) => sprites.find(({ sprite }) => sprite.rows === rows).alpha,
      );
      return flashesASecond(alphas, 0.1);
    });
    expect(blinks).toEqual([3, 0]);
  });

  it('a death never flashes the picture, and shakes it only without', () => {
    const seen = [false, true].map((reducedMotion) => {
      const play = new Play({ ...statue(1), 'player.objects.die': 1 });
      const frames = film(play, 120, reducedMotion, () => play.agents.length < 9 && play.put(1, play.at.x, play.at.y));
      const lights = frames.map(({ light }) => light);
      return [flashesASecond(lights, 0.01), frames.some(({ shifts }) => shifts[1][0] !== 0)];
    });
    expect(seen).toEqual([
      [0, true],
      [0, false],
    ]);
  });
});
