import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playOut } from '../../engine/bots';
import { hashOf } from '../../engine/hash';
import { Match } from '../../engine/match';
import { setupFor } from '../../engine/options';
import { settings } from './appconfig';
import { parseNumber, readNumber, schemaAt } from './fields';
import { designFrom, exportGame, gameFrom } from './file';
import { maker } from './game';
import { importGame } from './import';
import { gameSlot, pageWith } from './page';
import { anyGame } from './testing/games';
import { appconfig, gameWith } from './testing/play';
import { warningsFor } from './warnings';

const read = (file: string | Uint8Array) => importGame(Buffer.from(file));

describe('any valid game', () => {
  it('runs without a throw to the same hash twice, and survives export and import', () => {
    let busy = 0;
    const property = fc.property(anyGame, fc.integer({ min: 1, max: 4 }), (game, seats) => {
      const imported = read(exportGame(game));
      expect(imported).toEqual({ game, notes: [] });
      const [first, second] = [game, imported.game].map((content) => {
        const match = new Match(maker, setupFor(maker, { content, seats }), 'any');
        return playOut(match, ['easy'], 80);
      });
      expect(hashOf(second.state)).toBe(hashOf(first.state));
      expect(JSON.stringify(first.state.world)).not.toMatch(/\d\.\d+[,}\]]|"(?!aim)\w+":null/);
      expect(first.state.world.things.length).toBeLessThanOrEqual(2000);
      maker.schemas.publicView.parse(first.publicView());
      warningsFor(game);
      if (first.state.world.nextId > 5 && first.state.world.clock > 40) busy++;
    });
    fc.assert(property, { seed: 7, numRuns: 30 });
    expect(busy).toBeGreaterThan(5);
  });
});

