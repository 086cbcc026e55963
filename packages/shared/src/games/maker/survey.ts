import { at } from '../../engine/lists';
import { createRng } from '../../engine/rng';
import { type Arena, digitBit, type Kind, kindAt } from './arena';
import type { Design } from './file';
import { playerBulletType } from './file-1';
import { cellOf } from './ground';
import { kindNamed, type Named, tileNamed } from './names';
import { unreached } from './paths';
import { programOf } from './program';
import { reachOfPlayers } from './spawning';
import { beginTick, createWorld } from './step';
import { buildLayout, legendOf } from './tiles';
import type { Program } from './world';

/** What a game's settings add up to. */
export interface Survey {
  game: Design;
  program: Program;
  arena: Arena;
  /** The agents that a map places, and all the kinds that can ever be on the field. */
  placed: Set<number>;
  present: Set<number>;
  /** The types of those and of their bullets, and the bits of all tiles that there can be. */
  objectTypes: number;
  tileBits: number;
  /** Whether anything that a name covers is ever there. */
  exists(named: Named): boolean;
  canDie(kind: Kind): boolean;
}

export function surveyOf(game: Design): Survey {
  const program = programOf(game);
  const arena = program.arenaFor(1);
  const legend = legendOf(game);
  const meanings = [...new Set(game.levels.flatMap(({ map }) => [...new Set(map.join(''))]))].flatMap(
    (symbol) => legend.get(symbol) ?? [],
  );
  const digits = new Set([
    0,
    ...buildLayout(game, arena, createRng('survey')).tiles,
    ...meanings.map(({ digit }) => digit),
  ]);
  const placed = new Set(meanings.flatMap(({ agent }) => agent ?? []));
  const present = new Set([
    ...placed,
    ...arena.kinds.flatMap(({ count, spawnTicks }, kind) => (count + spawnTicks > 0 ? kind : [])),
  ]);
  const hasGun = game.player.gun.mode !== 'off' && game.player.gun.maxBullets > 0;
  if (hasGun) present.add(arena.playerKind + 1);
  const exists = ({ things, tiles, isEdge, isNothing }: Named): boolean =>
    isEdge ||
    isNothing ||
    things[program.kinds + arena.playerKind] === 1 ||
    [...present].some((kind) => things[kind]) ||
    [...digits].some((digit) => digitBit(digit) & tiles);
  for (let known = -1; known < present.size + digits.size; ) {
    known = present.size + digits.size;
    for (const kind of present) {
      const { leaves, shotTicks } = kindAt(arena, kind);
      if (leaves > 0) present.add(leaves - 1);
      if (shotTicks > 0) present.add(arena.agents + kind);
    }
    for (const { a, b, index } of program.rules) {
      for (const action of (!a || exists(a)) && (!b || exists(b)) ? at(game.rules, index).do : []) {
        if ('kind' in action && kindNamed(game, action.kind) >= 0) present.add(kindNamed(game, action.kind));
        if (action.type === 'tile') digits.add(Math.max(0, tileNamed(game, action.tile)));
      }
    }
  }
  const objectTypes = [...present].reduce((types, kind) => types | kindAt(arena, kind).type, 0);
  const tileBits = [...digits].reduce((bits, digit) => bits | at(arena.tileBits, digit), 0);
  const killers = objectTypes | (hasGun ? playerBulletType : 0);
  const canDie = (kind: Kind): boolean => (kind.dieObjects & killers) !== 0 || (kind.dieTiles & tileBits) !== 0;
  return { game, program, arena, placed, present, objectTypes, tileBits, exists, canDie };
}

const sealedTries = 24;

/** An agent that must be picked up, and that chance can put where no player can go and it cannot leave. */
export function findSealed(game: Design): string | undefined {
  if (game.level.reachable) return;
  const program = programOf(game);
  const { kinds, goalTypes, player, playerKind } = program.arenaFor(1);
  const walls = at(kinds, playerKind).blockTiles;
  const isStuck = ({ type, x, y, pursues, preset, blockTiles, spawnEdges }: Kind): boolean => {
    const isStill =
      preset === 'still' ||
      (!pursues && [x, y].every(({ start, wanderTicks }) => start === 'still' && wanderTicks === 0));
    return (
      (type & (goalTypes ?? 0) & player.collects) !== 0 &&
      spawnEdges === 0 &&
      (isStill || (blockTiles & walls) === walls)
    );
  };
  if (!kinds.some((kind) => kind.count > 0 && isStuck(kind))) return;
  for (let seed = 0; seed < sealedTries; seed++) {
    const tick = beginTick(program, createWorld(program, 1, `sealed ${seed}`));
    const steps = reachOfPlayers(tick);
    const sealed = tick.world.things.find(
      (thing) => isStuck(at(kinds, thing.kind)) && steps[cellOf(tick.arena, thing)] === unreached,
    );
    if (sealed) return game.agents[sealed.kind]?.name;
  }
}
