import { times } from '../../engine/lists';
import { phrase, t } from '../../i18n/translate';
import { type Complaint, mendValue, oneOf, type Path, quote, readNumber, schemaAt, valueAt, withValue } from './fields';
import { gameFrom } from './file';
import { colours1 as colours, directions, formCaps, typeBits, type Version1, version1Schema } from './file-1';

/** Something in a file that could not be used as it stood. */
export interface Note {
  line: number;
  path?: Path;
  message: string;
}

/** How to read the text of a setting: as a number, a tick, plain text, or one of some words. */
type Reading = 'number' | 'checkbox' | 'text' | Readonly<Record<string, string | number>>;
type Settings = Record<string, [path: Path, reading: Reading]>;

const same = (...words: string[]) => Object.fromEntries(words.map((word) => [word, word]));
const byPlace = (names: string) =>
  Object.fromEntries(names.split(' ').map((name, index) => [name, colours[index] ?? 'white']));

const tileColours = byPlace('k w r m b c g y or gr lr lm lb dc dg br');
const spriteColours = byPlace(
  'black16 white16 red16 magenta16 blue16 cyan16 green16 yellow16 orange16 grey16 ' +
    'ltred16 ltmagenta16 ltblue16 dkcyan16 dkgreen16 brown16',
);
const sides = { ...same('top', 'bottom', 'left', 'right'), topbottom: 'top-bottom', leftright: 'left-right' };

function playerAxis(axis: string): Settings {
  return {
    [`player${axis}`]: [`player.start.${axis}`, 'number'],
    [`player${axis}move`]: [`player.motion.${axis}.mode`, { off: 'off', linear: 'steady', accel: 'inertial' }],
    [`player${axis}speed`]: [`player.motion.${axis}.speed`, 'number'],
    [`player${axis}accel`]: [`player.motion.${axis}.acceleration`, 'number'],
  };
}

function agentAxis(axis: string): Settings {
  const band = (name: string, field: string): Settings => ({
    [`move${axis}${name}`]: [`motion.${axis}.${field}.enabled`, 'checkbox'],
    [`move${axis}${name}min`]: [`motion.${axis}.${field}.from`, 'number'],
    [`move${axis}${name}max`]: [`motion.${axis}.${field}.to`, 'number'],
  });
  return {
    [`${axis}speed`]: [`motion.${axis}.speed`, 'number'],
    [`move${axis}init`]: [`motion.${axis}.start`, { ...same('player', 'random'), center: 'centre', not: 'still' }],
    [`move${axis}random`]: [`motion.${axis}.wander.enabled`, 'checkbox'],
    [`move${axis}randomchg`]: [`motion.${axis}.wander.seconds`, 'number'],
    ...band('toplayer', 'chase'),
    ...band('frplayer', 'flee'),
  };
}

function numbered(name: string, list: Path, count: number, each: Settings): Settings {
  const entries = times(count, (index) =>
    Object.entries(each).map(([key, [path, reading]]) => [
      `${name}${index + 1}${key}`,
      [`${list}.${index}.${path}`, reading],
    ]),
  );
  return Object.fromEntries(entries.flat());
}

