import { Play } from '@coinop/shared/games/maker/testing/play';
import { sceneBetween } from '@coinop/shared/netcode/scene';
import { describe, expect, it, vi } from 'vitest';
import { meter } from '../../testing/light-meter';
import { createPainter } from './painter';

vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });

function clocksShown(tick: number, limitSeconds?: number) {
  const { match } = new Play({ 'level.timeout.enabled': true, 'level.timeout.seconds': 60 });
  const setup = { ...match.setup, limitSeconds };
  const painter = createPainter({ setup, seats: [], use: 'play', reducedMotion: true, play() {}, keyLabel: String });
  const snapshot = { tick, phase: 'playing', seat: 0, view: { public: match.publicView(), own: null } };
  return meter(painter, sceneBetween(snapshot, snapshot, tick), 0).texts.filter((text) => /^\d+s$/.test(text));
}

describe("a level's clock", () => {
  it("is hidden while the cup's round would end first", () => {
    expect(clocksShown(0)).toEqual(['60s']);
    expect(clocksShown(0, 120)).toEqual(['60s']);
    expect(clocksShown(0, 45)).toEqual([]);
    expect(clocksShown(61 * 60, 120)).toEqual([]);
  });
});
