import { t } from '../i18n/translate';
import { describeIssues } from '../protocol/errors';
import { limits } from '../protocol/limits';
import { PackError, Reader, Writer } from '../snapshot/bytes';
import { type Replay, ReplayError, replayHeaderSchema, tampered } from './replay';

export const magic = new TextEncoder().encode('COINOP');
export const formatVersion = 1;
/** The magic, the format version in two bytes, and the length of the gzip stream in four. */
export const prefixBytes = 12;
const maxHeaderBytes = 2 * limits.contentBytes;

export const replayExtension = '.coinop';

/** Refuses a file by its size alone, before it is read. */
export function checkReplaySize(bytes: number): void {
  if (bytes > limits.replayBytes) throw oversized(limits.replayBytes);
}

/** Throws a `ReplayError` that says what is wrong with the file. */
export async function readReplay(file: Uint8Array): Promise<Replay> {
  checkReplaySize(file.length);
  if (file.length === 0 || file.subarray(0, magic.length).some((byte, index) => byte !== magic[index])) {
    throw new ReplayError('not-a-replay', t('This file is not a Coinop replay.'));
  }
  const truncated = new ReplayError('truncated', t('This replay is truncated: its end is missing. Download it again.'));
  if (file.length < prefixBytes) throw truncated;
  const prefix = new DataView(file.buffer, file.byteOffset);
  if (prefix.getUint16(6) > formatVersion) {
    throw new ReplayError('newer', t('This replay comes from a newer release of Coinop. Upgrade to open it.'));
  }
  if (file.length - prefixBytes < prefix.getUint32(8)) throw truncated;
  if (file.length - prefixBytes > prefix.getUint32(8)) throw tampered(t('it goes on past its end.'));

  const body = await inflate(file.subarray(prefixBytes), limits.inflatedReplayBytes).catch((error: unknown) =>
    Promise.reject(error instanceof ReplayError ? error : tampered(t('its checksum does not match.'))),
  );
  try {
    const input = new Reader(body);
    const header = replayHeaderSchema.safeParse(parseJson(input.take(input.unsigned(maxHeaderBytes))));
    if (!header.success) throw tampered(describeIssues(header.error));
    return { header: header.data, proof: input.take(input.unsigned()), recording: input.take(input.unsigned()) };
  } catch (error) {
    throw error instanceof PackError ? tampered(error.message) : error;
  }
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw tampered(t('a part of it is not JSON.'));
  }
}

export function oversized(limitBytes: number): ReplayError {
  const megabytes = Math.round(limitBytes / 2 ** 20);
  return new ReplayError(
    'oversized',
    limitBytes > limits.replayBytes
      ? t('This replay is oversized: the limit is {megabytes} MB when unpacked.', { megabytes })
      : t('This replay is oversized: the limit is {megabytes} MB.', { megabytes }),
  );
}

/** Stops at `maxBytes`, and feeds the stream in small pieces, since each piece is unpacked whole. */
async function inflate(bytes: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  const stream: GenericTransformStream = new DecompressionStream('gzip');
  const pieceBytes = 4096;
  let offset = 0;
  const source = new ReadableStream<Uint8Array>({
    pull(controller) {
      controller.enqueue(bytes.slice(offset, offset + pieceBytes));
      offset += pieceBytes;
      if (offset >= bytes.length) controller.close();
    },
  });
  const reader = source.pipeThrough<Uint8Array>(stream).getReader();
  const out = new Writer();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (out.length + piece.value.length > maxBytes) {
      await reader.cancel();
      throw oversized(maxBytes);
    }
    out.append(piece.value);
  }
  return out.peek();
}
