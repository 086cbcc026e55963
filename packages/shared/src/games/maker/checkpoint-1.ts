import { buttonBits } from './buttons';
import { countTiles } from './ground';
import type { OwnView } from './schemas';
import { createWorld } from './step';
import { newThing, type Program, type Thing, type World } from './world';

/** A running match as release 1.0 stored it. */
export interface Checkpoint1
  extends Pick<
    World,
    'rng' | 'level' | 'clock' | 'timerStart' | 'phase' | 'phaseTicks' | 'nextId' | 'full' | 'cramped'
  > {
  rules: unknown;
  arena: { tiles: string };
  players: OwnView[];
  things: Pick<Thing, 'id' | 'kind' | 'shooter' | 'x' | 'y' | 'vx' | 'vy' | 'dx' | 'dy' | 'ageTicks' | 'entered'>[];
}

export function worldFromCheckpoint(
  program: Program,
  { rules: _, arena, players, things, ...figures }: Checkpoint1,
): World {
  const world = createWorld(program, players.length, '');
  const { agents, playerKind } = program.arenaFor(1);
  const tiles = Array.from(arena.tiles, Number);
  Object.assign(world, figures, {
    beat: figures.clock,
    nextLevel: figures.level + 1,
    tiles,
    tileCounts: countTiles(tiles),
  });
  world.things = things.map((thing) => ({
    ...newThing(0, 0, 0, 0, []),
    ...thing,
    kind: thing.kind + (thing.shooter ? agents : 0),
  }));
  for (const [seat, { firing, bullets, ...player }] of players.entries()) {
    const flying = bullets.map(({ spent, ...body }) => ({
      ...newThing(0, playerKind + 1, 0, 0, []),
      ...body,
      shooter: -1 - seat,
      owner: seat,
      leaving: spent,
    }));
    Object.assign(world.players[seat] ?? {}, player, { buttons: firing ? buttonBits.fire : 0, bullets: flying });
  }
  return world;
}
