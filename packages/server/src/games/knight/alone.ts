import { Match } from '@coinop/shared/engine/match';
import { type SetupWish, setupFor } from '@coinop/shared/engine/options';
import type { Seed } from '@coinop/shared/engine/rng';
import { knight } from '@coinop/shared/games/knight/game';
import type { HeroKind } from '@coinop/shared/games/knight/heroes';
import { Screen } from './screen';
import type { Terminal } from './terminal';

export type Wish = Pick<SetupWish, 'mode' | 'options'>;

/** A quest with no server. Nothing is saved. */
export async function playAlone(terminal: Terminal, hero: HeroKind, choice: Wish, seed: Seed): Promise<void> {
  const match = new Match(knight, setupFor(knight, { ...choice, loadouts: [{ hero }] }), seed);
  const screen = new Screen(terminal, []);
  while (match.state.stage !== 'won' && match.state.stage !== 'lost') {
    const intent = await screen.choose(match.publicView(), 0);
    if (intent) match.submit(0, intent);
    match.takeAnnouncements();
    screen.tell(match.publicView());
  }
  const { level, victories, rounds } = match.state;
  terminal.print('', `THE END. Level: ${level}. Victories: ${victories}. Turns: ${rounds}. Seed: ${seed}`);
}
