// Colyseus at its best on the same Invaders rules: the pack as an offset and bit masks, shots by their launch so that
// they cost nothing in flight, one byte an intent, and no validation, journal, replay, events or prediction data.
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Metrics } from '../../packages/server/src/system/metrics';
import { setupFor } from '../../packages/shared/src/engine/options';
import { invaders } from '../../packages/shared/src/games/invaders/game';

const Ship = schema({ x: t.uint8(), score: t.uint16(), hull: t.uint8() }, 'Ship');
const Flight = schema({ x: t.uint8(), y: t.uint8(), since: t.uint16() }, 'Flight');
const Field = schema(
  {
    tick: t.uint16(),
    x: t.int16(),
    y: t.uint8(),
    lives: t.uint8(),
    wave: t.uint8(),
    rows: t.array('uint16'),
    ships: t.array(Ship),
    flights: t.map(Flight),
  },
  'Field',
);

const setup = setupFor(invaders, { seats: 2 });
const tickMs = 1000 / invaders.ticksPerSecond;
const countdownTicks = 3 * invaders.ticksPerSecond;
const tick = { type: 'tick' };
const ignore = () => {};
const metrics = new Metrics();

class InvadersRoom extends Room {
  maxClients = 2;
  state = new Field();
  steps = 0;
  originMs = Infinity;
  /** For each kind of thing in flight, the list that was last mirrored into the state. */
  mirrored = { shots: [], missiles: [], raiders: [] };

  onCreate() {
    this.patchRate = 50;
    this.state.ships.push(new Ship(), new Ship());
    this.restart();
    this.onMessageBytes(0, (client, [byte]) => {
      const intent = { move: (byte & 3) - 1, fire: byte > 3 };
      if (this.waitTicks === 0) invaders.step(this.game, { type: 'intent', seat: client.userData, intent }, ignore);
    });
    this.setFixedTimestep(() => this.step(), invaders.ticksPerSecond);
  }

  onJoin(client) {
    client.userData = this.clients.length - 1;
  }

  restart() {
    this.game = invaders.create(setup, String(Math.random()));
    this.waitTicks = countdownTicks;
  }

  step() {
    // Measured against the most punctual tick so far, which flatters the room if anything.
    const offsetMs = performance.now() - ++this.steps * tickMs;
    this.originMs = Math.min(this.originMs, offsetMs);
    metrics.tickRan(offsetMs - this.originMs);
    if (this.waitTicks > 0) this.waitTicks--;
    else invaders.step(this.game, tick, ignore);
    if (!invaders.outcome(this.game)) return;
    this.broadcast('result');
    this.restart();
  }

  /** Once a patch, not once a tick. */
  onBeforePatch(state) {
    const view = invaders.publicView(this.game);
    state.tick = this.steps & 0xffff;
    state.x = view.pack.x;
    state.y = view.pack.y;
    state.lives = view.status.lives;
    state.wave = view.status.wave;
    view.pack.rows.forEach((row, index) => {
      if (state.rows[index] !== row) state.rows[index] = row;
    });
    view.ships.forEach(({ x, score, hull }, seat) => {
      const ship = state.ships[seat];
      ship.x = x;
      ship.score = score;
      ship.hull = hull;
    });
    for (const kind in this.mirrored) this.mirror(kind, view[kind]);
  }

  mirror(kind, now) {
    const before = this.mirrored[kind];
    for (const gone of before) if (!now.includes(gone)) this.state.flights.delete(kind[0] + gone.id);
    for (const thing of now) {
      if (before.includes(thing)) continue;
      const { x, y = 0, since } = thing.leg ?? thing;
      this.state.flights.set(kind[0] + thing.id, new Flight({ x: x & 255, y: y & 255, since: since & 0xffff }));
    }
    this.mirrored[kind] = now;
  }
}

const transport = new WebSocketTransport();
const express = (app) => app.get('/metrics', async (_request, response) => response.end(await metrics.text()));
const server = new Server({ transport, express, greet: false, gracefullyShutdown: false });
server.define('invaders', InvadersRoom);
await server.listen(0, '127.0.0.1');
const url = `http://127.0.0.1:${transport.server.address().port}`;
console.log(`Colyseus is running at ${url}\nMetrics are at ${url}/metrics`);
