import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

interface Line {
  ends: [Socket, Socket];
  isWebSocket: boolean;
  stalled: boolean;
}

/** A TCP relay in front of a test's own server, to delay, stall and cut connections as a bad network does. */
export class Relay {
  url = '';
  /** Each way. */
  delayMs = 0;
  /** Change what passes, read as Latin-1. A change inside a frame must keep its length. */
  editRequests = (text: string): string => text;
  editAnswers = (text: string): string => text;
  private readonly lines = new Set<Line>();
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => this.accept(near));

  private constructor(private readonly port: number) {}

  static async start(port: number): Promise<Relay> {
    const relay = new Relay(port);
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.url = `http://127.0.0.1:${(relay.server.address() as AddressInfo).port}`;
    return relay;
  }

  /** Open WebSockets pass nothing more, and neither end is told, not even that the other has closed. */
  stallSockets(): void {
    for (const line of this.lines) line.stalled ||= line.isWebSocket;
  }

  /** Resets connections, as a proxy does when it is reloaded. */
  cut(which: (line: Line) => boolean = () => true): void {
    for (const line of [...this.lines].filter(which)) {
      this.lines.delete(line);
      for (const end of line.ends) end.destroy();
    }
  }

  close(): void {
    this.server.close();
    this.cut();
  }

  private accept(near: Socket): void {
    const far = connect({ port: this.port, host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
    const line: Line = { ends: [near, far], isWebSocket: false, stalled: false };
    this.lines.add(line);
    near.on('data', (chunk) => {
      line.isWebSocket ||= /^upgrade: websocket/im.test(chunk.toString('latin1'));
    });
    this.pass(line, near, far, (text) => this.editRequests(text));
    this.pass(line, far, near, (text) => this.editAnswers(text));
  }

  private pass(line: Line, from: Socket, to: Socket, edit: (text: string) => string): void {
    const later = (act: () => void): void => void setTimeout(() => line.stalled || act(), this.delayMs);
    from.on('data', (chunk) => later(() => to.write(edit(chunk.toString('latin1')), 'latin1')));
    from.on('end', () => later(() => to.end()));
    from.on('error', () => later(() => to.destroy()));
  }
}
