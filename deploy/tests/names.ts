import { createSocket } from 'node:dgram';
import { once } from 'node:events';

/** Stands in for Docker's DNS: it answers for the names in `addresses`, which a test may change. */
export class NameServer {
  readonly addresses = new Map<string, string[]>();
  private readonly socket = createSocket('udp4');

  get address(): string {
    return `127.0.0.1:${this.socket.address().port}`;
  }

  async start(): Promise<this> {
    this.socket.on('message', (query, { port, address }) => this.socket.send(this.answer(query), port, address));
    await once(this.socket.bind(0, '127.0.0.1'), 'listening');
    return this;
  }

  stop(): void {
    this.socket.close();
  }

  private answer(query: Buffer): Buffer {
    const labels = [];
    let end = 12;
    for (; query[end] > 0; end += query[end] + 1) labels.push(query.toString('ascii', end + 1, end + 1 + query[end]));
    const found = this.addresses.get(labels.join('.')) ?? [];
    const noSuchName = found.length === 0 ? 3 : 0;
    const header = [query[0], query[1], 0x81, 0x80 | noSuchName, 0, 1, 0, found.length, 0, 0, 0, 0];
    const records = found.flatMap((address) => [
      0xc0,
      12,
      0,
      1,
      0,
      1,
      0,
      0,
      0,
      1,
      0,
      4,
      ...address.split('.').map(Number),
    ]);
    return Buffer.from([...header, ...query.subarray(12, end + 5), ...records]);
  }
}