describe('a JGame file', () => {
  const clean = appconfig({
    gamename: 'Café 2000',
    basebg: 'maze',
    playerxspeed: 2.5,
    agent2: true,
    agent2sprite: 'red16',
  });
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  it.each(
    Object.entries({
      CRLF: clean.replaceAll('\n', '\r\n'),
      CR: clean.replaceAll('\n', '\r'),
      'no last line ending': clean.trim(),
      'a byte-order mark': `\ufeff${clean}`,
      'UTF-16': utf16(`\ufeff${clean}`),
      'big-endian UTF-16': utf16(`\ufeff${clean}`).swap16(),
      'UTF-16 with no mark': utf16(clean),
      'Latin-1': Buffer.from(clean, 'latin1'),
      'blank lines': `\n${clean.replaceAll('\n', '\n \t\n\n')}`,
      capitals: clean.toUpperCase().replace('CAFÉ', 'Café'),
      'spaces for tabs': clean.replaceAll('\t', '    '),
      'one space for each tab': clean.replaceAll('\t', ' '),
      'a decimal comma': clean.replace('2.5', '2,5'),
      'a heading': `My best game\n\nkey\tlabel\ttype\tvalue\n${clean}`,
      'a column of remarks': clean.replaceAll('\n', '\tchecked\n'),
      'wrong types': clean.replace(/String|double|boolean/g, 'int'),
      'a repeated key': appconfig({ playerxspeed: 9 }) + clean,
      'quotes and semicolons': clean.replace(/[^\t\n]+/g, '"$&"').replaceAll('\t', ';'),
    }),
  )('with %s converts to the same JSON as the clean one', (_form, file) => {
    const { game, notes } = read(file);
    expect(notes).toEqual([]);
    expect(exportGame(game)).toBe(exportGame(read(clean).game));
    expect([game.name, game.player.motion.x.speed, game.agents[1].enabled]).toEqual(['Café 2000', 2.5, true]);
  });

  it('has 239 keys, and those of agents 2 to 5 mean what those of agent 1 do', () => {
    const ofAgent = (slot: number) =>
      Object.entries(settings)
        .filter(([key]) => key.startsWith(`agent${slot}`))
        .map(([key, [path, reading]]) => [key.slice(6), path.replace(`agents.${slot - 1}.`, ''), reading]);
    expect(Object.keys(settings)).toHaveLength(239);
    for (const slot of [2, 3, 4, 5]) expect(ofAgent(slot)).toEqual(ofAgent(1));
  });

  it('takes JGame’s defaults for missing keys, agent 3’s odd ones included', () => {
    const { lives, player, agents, level } = gameWith({});
    expect([lives, player.motion.x.speed, player.gun.maxBullets, level.timeout.seconds]).toEqual([4, 8, 1, 50]);
    expect(agents.map(({ tiles }) => tiles.block + tiles.die)).toEqual([0, 0, 2, 0, 0]);
  });

  it('names types for what they do to the player', () => {
    const { typeNames } = gameWith({ playerdieobjtype: 1, playergetobjtype: 6 });
    expect(Object.values(typeNames.objects)).toEqual(['enemies', 'treasure (2)', 'treasure (4)', 'other (8)']);
  });

  it('warns of an unknown key or value by its line, and loads the rest', () => {
    const odd = {
      gravity: 3,
      basebgtile: 'dy',
      playerxspeed: 'fast',
      agent1: 'yes',
      agent1createinit: 1e9,
      endlevelscore: '1,000',
    };
    const { game, notes } = read(`${appconfig({ ...odd, playery: 5 })}gp_playerx\nnonsense\n`);
    expect(notes.map(({ line, message }) => `${line} ${message.split(/ is| cannot| needs/)[0]}`)).toEqual([
      '1 "gp_gravity"',
      '2 gp_basebgtile',
      '3 gp_playerxspeed',
      '4 gp_agent1',
      '5 gp_agent1createinit',
      '8 gp_playerx',
      '9 "nonsense"',
    ]);
    expect(notes[2].message).toBe('gp_playerxspeed cannot be "fast". It must be a number from 0 to 64. Using 8.');
    expect([game.player.start.y, game.agents[0].enabled, game.agents[0].spawn.count]).toEqual([5, false, 2000]);
  });

  it('does not take a first setting with a mistyped key for a heading', () => {
    expect(read(`gp name\tname\tString\tOld\n${clean}`).notes).toMatchObject([{ line: 1 }]);
  });

  it('reads numbers as people write them', () => {
    const written = [
      '2,5',
      '.5',
      '-3',
      '1e2',
      '999 999',
      '1,234.5',
      '1.234,5',
      '1,000,000',
      '２',
      '',
      '0x10',
      '1.2.3',
      '5px',
    ];
    expect(written.map(parseNumber)).toEqual([2.5, 0.5, -3, 100, 999999, 1234.5, 1234.5, 1e6, 2, NaN, NaN, NaN, NaN]);
  });
});

describe('our JSON', () => {
  it('names the field and line of each wrong value, and keeps the rest', () => {
    const { game, notes } = read(`{
      "format": "coinop-game", "name": "Mine",
      "lives": 0, // too few
      "agents": [
        { "score": 9,
          "gun": { "speed": "fast" },
          "wings": true },
      ]
    }`);
    expect(notes.map(({ line, path }) => `${line} ${path}`)).toEqual([
      '3 lives',
      '6 agents.0.gun.speed',
      '7 agents.0.wings',
    ]);
    expect(notes[1].message).toMatch(/^agents\.0\.gun\.speed cannot be "fast"/);
    expect(game).toEqual(gameFrom({ name: 'Mine', lives: 1, agents: [{ score: 9 }] }));
  });

  it('reads numbers in quotes, words in capitals and a code fence as they were meant', () => {
    const file = '```json\n{"lives": "4", "background": {"layout": " GRID"}, "agents": [{"enabled": "False"}]}\n```';
    const game = gameFrom({ lives: 4, background: { layout: 'grid' }, agents: [{ enabled: false }] });
    expect(read(file)).toEqual({ game, notes: [] });
  });

  it('keeps the first five of too many agents, and counts problems past fifty', () => {
    expect(read(JSON.stringify({ agents: new Array(9).fill({}) })).game.agents).toHaveLength(5);
    const junk = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`key${index}`, 1]));
    const { notes } = read(JSON.stringify({ lives: 2, ...junk }));
    expect([notes.length, notes.at(-1).message]).toEqual([51, '450 more problems follow this one.']);
  });

  it.each([
    ['broken JSON', '{\n"lives": 3\n"name": "x"}', /^Line 3, column 1: this is not valid JSON/],
    ['a newer version', '{"format": "coinop-game", "version": 3}', /needs a newer Coinop/],
    ['other JSON', '{"name": "left-pad", "version": "1.0.0"}', /not a game/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a game/],
    ['an empty file', '', /empty/],
    ['endless nesting', `{"agents":${'['.repeat(200_000)}`, /nested too deeply/],
    ['a file past the limit', ' '.repeat(512 * 1024 + 1), /larger than 512 kB/],
  ])('refuses %s', (_what, file, message) => {
    expect(() => read(file)).toThrow(message);
  });
});

