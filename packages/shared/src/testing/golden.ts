import type { Game } from '../engine/game';
import { hashOf } from '../engine/hash';
import { Match } from '../engine/match';
import { games } from '../games/registry';
import { readReplay } from '../replay/file';
import { readProof } from '../replay/proof';

export const goldenFolder = new URL('../../fixtures/', import.meta.url);

export function goldenName(game: Game, mode: string): string {
  const state = game.stateVersion ? `-state-${game.stateVersion}` : '';
  return `${game.id}-${mode}-rules-${game.rulesVersion}${state}.coinop`;
}

/** The hash of the state that a replay's journal leads to. It runs in a browser too. */
export async function hashOfJournal(file: Uint8Array): Promise<string> {
  const { header, proof } = await readReplay(file);
  const { seed, journal } = readProof(proof);
  const match = new Match(
    games.find(({ id }) => id === header.result.game),
    header.setup,
    seed,
  );
  match.replay(journal, header.endTick);
  return hashOf(match.state);
}
