import { IncomingMessage } from 'node:http';

const asking = new WeakSet<IncomingMessage>();

/**
 * A request that counts as an upgrade only if it asks for a WebSocket. Node reads no body of an upgrade, and some
 * clients, such as Java's, offer `Upgrade: h2c` with every POST. Node 20 has no `shouldUpgradeCallback`.
 */
export class UpgradeAwareRequest extends IncomingMessage {
  get upgrade(): boolean {
    return asking.has(this) && (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket');
  }

  set upgrade(asks: boolean) {
    if (asks) asking.add(this);
    else asking.delete(this);
  }
}
