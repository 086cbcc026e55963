import { invaders } from '@coinop/shared/games/invaders/game';
import { Scenario } from '@coinop/shared/games/invaders/testing/scenario';
import { alienKinds, aliens } from '@coinop/shared/games/invaders/tuning';
import { sceneBetween } from '@coinop/shared/netcode/scene';
import { describe, expect, it } from 'vitest';
import { creatures } from '../../theme/invaders/creatures';
import { towers } from '../../theme/invaders/scenery';
import { digits, ships } from '../../theme/invaders/ships';
import { heartbeat, sounds } from '../../theme/invaders/sounds';
import { createPainter } from './painter';

const desk = { width: 1280, height: 680 };
const phone = { width: 720, height: 960 };

/** Paints a scenario for a spectator, on a pen that notes what is drawn. */
function show(game: Scenario, { room = desk, reducedMotion = false } = {}) {
  const heard = [];
  const painter = createPainter({
    setup: game.match.setup,
    seats: [{ name: 'Zoé', bot: null }],
    use: 'play',
    reducedMotion,
    play: (sound) => heard.push({ sound, tick: game.state.tick }),
    keyLabel: String,
  });
  function paint() {
    const drawn = { ...painter.size(room), texts: [], rects: [], sprites: [], moves: [], board: null };
    const isOnBoard = () => drawn.board !== null;
    const context = {
      globalAlpha: 1,
      save() {},
      restore() {},
      beginPath() {},
      clip() {},
      translate: (x, y) => drawn.moves.push({ x, y }),
      rect(x, y, width, height) {
        drawn.board = { x: x + drawn.moves[0].x, y: y + drawn.moves[0].y, width, height };
      },
    };
    const pen = {
      ...painter.size(room),
      context,
      rect: (x, y, width, height) => isOnBoard() || drawn.rects.push({ x, y, width, height }),
      text: (text, x, y) => drawn.texts.push({ text, x, y, onBoard: isOnBoard() }),
      sprite: (sprite) => drawn.sprites.push({ sprite, onBoard: isOnBoard() }),
    };
    const { tick } = game.state;
    const snapshot = {
      tick,
      phase: 'playing',
      seat: null,
      view: { public: invaders.publicView(game.state), own: null },
    };
    painter.paint(
      pen,
      { ...sceneBetween(snapshot, snapshot, tick), events: game.events.splice(0) },
      (tick * 1000) / 60,
    );
    return drawn;
  }
  paint();
  const film = (ticks) => {
    const frames = [];
    game.run(ticks, () => frames.push(paint()));
    return frames;
  };
  return { paint, film, heard };
}

const words = (drawn, onBoard) => drawn.texts.filter((each) => each.onBoard === onBoard).map(({ text }) => text);
const count = (drawn, wanted, onBoard = true) =>
  drawn.sprites.filter((each) => each.sprite === wanted && each.onBoard === onBoard).length;

