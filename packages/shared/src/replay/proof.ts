import * as z from 'zod';
import { checkpointSchema, type Entry, entrySchema } from '../engine/journal';
import { limits } from '../protocol/limits';
import { parseJson } from './file';
import type { Proof } from './replay';

const maxDepth = 32;
/** No client can send a larger intent. */
const maxEntryBytes = 2 * limits.messageBytes;
/** All but the journal: the seed, and the state of a saved run. */
const maxHeadBytes = limits.contentBytes;

const headSchema = z.object({
  seed: z.string().max(256),
  start: checkpointSchema.nullable(),
  journal: z.tuple([]),
});

const [quote, backslash, comma, openList, closeList, openObject, closeObject] = new TextEncoder().encode('"\\,[]{}');

/**
 * Reads a replay's proof in little memory. Parsed whole, JSON can take fifty times its size, and a small file unpacks
 * to 64 MB of it; so the journal is cut into entries, and each is parsed when its turn comes. Throws with the cause.
 */
export function readProof(bytes: Uint8Array): Proof {
  let [start, end] = [-1, -1];
  for (const position of journalMarks(bytes)) {
    if (start < 0) start = position;
    else if (position - end > maxEntryBytes) throw new Error('an entry of its journal is too large');
    end = position;
  }
  if (start < 0) throw new Error('its proof has no journal');
  if (bytes.length - (end - start) > maxHeadBytes) throw new Error('its proof is too large, apart from the journal');
  const head = headSchema.parse(parseJson(Uint8Array.from([...bytes.subarray(0, start + 1), ...bytes.subarray(end)])));
  return { ...head, journal: { [Symbol.iterator]: () => entriesOf(bytes) } };
}

function* entriesOf(bytes: Uint8Array): Generator<Entry> {
  let last = -1;
  for (const position of journalMarks(bytes)) {
    const isEmptyList = bytes[last] === openList && position === last + 1;
    if (last >= 0 && !isEmptyList) yield entrySchema.parse(parseJson(bytes.subarray(last + 1, position)));
    last = position;
  }
}

/** Where the journal, the proof's only list, has its two brackets and the commas between its entries. */
function* journalMarks(bytes: Uint8Array): Generator<number> {
  let depth = 0;
  let place: 'before' | 'inside' | 'after' = 'before';
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === quote) {
      for (index++; index < bytes.length && bytes[index] !== quote; index++) if (bytes[index] === backslash) index++;
    } else if (byte === openList || byte === openObject) {
      if (++depth > maxDepth) throw new Error('its proof is nested too deeply');
      if (depth === 2 && byte === openList && place === 'before') place = 'inside';
      if (depth === 2 && place === 'inside') yield index;
    } else if (byte === closeList || byte === closeObject) {
      if (depth-- !== 2 || place !== 'inside') continue;
      place = 'after';
      yield index;
    } else if (byte === comma && depth === 2 && place === 'inside') {
      yield index;
    }
  }
}