describe('what people write', () => {
  it.each([
    ['1,000', 'level.bonus', { value: 1000 }],
    ['2.500', 'level.bonus', { value: 2500 }],
    ['1 000', 'level.bonus', { value: 1000 }],
    ['1.500', 'level.timeout.seconds', { value: 1.5 }],
    ['0,125', 'level.timeout.seconds', { value: 0.125 }],
    ['1,500', 'level.timeout.seconds', { value: 1.5, doubt: 'It could be 1.5 or 1500: write one of those.' }],
    ['1.000', 'level.bonus', { value: 1, doubt: 'It could be 1 or 1000: write one of those.' }],
  ])('reads %s in %s as it was meant, or says why not', (text, path, expected) => {
    expect(readNumber(text, schemaAt(path))).toEqual(expected);
  });

  it('reads windows-1252', () => {
    expect(read(Buffer.from(appconfig({ gamename: 'Bob\x92s \x80 game' }), 'latin1')).game.name).toBe('Bob’s € game');
  });

  it.each(['Bob’s', 'Señor Größe', 'मेरा खेल', 'Игра', '😀'])(
    'reads %s in UTF-8 and UTF-16, amid any amount of English',
    (name) => {
      const prose = '// The player runs to the end of the level, and then the door is opened with the key.\n'.repeat(
        2900,
      );
      const text = `${prose}${JSON.stringify({ format: 'coinop-game', name })}`;
      expect([read(text).game.name, read(Buffer.from(text, 'utf16le')).game.name]).toEqual([name, name]);
    },
  );

  it('takes JGame’s negative speeds and rounds its counts up', () => {
    const agent = {
      agent1createinit: 2.2,
      agent1xspeed: -3,
      agent1movexinit: 'not',
      agent1movextoplayer: true,
      agent1shootspeed: -4,
      agent1shootdir: 'up',
    };
    expect(gameWith(agent).agents[0]).toMatchObject({
      spawn: { count: 3 },
      motion: { x: { speed: 3, chase: { enabled: false }, flee: { enabled: true } } },
      gun: { speed: 4, direction: 'down' },
    });
    expect(read(appconfig({ agent1xspeed: -3 })).notes[0].message).toMatch(/is negative/);
  });

  it('leaves out an action that does not exist and a ninth counter, by their lines, and keeps the rest', () => {
    const counters = new Array(9).fill('{}').join();
    const { game, notes } = read(
      `{"version": 2, "counters": [${counters}],\n"rules": [{"do": [{"type": "explode"},\n{"type": "Block"}]}]}`,
    );
    expect([game.counters.length, game.rules[0].do]).toEqual([8, [{ type: 'block' }]]);
    expect(notes.map(({ line, path }) => `${line} ${path}`)).toEqual(['1 counters.8', '2 rules.0.do.0']);
  });

  it('keeps a maker’s text as text in a page, and reads the game back with its credit', () => {
    const game = designFrom({ name: '</script><b>$&', credit: { title: '<!--', author: 'Ada' } });
    const page = pageWith(`<!doctype html>${gameSlot}<script>gp_name</script>`, game);
    expect([page.match(/</g).length, read(page)]).toEqual([5, { game, notes: [] }]);
  });
});
