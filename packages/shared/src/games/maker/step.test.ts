import { describe, expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { Match } from '../../engine/match';
import { setupFor } from '../../engine/options';
import { gameFrom } from './file';
import { maker } from './game';
import { fieldTests, Play, statue } from './testing/play';
import { warningsFor } from './warnings';

const timed = { endleveltimeout: true, endleveltimeoutlen: 2 };
const target = { playershoot: '1dir', endlevelobjcount: true, endlevelobjtype: 1 };

describe('a level', () => {
  const field = fieldTests(/^endlevel/);

  it('runs from a wholly blank form, with something to collect and something to fear', () => {
    const content = gameFrom({});
    const { state } = playOut(new Match(maker, setupFor(maker, { content }), 'blank'), ['normal'], 35 * 20);
    expect(state.world.level).toBeGreaterThan(1);
    expect(warningsFor(content)).toEqual([]);
  });

  it('never ends with neither test ticked', () => {
    expect(new Play({ endleveltimeoutlen: 1, endlevelobjtype: 1 }).run(3000).state).toMatchObject({
      level: 1,
      phase: 'playing',
    });
  });

  field('endleveltimeout endleveltimeoutlen', 'win it when the time is up', () => {
    const play = new Play(timed);
    expect([play.run(69).state.phase, play.run(1).state.phase]).toEqual(['playing', 'cleared']);
  });

  field('endlevelobjcount endlevelobjtype', 'win it when no object of those types is left', () => {
    const play = new Play({ ...target, ...statue(1, { dieobjtype: 16 }), ...statue(2, { type: 2 }) });
    play.put(1, 250, 232).put(2, 0, 0);
    expect([play.run(5).state.phase, play.hold({ fire: true }).run(8).state.phase]).toEqual(['playing', 'cleared']);
  });

  it('ends on whichever test comes first, when both are ticked', () => {
    const both = () => new Play({ ...target, ...timed, ...statue(1, { dieobjtype: 16 }) }).put(1, 250, 232);
    expect([both().run(70).state.clock, both().hold({ fire: true }).run(70).state.clock]).toEqual([70, 7]);
    expect(both().run(70).state.phase).toBe('cleared');
  });

  it('counts a replacement at once, and agents’ bullets too', () => {
    const splits = { ...statue(1, { dieobjtype: 16, dieaction: 'create2' }), ...statue(2) };
    expect(new Play({ ...target, ...splits }).put(1, 250, 232).hold({ fire: true }).run(20).state.phase).toBe(
      'playing',
    );
    const shooter = statue(1, { dieobjtype: 16, shoot: true, shootfreq: 0.1, shootdir: 'up', bullettype: 1 });
    const play = new Play({ ...target, ...shooter }).put(1, 250, 232).hold({ fire: true }).run(10);
    expect([play.agents, play.state.phase, play.run(30).state.phase]).toEqual([[], 'playing', 'cleared']);
  });

  field('endlevelscore', 'is the bonus, before a next level with new places', () => {
    const play = new Play({
      ...timed,
      endlevelscore: 77,
      agent1: true,
      ...statue(1),
      randombg1: true,
      randombg1density: 5,
    });
    const [agents, picture] = [play.agents, play.picture];
    expect([play.run(70 + 79).state.level, play.run(1).state.level, play.player.score]).toEqual([1, 2, 77]);
    expect(play.agents).toHaveLength(1);
    expect(play.agents).not.toEqual(agents);
    expect(play.picture).not.toEqual(picture);
  });

  it('keeps room for its goal when there are more agents than fit', () => {
    const crowd = { agent1: true, agent2: true, ...statue(1, { type: 2, createinit: 2000 }), ...statue(2) };
    expect(new Play({ ...target, ...crowd }).run(2).state).toMatchObject({ phase: 'playing', full: true });
  });

  it('lets a fresh press of fire skip a pause, but not a key that was already down', () => {
    expect(new Play(timed).hold({ fire: true }).run(100).state.level).toBe(1);
    expect(new Play(timed).run(99).hold({ fire: true }).run(1).state.level).toBe(2);
  });

  it('gets faster and fuller, and the last one wins the game', () => {
    const rising = { 'level.fasterPercent': 50, 'level.morePercent': 100, 'level.last': 2 };
    const play = new Play({ ...timed, ...rising, agent1: true, agent1createinit: 3, agent1xspeed: 2 }).run(150);
    expect(play.state.things.map(({ vx }) => Math.abs(vx) / 65536)).toEqual([3, 3, 3, 3, 3, 3]);
    expect(play.run(80 + 70 + 120).match.outcome).toMatchObject({ result: 'won', record: 200 });
  });

  it('can cost a life when the time is up, and an imported game has four', () => {
    const play = new Play({ ...timed, 'level.timeout.result': 'lose' });
    expect([play.player.lives, play.run(70).player.lives, play.run(149).player.lives]).toEqual([4, 3, 3]);
    expect(play.run(1 + 2 * 150 + 120).match.outcome).toMatchObject({ result: 'lost', record: 0 });
  });
});

describe('co-op', () => {
  const together = () => new Play({ ...timed, lives: 1, playerdieobjtype: 1, ...statue(1) }, { seats: 2 });

  it('goes on while one player is up, and brings the other back on the next level', () => {
    const play = together().put(1, 285, 232).run(10);
    expect([play.state.players.map(({ lives }) => lives), play.state.clock]).toEqual([[0, 1], 10]);
    expect(play.run(140).state.players.map(({ lives }) => lives)).toEqual([1, 1]);
  });

  it('is lost when all are out', () => {
    expect(together().put(1, 285, 232).put(1, 335, 232).run(121).match.outcome.result).toBe('lost');
  });

  it('sends a chaser after the nearest player', () => {
    const play = new Play(statue(1, { movextoplayer: true }), { seats: 2 }).put(1, 315, 100).put(1, 309, 100).run(9);
    expect(play.agents.map(({ x }) => x)).toEqual([328, 296]);
  });

  it('lets go of the keys of a player who is away', () => {
    const play = new Play({}).hold({ x: 1 }).run(1);
    play.match.setControl(0, 'away');
    expect(play.run(5).at.x).toBe(320);
  });
});
