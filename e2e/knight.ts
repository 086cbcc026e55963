import type { Page } from '@playwright/test';
import { SocketClient, until } from '../packages/server/src/testing/socket-client';
import { decide } from '../packages/shared/src/games/knight/bot';
import { aimOf, menuOf } from '../packages/shared/src/games/knight/menu';
import { isSameChoice } from '../packages/shared/src/games/knight/quest';

export function watch(url: string, code: string): Promise<SocketClient> {
  return SocketClient.join(url, code, { role: 'spectator' }, { protocol: 'coinop.v1.json' });
}

/** Waits for a spectator's view of which something holds. */
export function viewOf(watcher: SocketClient, holds = (_view) => true) {
  return until(() => {
    const view = watcher.snapshot?.view.public;
    return view && holds(view) && view;
  });
}

/** Presses the number keys that the hard bot would, until `isDone`. */
export async function playByKeys(
  page: Page,
  watcher: SocketClient,
  rng,
  isDone: (view) => boolean,
  seat = 0,
): Promise<void> {
  let wished = 0;
  for (let view = await viewOf(watcher); !isDone(view); ) {
    const { hp, choice } = view.heroes[seat];
    const progress = ({ turn, heroes }) => JSON.stringify([turn, heroes[seat]]);
    const before = progress(view);
    if (choice || hp === 0) {
      view = await viewOf(watcher, (next) => progress(next) !== before);
      continue;
    }
    const intent = decide('hard', view, seat, rng);
    await page.waitForFunction(
      ([turn, titles]) => {
        const shown = document.querySelector(`[data-turn="${turn}"] [aria-busy=false]`)?.textContent;
        return shown && (document.documentElement.lang !== 'en' || titles.every((title) => shown.includes(title)));
      },
      [view.turn, menuOf(view, seat).map(({ title }) => title)],
    );
    if (view.stage !== 'fight') wished = 0;
    // The target of Cover is a companion.
    while (view.stage === 'fight' && intent.action !== 'cover' && aimOf(view, wished) !== intent.target) {
      await page.keyboard.press('Digit7');
      wished = aimOf(view, aimOf(view, wished) + 1);
    }
    const { key } = menuOf(view, seat).find((item) => item.intent && isSameChoice(item.intent, intent));
    await page.keyboard.press(`Digit${key}`);
    view = await viewOf(watcher, (next) => progress(next) !== before);
  }
}