/** JGame's 239 keys, without their `gp_`. */
export const settings: Readonly<Settings> = {
  gamename: ['name', 'text'],
  basebg: [
    'background.layout',
    { ...same('empty', 'border'), wallhoriz: 'horizontal-wall', wallvert: 'vertical-walls', maze: 'grid' },
  ],
  basebgmazexsize: ['background.gridColumns', 'number'],
  basebgmazeysize: ['background.gridRows', 'number'],
  basebgtype: ['background.type', 'number'],
  basebgtile: ['background.colour', tileColours],
  basebgfill: ['background.floor', tileColours],
  ...numbered('randombg', 'background.layers', formCaps.layers, {
    '': ['enabled', 'checkbox'],
    density: ['density', 'number'],
    type: ['type', 'number'],
    tile: ['colour', tileColours],
  }),
  playersprite: ['player.colour', spriteColours],
  ...playerAxis('x'),
  ...playerAxis('y'),
  playerbumpbgtype: ['player.tiles.block', 'number'],
  playerdiebgtype: ['player.tiles.die', 'number'],
  playerdieobjtype: ['player.objects.die', 'number'],
  playergetobjtype: ['player.objects.collect', 'number'],
  playergetscore: ['player.collectScore', 'number'],
  playershoot: [
    'player.gun.mode',
    { off: 'off', '1dir': 'one-way', '2dir': 'two-way', '4dir': 'four-way', alldir: 'any-way' },
  ],
  playershootdir: ['player.gun.direction', same(...directions)],
  playershootaxis: ['player.gun.axis', same('horizontal', 'vertical')],
  playerbulletspeed: ['player.gun.speed', 'number'],
  playermaxbullets: ['player.gun.maxBullets', 'number'],
  playerbulletdiebgtype: ['player.gun.tiles.die', 'number'],
  endleveltimeout: ['level.timeout.enabled', 'checkbox'],
  endleveltimeoutlen: ['level.timeout.seconds', 'number'],
  endlevelobjcount: ['level.removed.enabled', 'checkbox'],
  endlevelobjtype: ['level.removed.types', 'number'],
  endlevelscore: ['level.bonus', 'number'],
  ...numbered('agent', 'agents', formCaps.agents, {
    '': ['enabled', 'checkbox'],
    type: ['type', 'number'],
    sprite: ['colour', spriteColours],
    createloc: ['spawn.place', { random: 'anywhere', corner: 'any-side', ...sides }],
    createinit: ['spawn.count', 'number'],
    createinterval: ['spawn.everySeconds', 'number'],
    createbegin: ['spawn.fromSeconds', 'number'],
    createend: ['spawn.untilSeconds', 'number'],
    ...agentAxis('x'),
    ...agentAxis('y'),
    shoot: ['gun.enabled', 'checkbox'],
    shootfreq: ['gun.everySeconds', 'number'],
    shootdir: ['gun.direction', same('player', ...directions)],
    shootspeed: ['gun.speed', 'number'],
    bullettype: ['gun.type', 'number'],
    bouncesides: ['motion.bounceSides', { none: 'none', any: 'any-side', ...sides }],
    dieobjtype: ['objects.die', 'number'],
    blockbgtype: ['tiles.block', 'number'],
    diebgtype: ['tiles.die', 'number'],
    dieaction: ['leaves', { not: 0, die: 0, create1: 1, create2: 2, create3: 3, create4: 4, create5: 5 }],
    diescore: ['score', 'number'],
  }),
};

/** What JGame plays from an empty file. */
function jgameDefaults(): Version1 {
  const playerMotion = { speed: 8, acceleration: 1 };
  const agentMotion = { speed: 5, start: 'centre' } as const;
  const agent = (index: number) =>
    ({
      enabled: false,
      name: `Agent ${index + 1}`,
      type: 0,
      colour: 'white',
      spawn: { count: 1 },
      motion: { x: agentMotion, y: agentMotion, bounceSides: 'none', atWalls: 'turn-back' },
      gun: { everySeconds: 5, speed: 10, type: 0 },
      tiles: index === 2 ? { block: 1, die: 1 } : { block: 0, die: 0 },
      objects: { die: 0 },
    }) as const;
  return gameFrom({
    name: 'MyGame',
    lives: 4,
    background: {
      layout: 'empty',
      gridRows: 1,
      type: 0,
      colour: 'white',
      layers: times(formCaps.layers, () => ({ density: 0, type: 0, colour: 'white' })),
    },
    player: {
      start: { x: 312, y: 232 },
      motion: { x: playerMotion, y: playerMotion, friction: 0, stopsAtWalls: false },
      tiles: { block: 0, die: 0 },
      objects: { die: 0, collect: 0 },
      gun: { mode: 'off', direction: 'left', multiplies: true, maxBullets: 1, tiles: { die: 0 } },
    },
    level: { removed: { enabled: false, types: 0 }, fasterPercent: 0, morePercent: 0 },
    agents: times(formCaps.agents, agent),
  });
}

