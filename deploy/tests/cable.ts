import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** One process's way to the database. While it is cut, what is sent gets no answer, and no connection survives a cut. */
export class Cable {
  url = '';
  private isCut = false;
  private readonly sockets: Socket[] = [];
  private readonly relay = createServer();

  async open(databaseUrl: string): Promise<void> {
    const url = new URL(databaseUrl);
    const port = Number(url.port);
    this.relay.on('connection', (near) => {
      this.keep(near);
      if (!this.isCut) near.pipe(this.keep(connect(port, '127.0.0.1'))).pipe(near);
    });
    await once(this.relay.listen(0, '127.0.0.1'), 'listening');
    url.port = String(this.relay.address().port);
    this.url = url.href;
  }

  cut(): void {
    this.isCut = true;
    for (const socket of this.sockets) socket.unpipe();
  }

  mend(): void {
    this.isCut = false;
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy();
    this.relay.close();
  }

  private keep(socket: Socket): Socket {
    this.sockets.push(socket.on('error', () => {}));
    return socket;
  }
}