describe('the Invaders painter', () => {
  it.each([desk, phone])('shows score, level and ships left clear of the board in %j', (room) => {
    const drawn = show(new Scenario('campaign', { options: { level: 2 } }).freeze().under(0).shoot().hit(), {
      room,
    }).paint();
    expect(words(drawn, false).slice(0, 5)).toEqual(['SCORE', '10', 'LEVEL', '2', 'SHIPS']);
    expect(count(drawn, ships.standard[0], false)).toBe(2);
    const { board } = drawn;
    for (const { text, x, y } of drawn.texts.slice(0, 5)) {
      expect(x + 8 * text.length <= board.x || y + 8 <= board.y, text).toBe(true);
    }
  });

  it.each([desk, phone])('has room for all 14 pips of a plated Rocket, clear of the board, in %j', (room) => {
    const game = new Scenario('onslaught');
    Object.assign(game.state.ships[0].gear, { type: 'rocket', bought: ['plating'] });
    game.state.ships[0].hull = 14;
    const { rects, width, board } = show(game, { room }).paint();
    const pips = rects.filter(({ height }) => height === 7);
    expect(pips).toHaveLength(14);
    expect(pips[13].x + pips[13].width).toBeLessThan(board.x || width);
  });

  it("shows Endless's score, and its three lives as ships", () => {
    const drawn = show(new Scenario('endless')).paint();
    expect([words(drawn, false).slice(0, 2), count(drawn, ships.standard[0], false)]).toEqual([['SCORE', '0'], 3]);
  });

  it('changes the pose of the aliens with each step', () => {
    const { film } = show(new Scenario('campaign').peace());
    const poses = [55, 55, 55].map((ticks) => film(ticks).at(-1));
    expect(poses.map((drawn) => creatures.grunt.map((pose) => count(drawn, pose)))).toEqual([
      [22, 0],
      [0, 22],
      [22, 0],
    ]);
  });

  it('lets a shot, a kill and a lost ship be heard, and pops up the points', () => {
    const game = new Scenario('campaign').freeze().under(0);
    const { film, paint, heard } = show(game);
    game.hold(0, true);
    const drawn = film(30).at(-1);
    expect([count(drawn, digits[1]), count(drawn, digits[0])]).toEqual([1, 1]);
    game.hold(0).hit();
    paint();
    const effects = heard.map(({ sound }) => sound).filter((sound) => !heartbeat.includes(sound));
    expect(effects).toEqual([sounds.bolt, sounds.kill, sounds.destroyed]);
  });

  it.each([
    [50, 52],
    [13, 21],
    [1, 5],
  ])('with %i aliens beats four notes in turn, %i ticks apart', (alive, ticks) => {
    const cells = 'o'.repeat(alive).padEnd(55, '.');
    const { film, heard } = show(new Scenario('campaign').freeze().pack(cells.match(/.{11}/g).join(' ')));
    film(4 * ticks + 1);
    expect(heard).toEqual([0, 1, 2, 3, 4].map((beat) => ({ sound: heartbeat[beat % 4], tick: 1 + beat * ticks })));
  });

  it('shakes briefly when a ship is hit, unless motion is reduced', () => {
    const shaken = [false, true].map((reducedMotion) => {
      const game = new Scenario('campaign').freeze();
      const { film } = show(game, { reducedMotion });
      game.hit();
      return film(60).filter(({ moves }) => moves.slice(1).some(({ x, y }) => x !== 0 || y !== 0)).length;
    });
    expect(shaken[0]).toBeGreaterThan(5);
    expect(shaken[0]).toBeLessThan(20);
    expect(shaken[1]).toBe(0);
  });

  it('announces each wave for two seconds, and which loss ended the match', () => {
    const game = new Scenario('endless').freeze();
    const { film, paint } = show(game);
    const banner = (drawn) => words(drawn, true).join(' ').trim();
    expect([banner(paint()), banner(film(120).at(-1))]).toEqual(['WAVE 1', '']);
    game.pack('.');
    expect(new Set(film(60).map(banner))).toEqual(new Set(['CLEAR! WAVE 1', 'WAVE 2']));
    game.state.towers = game.state.towers.map((tower) => ({ ...tower, health: 0 }));
    expect(banner(film(40).at(-1))).toBe('GAME OVER LAST TOWER FELL');
  });

  it('takes stone off a tower with every hit', () => {
    const game = new Scenario('endless').freeze();
    const { paint } = show(game);
    const stones = Array.from({ length: 11 }, () => {
      const { sprite } = paint().sprites.find((each) => towers.includes(each.sprite));
      game.bomb(56);
      return sprite.rows.join('').replace(/[.x]/g, '').length;
    });
    for (const [hits, left] of stones.slice(1).entries()) expect(left).toBeLessThan(stones[hits]);
  });

  it.each(alienKinds)('draws the %s in two poses, as large as it is to a shot', (kind) => {
    const size = Array(aliens[kind].height).fill(2 * aliens[kind].reach);
    expect(creatures[kind].map(({ rows }) => rows.map((row) => row.length))).toEqual([size, size]);
    expect(creatures[kind][0].rows).not.toEqual(creatures[kind][1].rows);
  });
});
