import { playOut } from '../../packages/shared/src/engine/bots';
import { Match } from '../../packages/shared/src/engine/match';
import { setupFor } from '../../packages/shared/src/engine/options';
import { exportGame, type MadeGame } from '../../packages/shared/src/games/maker/file';
import { maker } from '../../packages/shared/src/games/maker/game';
import { importGame } from '../../packages/shared/src/games/maker/import';
import type { Verdict } from './main';

const minuteTicks = 60 * maker.ticksPerSecond;

/** A bot that loses sooner starts again, until a minute has been played in all. */
function playForAMinute(content: MadeGame): void {
  for (let ticks = 0; ticks < minuteTicks; ) {
    const match = new Match(maker, setupFor(maker, { content }), `conformance ${ticks}`);
    ticks += playOut(match, ['normal'], minuteTicks - ticks).tick;
  }
}

/** A file is one case: it imports, survives export and import unchanged, and runs under a bot. */
export function checkAppconfig(bytes: Uint8Array, name: string): Verdict[] {
  const { game } = importGame(bytes);
  const exported = exportGame(game);
  const again = importGame(Buffer.from(exported));
  if (again.notes.length > 0 || exportGame(again.game) !== exported) {
    return [{ name, failure: `Export and import changed it. ${again.notes[0]?.message ?? ''}` }];
  }
  playForAMinute(game);
  return [{ name, failure: null }];
}
