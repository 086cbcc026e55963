// `npx tsx packages/shared/src/games/knight/testing/expedition-balance.ts RUNS PLAYER DIFFICULTY HEROES…`, where
// PLAYER is one of `players` in `expeditions.ts`, and each of HEROES is a party such as `knight` or `knight,wizard`.
import { measureExpeditions } from './expeditions';

const [runs, player, difficulty, ...parties] = process.argv.slice(2);
for (const party of parties) {
  const sums = measureExpeditions(player, party.split(','), Number(runs), { difficulty: Number(difficulty) });
  const rates = Object.entries(sums.offered)
    .map(([id, offered]) => [id, Math.round((100 * (sums.taken[id] ?? 0)) / offered)])
    .sort((one, other) => one[1] - other[1]);
  console.log(
    `${player} ${party} at ${difficulty}: ${((100 * sums.wins) / Number(runs)).toFixed(1)}% won,`,
    `in ${Math.round(sums.turnsOfWins / sums.wins)} turns. Deaths by day ${sums.deaths}, ${sums.dragonDeaths} by the Dragon.`,
    `Relics taken: ${[...rates.slice(0, 3), ...rates.slice(-2)].map(([id, rate]) => `${id} ${rate}%`).join(', ')}.`,
  );
}
