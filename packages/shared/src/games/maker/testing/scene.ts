import { tileKinds } from '../arena';
import type { Sketch } from '../file';
import { cellOf } from '../ground';
import { rows, ruled } from '../stock/parts';
import { Play } from './play';

/** A match on a map drawn as text, in a game that does only what its rules say. */
export class Scene extends Play {
  constructor(map: string, sketch: Sketch = {}, seats = 1) {
    super(
      ruled({ levels: [{ map: rows(map) }], agents: [], ...sketch, player: { safeSeconds: 0, ...sketch.player } }),
      { seats },
    );
  }

  /** The rows of the map, with things by their symbols and players by their seats. */
  get map(): string {
    const { content } = this.match.setup;
    const { arena } = this.tick;
    const kinds = tileKinds(content);
    const cells = this.state.tiles.map((value) => ['.', '#'][value] ?? kinds[value % 32].symbol);
    for (const thing of this.state.things) cells[cellOf(arena, thing)] = content.agents[thing.kind].symbol;
    for (const player of this.state.players) cells[cellOf(arena, player)] = String(player.owner + 1);
    const height = content.levels[(arena.level - 1) % content.levels.length].map.length;
    return cells
      .join('')
      .match(new RegExp(`.{${arena.columns}}`, 'g'))
      .slice(0, height)
      .join(' ');
  }

  /** Taps l, r, u, d or f for each letter, and waits for the step to end. */
  tap(keys: string, waitTicks = 7): this {
    const intents = {
      l: { x: -1 },
      r: { x: 1 },
      u: { y: -1 },
      d: { y: 1 },
      f: { fire: true },
      z: { ask: 'undo' },
      s: { ask: 'restart' },
    };
    for (const key of keys) this.hold(intents[key]).run(1).hold({}).run(waitTicks);
    return this;
  }
}