const keyPattern = /^["'\s|]*(gp_\w*)/i;
const typeColumn = /(?<=[\s;,|"])(?:int|double|boolean|string)(?:$|["\s]*([;,|])|"?\s)/i;

export function isAppconfig(lines: readonly string[]): boolean {
  return lines.some((line) => keyPattern.test(line));
}

/** Tabs may have become spaces in an editor, or commas and quotes in a spreadsheet. */
function lastColumn(line: string): string | undefined {
  const columns = line.trim().split('\t');
  const found = typeColumn.exec(line);
  let value = columns[3];
  if (found) {
    value =
      line
        .slice(found.index + found[0].length)
        .trim()
        .split('\t')[0] ?? '';
    while (found[1] && value.endsWith(found[1])) value = value.slice(0, -1);
  }
  return value?.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"').trim());
}

function read(written: string, path: Path, reading: Reading, before: unknown, warn: Complaint) {
  const word = written.toLowerCase();
  const schema = schemaAt(path, version1Schema);
  if (reading === 'text') return mendValue(schema, written, before, warn);
  if (reading === 'number') {
    const { value, doubt } = readNumber(written, schema);
    if (doubt)
      warn(
        phrase('{field} is {written}, which is read as {value}. {doubt}', { written: quote(written), value, doubt }),
      );
    // JGame counts up to such a number, so any fraction makes one more.
    const number = /\.(count|maxBullets)$/.test(path) ? Math.ceil(value) : value;
    return mendValue(schema, Number.isNaN(number) ? written : number, before, warn);
  }
  const words: Readonly<Record<string, unknown>> = reading === 'checkbox' ? { true: true, false: false } : reading;
  if (Object.hasOwn(words, word)) return words[word];
  const kept = reading === 'checkbox' ? false : before;
  warn(
    phrase('{field} cannot be {value}. {rule} Using {other}.', {
      value: quote(written),
      rule: oneOf(Object.keys(words)),
      other: quote(kept),
    }),
  );
  return kept;
}

function namesByRole(roles: Record<string, number>): Record<number, string> {
  const nameOf = (bit: number): string => {
    const [role = 'other', mask = 0] = Object.entries(roles).find(([, types]) => types & bit) ?? [];
    return mask === bit ? role : `${role} (${bit})`;
  };
  return Object.fromEntries(typeBits.map((bit) => [bit, nameOf(bit)]));
}

/** JGame's types are bare numbers, and its sprites differ only in colour. Both are named for what they do to the player. */
function withRoles(game: Version1): Version1 {
  const prizes = ['coin', 'gem', 'star', 'heart', 'key'] as const;
  const others = ['robot', 'bug', 'ghost', 'bat', 'saucer'] as const;
  const agents = game.agents.map((agent, index) => {
    const sprite = (agent.type & game.player.objects.collect ? prizes : others)[index];
    return { ...agent, sprite };
  });
  const { objects, tiles } = game.player;
  const typeNames = {
    objects: namesByRole({ enemies: objects.die, treasure: objects.collect }),
    tiles: namesByRole({ lava: tiles.die, walls: tiles.block }),
  };
  return gameFrom({ ...game, agents, typeNames });
}

const opposites: Record<string, string> = { left: 'right', right: 'left', up: 'down', down: 'up' };

/** JGame takes a negative speed as the other way. Here the speed is positive, and what can be turned round is. */
function turnedRound(game: Version1, path: Path, warn: Complaint): Version1 {
  const parent = path.slice(0, path.lastIndexOf('.'));
  const {
    direction = '',
    mode = 'one-way',
    start,
    chase,
    flee,
  } = valueAt(game, parent) as Record<string, string | undefined>;
  if (mode === 'one-way' && opposites[direction]) return withValue(game, `${parent}.direction`, opposites[direction]);
  if (start !== 'random' && start !== 'still')
    warn(phrase('{field} is negative, which in JGame sets off the other way. Here it has that speed, the usual way.'));
  return chase ? withValue(withValue(game, `${parent}.chase`, flee), `${parent}.flee`, chase) : game;
}

/** Reads the parameter file of JGame's game generator. Whatever it cannot use becomes a note, and the rest loads. */
export function readAppconfig(lines: readonly string[], note: (note: Note) => void): Version1 {
  let game = jgameDefaults();
  let isPastHeading = false;
  const negatives = new Map<Path, Complaint>();
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const key = keyPattern.exec(text)?.[1]?.toLowerCase();
    isPastHeading ||= key !== undefined || /^[^\t]+\t.*\t(int|double|boolean|string)\t/i.test(text.slice(0, 200));
    if (!isPastHeading || !/[^\s;,|"]/.test(text)) continue;
    const setting = key && Object.hasOwn(settings, key.slice(3)) ? settings[key.slice(3)] : undefined;
    if (!setting) {
      note({ line, message: t('{field} is not a setting, and is left out.', { field: quote(key ?? text) }) });
      continue;
    }
    const [path, reading] = setting;
    const warn: Complaint = (words) =>
      note({ line, path, message: t(words.key, { ...words.values, field: key ?? '' }) });
    const written = lastColumn(text);
    if (written === undefined) warn(phrase('{field} needs four columns: key, label, type and value. It is left out.'));
    if (!written) continue;
    const isNegative = /\.(speed|acceleration)$/.test(path) && /^[-−]\s*[\d.,]*[1-9]/.test(written);
    if (isNegative) negatives.set(path, warn);
    else negatives.delete(path);
    game = withValue(
      game,
      path,
      read(isNegative ? written.slice(1) : written, path, reading, valueAt(game, path), warn),
    );
  }
  for (const [path, warn] of negatives) game = turnedRound(game, path, warn);
  return withRoles(game);
}
