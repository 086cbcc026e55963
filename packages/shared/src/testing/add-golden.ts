// `npm run golden`: adds a golden replay for each mode that has none under its game's current rules version.
// It never rewrites one, since those of older versions must go on opening.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { games } from '../games/registry';
import { goldenFolder, goldenName } from './golden';
import { botReplay } from './replays';

const maxSeconds = { world: 150, seat: 40, turn: 3600 };
const index = new URL('hashes.json', goldenFolder);
mkdirSync(goldenFolder, { recursive: true });
const hashes: Record<string, string> = existsSync(index) ? JSON.parse(readFileSync(index, 'utf8')) : {};

for (const game of games) {
  for (const mode of game.modes) {
    const name = goldenName(game, mode.id);
    if (name in hashes) continue;
    const { file, hash } = await botReplay(
      game,
      { mode: mode.id, seats: Math.min(3, mode.maxSeats) },
      'hard',
      maxSeconds[game.timing],
      'golden',
    );
    writeFileSync(new URL(name, goldenFolder), file);
    hashes[name] = hash;
    console.log(`Added ${name} (${file.length} bytes).`);
  }
}
writeFileSync(index, `${JSON.stringify(hashes, null, 2)}\n`);
