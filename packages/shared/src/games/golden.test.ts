import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readReplay } from '../replay/file';
import { ReplayPlayer } from '../replay/player';
import { verifyReplay } from '../replay/verify';
import { goldenFolder, goldenName, hashOfJournal } from '../testing/golden';
import { games } from './registry';

const read = (name) => readFileSync(new URL(name, goldenFolder));
const hashes = JSON.parse(String(read('hashes.json')));
const advice = 'If the rules were meant to change, raise rulesVersion and run "npm run golden".';

describe('golden replays', () => {
  it.each(games.flatMap((game) => game.modes.map((mode) => [goldenName(game, mode.id), game])))(
    '%s gives the same state and recording',
    async (name, game) => {
      expect(hashes, advice).toHaveProperty([name]);
      expect(await hashOfJournal(read(name)), advice).toBe(hashes[name]);
      expect(verifyReplay(game, await readReplay(read(name))).kind, advice).not.toBe('fails');
    },
  );

  it.each(Object.keys(hashes))('%s opens and plays to its end, under whatever rules', async (name) => {
    const replay = await readReplay(read(name));
    const game = games.find(({ id }) => id === replay.header.result.game);
    const player = new ReplayPlayer(game, replay);
    player.seek(Infinity);
    const { tick, view } = player.scene(0);
    expect(tick).toBe(replay.header.endTick);
    game.schemas.publicView.parse(view);
    // A state that has only changed its shape must still give the very same match.
    if (replay.header.rulesVersion === game.rulesVersion) expect(verifyReplay(game, replay).kind).toBe('holds');
  });
});

it("a replay of Java Knight's first release still has the events that are acted out", async () => {
  const knight = games.find(({ id }) => id === 'knight');
  const player = new ReplayPlayer(knight, await readReplay(read('knight-quest-rules-1.coinop')));
  player.follow(100);
  const { events } = player.scene(0);
  expect(events.map((event) => knight.schemas.event.parse(event).kind)).toContain('hit');
});
