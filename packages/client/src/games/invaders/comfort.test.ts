import { Bots } from '@coinop/shared/engine/bots';
import { Match } from '@coinop/shared/engine/match';
import { setupFor } from '@coinop/shared/engine/options';
import { invaders } from '@coinop/shared/games/invaders/game';
import { sceneBetween } from '@coinop/shared/netcode/scene';
import { describe, expect, it } from 'vitest';
import { flashesASecond, meter } from '../../testing/light-meter';
import { creatures } from '../../theme/invaders/creatures';
import { missiles, ships, shots, wareIcons } from '../../theme/invaders/ships';
import { drawMarker } from './marks';
import { createPainter } from './painter';

describe('without colour', () => {
  it('every alien, ship, shot, missile and ware has a shape of its own', () => {
    for (const family of [creatures, ships, { ...shots, ...missiles }, wareIcons]) {
      const shapes = Object.values(family).map(([{ rows }]) => rows.map((row) => row.replace(/[^.]/g, '#')).join());
      expect(new Set(shapes).size).toBe(shapes.length);
    }
  });

  it("every seat has a marker of its own, and the viewer's stands on a plate", () => {
    const markers = [0, 1, 2, 3].flatMap((seat) =>
      [false, true].map((isOwn) => {
        const drawn = [];
        drawMarker({ rect: () => drawn.push('plate'), sprite: ({ rows }) => drawn.push(rows) }, seat, isOwn, 0, 0);
        return drawn.join();
      }),
    );
    expect(new Set(markers).size).toBe(8);
  });
});

describe('a fight of four with the Queen', () => {
  it.each([
    { reducedMotion: false, most: 3 },
    { reducedMotion: true, most: 0 },
  ])('flashes at most $most times a second with reduced motion $reducedMotion', ({ reducedMotion, most }) => {
    const setup = setupFor(invaders, { mode: 'onslaught', seats: 4 });
    const match = new Match(invaders, { ...setup, options: { ...setup.options, level: 5 } }, 'flashes');
    const crew = new Bots(match, Array(4).fill('easy'));
    const painter = createPainter({ setup, seats: [], use: 'play', reducedMotion, play() {}, keyLabel: String });
    const heard = new Set();
    const lights = Array.from({ length: 900 }, (_, tick) => {
      match.step();
      crew.think();
      const events = match.takeAnnouncements().map(({ event }) => event);
      for (const { type } of events) heard.add(type);
      const snapshot = { tick, phase: 'playing', seat: null, view: { public: match.publicView(), own: null } };
      return meter(painter, { ...sceneBetween(snapshot, snapshot, tick), events }, (tick * 1000) / 60).light;
    });
    expect([...heard]).toEqual(expect.arrayContaining(['kill', 'hit']));
    expect(flashesASecond(lights, 0.01)).toBeLessThanOrEqual(most);
  });
});
