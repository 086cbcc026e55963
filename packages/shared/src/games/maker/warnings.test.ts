import { expect, it } from 'vitest';
import { withValue } from './fields';
import { designFrom, gameFrom } from './file';
import { add, appear, atLeast, destroy, every, gone, score, spawn, touch } from './phrases';
import { stock } from './stock/stock';
import { warningsFor } from './warnings';

const endless = { 'level.removed.enabled': false };

it.each([
  ['background.colour', /colour of the floor/, { 'background.colour': 'black' }],
  ['background.layers.0.colour', /colour of the floor/, { 'background.layers': [{ enabled: true, colour: 'black' }] }],
  ['agents.1.colour', /colour of the floor/, { 'background.floor': 'yellow' }],
  ['agents.1.sprite', /tell colours apart/, { 'agents.0.sprite': 'coin', 'agents.1.sprite': 'coin' }],
  ['player.drawing', /empty/, { 'player.drawing': [] }],
  ['player.motion.x.mode', /cannot move/, { 'player.motion.x.mode': 'off', 'player.motion.y.speed': 0 }],
  ['player.start.y', /off the field/, { 'player.start.y': 470 }],
  ['player.objects.die', /Nothing .* can hurt/, { 'player.objects.die': 4 }],
  ['player.objects.collect', /Nothing .* scores/, { ...endless, 'player.collectScore': 0, 'player.gun.mode': 'off' }],
  ['level.removed.types', /won at once/, { 'level.removed.types': 8 }],
  ['level.removed.types', /“Coin” for good/, { 'player.objects.collect': 0 }],
  ['level.removed.types', /“Ghost” for good/, { 'level.removed.types': 1, 'agents.0.leaves': 1 }],
  ['level.timeout.seconds', /at once/, { 'level.timeout': { enabled: true, seconds: 0 } }],
  ['level.last', /never reached/, { ...endless, 'level.last': 3 }],
  ['agents.0.gun.everySeconds', /less than one frame/, { 'agents.0.gun': { enabled: true, everySeconds: 0.02 } }],
  ['agents.0.spawn.everySeconds', /less than one frame/, { 'agents.0.spawn.everySeconds': 0.001 }],
  [
    'agents.0.motion.y.wander.seconds',
    /less than one frame/,
    { 'agents.0.motion.y.wander': { enabled: true, seconds: 0 } },
  ],
  ['agents.0.motion.x.flee.to', /No distance/, { 'agents.0.motion.x.flee': { enabled: true, from: 30, to: 10 } }],
  ['agents.0.spawn.place', /keep it out/, { 'agents.0.spawn.place': 'top' }],
  ['agents.0.leaves', /no agent 4/, { 'agents.0.leaves': 4 }],
  ['agents.1.spawn.count', /2000 objects at most/, { 'agents.1.spawn.count': 2000 }],
])('warns at %s: %s', (path, message, changes) => {
  const sketch = Object.entries(changes).reduce((game, [at, value]) => withValue(game, at, value), gameFrom({}));
  expect(warningsFor(gameFrom(sketch))).toEqual([{ path, message: expect.stringMatching(message) }]);
});

it('finds nothing wrong with any stock game', () => {
  expect(Object.values(stock).flatMap(warningsFor)).toEqual([]);
});

it.each([
  [/names “Pill”/, touch('Player', 'Pill', score(1))],
  [/names “Keys”/, touch('Player', 'Coin', add('Keys', 1))],
  [/never any “Lava”/, touch('Player', 'Lava', score(1))],
  [/conditions is never true/, touch('Player', 'Coin', atLeast('Gems', 1), score(1))],
  [/does nothing/, touch('Player', 'Coin')],
  [/not about a touch/, every(1, 'Coin', destroy())],
  [/has no thing/, every(1, null, destroy('this'))],
  [/before it has spawned/, every(1, 'Coin', destroy('new'))],
  [/feeds itself/, appear('Coin', spawn('Coin'))],
  [/feeds itself/, gone('Coin', spawn('Coin'), destroy('new'))],
  [/feeds itself/, touch('Ghost', 'Coin', spawn('Coin'))],
])('marks a rule where it stands: %s', (message, rule) => {
  const game = designFrom({ counters: [{ name: 'Gems' }], rules: [gone('Ghost', spawn('Ghost')), rule] });
  expect(warningsFor(game)).toEqual([{ path: 'rules.1', message: expect.stringMatching(message) }]);
});

it('does not say that none is created of what another agent leaves', () => {
  const game = (leaves: number) =>
    gameFrom({ agents: [{ leaves }, { type: 2, sprite: 'coin' }, { sprite: 'bat', spawn: { count: 0 } }] });
  expect([warningsFor(game(3)), warningsFor(game(0))]).toEqual([
    [],
    [{ path: 'agents.2.spawn.count', message: 'None is ever created.' }],
  ]);
});

it("judges drawn levels, and not the form's map that they replace", () => {
  const { agents } = designFrom({});
  const game = designFrom({
    agents: [{ ...agents[0], spawn: { place: 'top' } }, agents[1]],
    levels: [{ map: ['1..#'] }],
  });
  const paths = warningsFor(game).map(({ path }) => path);
  expect(paths).not.toContain('agents.0.spawn.place');
});
