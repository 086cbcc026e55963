import { SocketConnection } from '../socket/socket-connection';
import { Inbox } from './inbox';

/** A member or watcher whose socket is in memory, and answers pings at once unless it is `cut`. */
export class TestClient extends Inbox {
  cut = false;
  bufferedBytes = 0;
  private readonly connection: SocketConnection;
  private readonly connections;

  /** `world` has the `arcade` of the moment, its `games`, and a way to let time `pass`. */
  constructor(
    private readonly world,
    readonly ticket,
    format = 'packed',
  ) {
    super(world.games);
    const { arcade } = world;
    const client = this;
    const end = (code: number) => {
      this.closeCode ??= code;
      this.connections.delete(this.connection);
    };
    const transport = {
      get bufferedBytes() {
        return client.bufferedBytes;
      },
      send: (data) => this.cut || this.accept(data),
      ping: () => this.cut || this.connection.receivedControl('pong'),
      close: end,
      terminate: () => end(1006),
    };
    this.connection = new SocketConnection(transport, format, ticket.socket.split('/').at(-1), arcade);
    this.connections = arcade.connections.add(this.connection);
  }

  sendNow(message: unknown): void {
    this.connection.received(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Sends, and lets enough time pass for everyone to be told. */
  async send(...messages: unknown[]): Promise<void> {
    for (const message of messages) this.sendNow(message);
    await this.world.pass(100);
  }

  drop(): void {
    this.connections.delete(this.connection);
    this.connection.ended();
  }
}
