import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';

// SQLite checks a file's structure but not its values, so a backup carries a checksum. It goes in the two fields of
// the header that SQLite leaves to applications, and the backup stays an ordinary database.
const offsets = { changeCounter: 24, schemaCookie: 40, checksum: 60, mark: 68 };
const headerBytes = 100;
const fieldBytes = 4;

const field = (header: Buffer, offset: number): Buffer => header.subarray(offset, offset + fieldBytes);

async function headerOf(handle: FileHandle): Promise<Buffer> {
  return (await handle.read(Buffer.alloc(headerBytes), 0, headerBytes, 0)).buffer;
}

/** Says that there is a checksum. It stops matching when SQLite itself changes the file, which is not damage. */
function markOf(header: Buffer): Buffer {
  const counters = [offsets.changeCounter, offsets.schemaCookie].map((offset) => field(header, offset));
  return field(createHash('sha256').update(Buffer.concat(counters)).digest(), 0);
}

async function checksumOf(file: string): Promise<Buffer> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { start: headerBytes })) hash.update(chunk);
  return field(hash.digest(), 0);
}

export async function addChecksum(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  try {
    await handle.write(await checksumOf(file), 0, fieldBytes, offsets.checksum);
    await handle.write(markOf(await headerOf(handle)), 0, fieldBytes, offsets.mark);
  } finally {
    await handle.close();
  }
}

/** False for a file with no checksum, such as a backup of release 1.0.0. */
export async function failsChecksum(file: string): Promise<boolean> {
  const handle = await open(file);
  const header = await headerOf(handle).finally(() => handle.close());
  if (!field(header, offsets.mark).equals(markOf(header))) return false;
  return !field(header, offsets.checksum).equals(await checksumOf(file));
}
