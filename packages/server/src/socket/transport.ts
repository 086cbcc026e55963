import { writeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import type { WebSocket } from 'ws';

/** The little of a WebSocket that a connection uses. */
export interface Transport {
  /** What the system has not taken yet. */
  readonly bufferedBytes: number;
  /** The bytes are only valid during the call. */
  send(data: Uint8Array | string): void;
  ping(): void;
  close(code: number, reason: string): void;
  terminate(): void;
}

/** A longer frame needs a longer header, and is rare enough to go the usual way. */
const maxDirectBytes = 0xffff;
const finalBinary = 0x82;
const frame = Buffer.allocUnsafeSlow(4 + maxDirectBytes);

/**
 * `ws` does the handshake, the reading, text and closing. A snapshot for a socket with nothing waiting is framed here
 * and handed straight to the system, since the way through Node's streams costs more than the match that made it.
 */
export class SocketTransport implements Transport {
  /** Node does not promise to show it, Windows has none, and under TLS it would bypass the encryption. Then all goes through `ws`. */
  private readonly descriptor: number;

  constructor(
    private readonly socket: WebSocket,
    private readonly tcp: Socket,
  ) {
    this.descriptor = tcp instanceof TLSSocket ? -1 : ((tcp as { _handle?: { fd?: number } })._handle?.fd ?? -1);
  }

  get bufferedBytes(): number {
    return this.tcp.writableLength;
  }

  send(data: Uint8Array | string): void {
    if (typeof data === 'string') this.socket.send(data);
    else if (data.length <= maxDirectBytes && this.isClear()) this.sendDirectly(data);
    else this.socket.send(Buffer.from(data));
  }

  ping(): void {
    this.socket.ping();
  }

  close(code: number, reason: string): void {
    this.socket.close(code, reason);
  }

  terminate(): void {
    this.socket.terminate();
  }

  /** Nothing is waiting to go first, and the descriptor has not been closed and so perhaps given to something else. */
  private isClear(): boolean {
    const { socket, tcp } = this;
    return this.descriptor >= 0 && !tcp.destroyed && tcp.writableLength === 0 && socket.readyState === socket.OPEN;
  }

  private sendDirectly(data: Uint8Array): void {
    const headerBytes = data.length < 126 ? 2 : 4;
    const length = headerBytes + data.length;
    frame[0] = finalBinary;
    frame[1] = Math.min(data.length, 126);
    if (headerBytes === 4) frame.writeUInt16BE(data.length, 2);
    frame.set(data, headerBytes);
    let written = 0;
    try {
      written = writeSync(this.descriptor, frame, 0, length);
    } catch {
      // The system's buffer is full or the peer has gone. The stream waits for the one and reports the other.
    }
    if (written < length) this.tcp.write(Buffer.from(frame.subarray(written, length)));
  }
}
