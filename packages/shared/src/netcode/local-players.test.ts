import { expect, it } from 'vitest';
import { Match } from '../engine/match';
import { setupFor } from '../engine/options';
import { runner } from '../testing/runner';
import { LocalPlayers } from './local-players';
import { MatchHost } from './match-host';

it('two members on one connection each predict their own seat, and one who quits watches', () => {
  const setup = setupFor(runner, { seats: 3 });
  const host = new MatchHost(new Match(runner, setup, 'couch'), 1, []);
  const inFlight = [];
  let nowMs = 0;
  const later = (act) => inFlight.push({ dueMs: nowMs + 50, act });
  const local = new LocalPlayers(runner, setup, (message, seat) => later(() => host.receive(seat, message, nowMs)));
  const send = (frame) => {
    const copy = frame.slice();
    later(() => local.receive(copy, nowMs));
  };
  const connection = { format: 'packed', isBackedUp: () => false, send };
  const run = (ms) => {
    let scenes = [];
    for (const untilMs = nowMs + ms; nowMs < untilMs; ) {
      nowMs += 10;
      host.advance(nowMs);
      while (inFlight[0]?.dueMs <= nowMs) inFlight.shift().act();
      const scene = local.scene(nowMs);
      scenes = [scene, ...(scene?.others ?? [])];
    }
    return scenes;
  };
  host.attach(connection, { seats: [2, 0] });
  host.resume(0, 3000);
  run(4000);

  const [ann, bo] = [local.playerAt(2), local.playerAt(0)];
  ann.input.press('pad 1', 'right', nowMs);
  bo.input.press('pad 2', 'left', nowMs);
  expect(run(40).map(({ seat, predicted }) => [seat, Math.sign(predicted.x)])).toEqual([
    [2, 1],
    [0, -1],
  ]);
  expect(host.match.publicView().places).toEqual([0, 0, 0]);
  run(500);
  for (const { input } of [ann, bo]) input.releaseAll(nowMs);
  const [annAtRelease] = run(40);
  const shown = run(1000).map(({ predicted }) => predicted.own.x);
  expect([shown[0], 0, shown[1]].reverse()).toEqual(host.match.publicView().places);
  expect(annAtRelease.predicted.own.x).toBe(shown[0]);

  host.attach(connection, { seats: [0] });
  expect(run(200).map(({ seat }) => seat)).toEqual([0]);
  host.attach(connection, { seats: [] });
  expect(run(500).map(({ seat }) => seat)).toEqual([null]);
});
