import { gzipSync } from 'node:zlib';
import { limits } from '../protocol/limits';
import { Writer } from '../snapshot/bytes';
import { checkReplaySize, formatVersion, magic, oversized, prefixBytes } from './file';
import type { Replay } from './replay';

/** The default, 6, takes up to twice as long to save a twentieth of the bytes. */
const compressionLevel = 4;

/** For Node only: pages read replays and never write one. Throws if it is past a limit, since nothing could open it. */
export function writeReplay({ header, proof, recording }: Replay): Uint8Array {
  const body = new Writer();
  for (const part of [new TextEncoder().encode(JSON.stringify(header)), proof, recording]) {
    body.unsigned(part.length);
    body.append(part);
  }
  if (body.length > limits.inflatedReplayBytes) throw oversized(limits.inflatedReplayBytes);
  const packed = gzipSync(body.peek(), { level: compressionLevel });
  const file = new Uint8Array(prefixBytes + packed.length);
  checkReplaySize(file.length);
  file.set(magic);
  new DataView(file.buffer).setUint16(6, formatVersion);
  new DataView(file.buffer).setUint32(8, packed.length);
  file.set(packed, prefixBytes);
  return file;
}
