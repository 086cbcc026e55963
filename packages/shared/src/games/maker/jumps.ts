import { kindAt } from './arena';
import { tile } from './geometry';
import { bitsAt, cellOf } from './ground';
import type { Tick } from './world';

/** How many tiles a jump is taken to carry sideways. It errs on the short side. */
const driftTiles = 2;

/** The cells that players under gravity can get to from where they are, by running, jumping and falling. */
export function cellsInJumpReach(tick: Tick): Uint8Array {
  const { arena, world } = tick;
  const { columns, rows } = arena;
  const { jump, gravity, airJumps, blockTiles } = kindAt(arena, arena.playerKind);
  const riseTiles = Math.min(rows, Math.floor((jump * jump * (1 + airJumps)) / (2 * Math.max(1, gravity) * tile)));
  const reached = new Uint8Array(world.tiles.length);
  const floors: number[] = [];
  const isOpen = (cell: number): boolean =>
    cell >= 0 && cell < reached.length && !(bitsAt(tick, cell) & (blockTiles | arena.player.dieTiles));
  const fallFrom = (top: number): void => {
    for (let cell = top; isOpen(cell) && !reached[cell]; cell += columns) {
      reached[cell] = 1;
      if (cell + columns >= reached.length || bitsAt(tick, cell + columns) & blockTiles) floors.push(cell);
    }
  };
  for (const player of world.players) fallFrom(cellOf(arena, player));
  for (const floor of floors) {
    for (let [up, cell] = [0, floor]; up <= riseTiles && isOpen(cell); up++, cell -= columns) {
      fallFrom(cell);
      for (const way of [-1, 1]) {
        const room = Math.min(driftTiles, way < 0 ? cell % columns : columns - 1 - (cell % columns));
        for (let side = 1; side <= room && isOpen(cell + way * side); side++) fallFrom(cell + way * side);
      }
    }
  }
  tick.work += reached.length;
  return reached;
}
