import type { Page } from '@playwright/test';
import { SocketClient } from '../packages/server/src/testing/socket-client';
import { createRng } from '../packages/shared/src/engine/rng';
import { games } from '../packages/shared/src/games/registry';
import { button } from './pages';
import { expect } from './platform';

/** Opens the dialog, and fills it in as far as its Start button, which it returns. */
export async function planCup(page: Page, { kind = 'Cup', rounds, time = '0:15', pool }) {
  await button(page, 'Cup').click();
  const dialog = page.getByRole('dialog', { name: 'Game night' });
  await button(dialog, kind).click();
  await dialog.getByLabel('Rounds').fill(String(rounds));
  const times = dialog.getByLabel('Time for a round');
  await times.selectOption({ label: String(await times.getByText(time, { exact: true }).textContent()) });
  await dialog.getByText(/^Games \(\d\d/).click();
  await button(dialog, 'None').click();
  for (const title of pool) await dialog.getByRole('checkbox', { name: title, exact: true }).check();
  await expect(dialog.getByText(`Games (${pool.length})`)).toBeVisible();
  return button(dialog, 'Start');
}

/** Someone on a socket, who plays Action Blocks as a bot of that level would, or with none does nothing. */
export async function addPupil(url: string, code: string, name: string, level = null): Promise<SocketClient> {
  const client = await SocketClient.join(url, code, { name, queue: true }, { hello: { patches: true } });
  const bots = new Map();
  client.socket.on('message', (_data, isBinary) => {
    const [{ match }, snapshot] = [client.room, client.messages.at(-1)];
    if (!isBinary) return;
    client.messages.pop();
    if (!level || match.game !== 'blocks' || snapshot.phase !== 'playing' || snapshot.seat === null) return;
    const game = games.find(({ id }) => id === match.game);
    const setup = { ...match, loadouts: match.seats.map(({ loadout }) => loadout) };
    if (!bots.has(match.id)) bots.set(match.id, game.createBot(level, createRng(name), snapshot.seat, setup));
    for (const intent of bots.get(match.id).think(snapshot.view, snapshot.tick))
      client.send({ type: 'intent', intent });
  });
  return client;
}
