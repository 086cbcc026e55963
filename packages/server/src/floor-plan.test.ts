import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';

/** Each source file of the three packages, as `server/rooms/room.ts`, with the ones that it imports, for types too. */
const graph = new Map<string, string[]>();
const pathOf = (file: string) => `packages/${file.replace('/', '/src/')}`;
for (const name of ['shared', 'server', 'client']) {
  for (const path of readdirSync(`packages/${name}/src`, { recursive: true })) {
    const file = `${name}/${path.replaceAll('\\', '/')}`;
    if (!/\.tsx?$/.test(file) || /\.test\.|\/testing\//.test(file)) continue;
    const named = [...readFileSync(pathOf(file), 'utf8').matchAll(/(?:from |import ?\(?)'((?:\.|@coinop\/)[^']*)'/g)];
    const targets = named.map(([, to]) =>
      to[0] === '.' ? posix.join(posix.dirname(file), to) : to.slice('@coinop/'.length),
    );
    graph.set(
      file,
      targets.flatMap((target) =>
        ['.ts', '.tsx'].map((ending) => target + ending).filter((each) => existsSync(pathOf(each))),
      ),
    );
  }
}

/** The imports for which `isWrong` holds. It gets both paths in parts. */
function importsWhere(isWrong) {
  return [...graph].flatMap(([from, targets]) =>
    targets.filter((to) => isWrong(from.split('/'), to.split('/'))).map((to) => `${from} → ${to}`),
  );
}

const gameOf = ([, folder, name, file]) => (['games', 'theme'].includes(folder) && file ? name : null);

describe('the floor plan', () => {
  it('is read from every file', () => {
    expect(graph.get('server/rooms/live-room.ts')).toEqual(
      expect.arrayContaining(['server/rooms/machine/room.ts', 'shared/engine/policies.ts']),
    );
    expect(graph.get('client/games/registry.ts').length).toBeGreaterThan(4);
  });

  it('has no import cycle', () => {
    const [done, cycles] = [new Set(), []];
    const visit = (file, path) => {
      if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
      else if (!done.has(file)) for (const to of graph.get(file) ?? []) visit(to, [...path, file]);
      done.add(file);
    };
    for (const file of graph.keys()) visit(file, []);
    expect(cycles).toEqual([]);
  });

  it('lets a package import only from itself and from shared', () => {
    expect(importsWhere(([from], [to]) => to !== from && to !== 'shared')).toEqual([]);
  });

  it("lets each of the server's folders import only from those below it", () => {
    const floors = [
      'system',
      'store',
      'cluster',
      'moderation',
      'matches',
      'rooms',
      'socket',
      'http',
      'games',
      'cli',
      'main.ts',
    ];
    const isWrong = ([name, from], [other, to]) =>
      name === 'server' && other === name && (!floors.includes(from) || floors.indexOf(to) > floors.indexOf(from));
    expect(importsWhere(isWrong)).toEqual([]);
  });

  it("keeps I/O out of a room's state machine", () => {
    const allowed =
      /^(shared\/|server\/(rooms\/(machine\/|room-record)|system\/secrets|moderation\/restrictions|matches\/(catalog|ending|match-record|opening)))/;
    expect(importsWhere((from, to) => from[2] === 'machine' && !allowed.test(to.join('/')))).toEqual([]);
  });

  it('lets only a registry name a game, and no game import another', () => {
    const isWrong = (from, to) => gameOf(to) !== null && gameOf(to) !== gameOf(from) && from[2] !== 'registry.ts';
    expect(importsWhere(isWrong)).toEqual([]);
  });

  it("lets only the page's screens know its registry, and keeps the cabinet contract below the rest", () => {
    const knowsGames = ([name, from], [other, to]) =>
      name === 'client' && other === name && to === 'games' && !['games', 'screens', 'app.tsx'].includes(from);
    const reachesUp = ([, from], [name, to]) =>
      from === 'cabinet' && name === 'client' && !['cabinet', 'theme'].includes(to);
    expect([...importsWhere(knowsGames), ...importsWhere(reachesUp)]).toEqual([]);
  });
});
