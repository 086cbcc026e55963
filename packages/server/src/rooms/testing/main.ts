// `npm run test:rooms -- [COUNT] [FIRST]`: plays many sequences of the rooms' model, and says what they reached.
import { playSequence } from './sequences';

const [count = 10_000, first = 0] = process.argv.slice(2).map(Number);
const reached = new Map();
let failed = 0;
for (let number = first; number < first + count; number++) {
  try {
    for (const what of await playSequence(number)) reached.set(what, (reached.get(what) ?? 0) + 1);
  } catch (error) {
    failed++;
    console.error(`${error.message}\n`);
  }
  if ((number + 1 - first) % 500 === 0) console.error(`${number + 1 - first} of ${count}`);
}
console.log(`Sequences that reached each: ${[...reached].map((entry) => entry.join(' ')).join(', ')}.`);
console.log(`${count - failed} passed, ${failed} failed`);
process.exitCode = Number(failed > 0);
