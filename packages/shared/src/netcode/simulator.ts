import type { BotLevel, Game, GameTypes, Refusal, Seat, Setup } from '../engine/game';
import { at } from '../engine/lists';
import { Match } from '../engine/match';
import { between, createRng, type Rng, type Seed } from '../engine/rng';
import { playMessageSchema } from '../protocol/client-messages';
import type { Snapshot } from '../snapshot/frames';
import { InputQueue } from './input';
import { MatchClient } from './match-client';
import { MatchHost } from './match-host';
import type { Scene } from './scene';
import type { Subscriber, Subscription } from './subscriber';

/** A fault that lasts up to `ms`, each time between `gapMs` and twice that after the last one ended. */
export interface Fault {
  ms: number;
  gapMs: number;
}

export interface Network {
  roundTripMs: number;
  /** Each message, in each direction, takes up to this much longer. Order is kept, as on TCP. */
  jitterMs: number;
  /** Nothing moves either way, and then everything arrives. */
  stalls?: Fault;
  /** What is in flight is lost, and the client comes back on a new socket. */
  disconnects?: Fault;
}

/** The parts of a link's faults that fall on the fake clock. */
class FaultPlan {
  count = 0;
  private startMs: number;
  private endMs = 0;

  constructor(
    private readonly rng: Rng,
    private readonly fault: () => Fault | undefined,
  ) {
    this.startMs = this.nextStart(0);
  }

  isOn(nowMs: number): boolean {
    const fault = this.fault();
    if (fault && nowMs >= this.startMs) {
      // Every other one lasts the whole time, so that the worst case is always covered.
      this.endMs = nowMs + (this.count++ % 2 === 0 ? fault.ms : between(this.rng, 1, fault.ms));
      this.startMs = this.nextStart(this.endMs);
    }
    return nowMs < this.endMs;
  }

  private nextStart(afterMs: number): number {
    const gapMs = this.fault()?.gapMs ?? 0;
    return afterMs + between(this.rng, gapMs, 2 * gapMs);
  }
}

/** A browser on the far side of a bad link. */
export class SimulatedPlayer<T extends GameTypes> {
  readonly input = new InputQueue();
  readonly client: MatchClient<T>;
  readonly refusals: Refusal[] = [];
  readonly stalls: FaultPlan;
  readonly disconnects: FaultPlan;
  bytesReceived = 0;
  onSnapshot: (snapshot: Snapshot<T>, frame: Uint8Array) => void = () => {};
  /** Called for each frame drawn. Press keys on `input` from here. */
  onFrame: (scene: Scene<T>, nowMs: number) => void = () => {};
  framesPerSecond = 60;
  private nextFrameMs: number;
  private connected = true;
  private up: { dueMs: number; data: string }[] = [];
  private down: { dueMs: number; data: Uint8Array }[] = [];
  private readonly subscriber: Subscriber;

  constructor(
    private readonly simulation: Simulation<T>,
    readonly seat: Seat | null,
    private readonly rng: Rng,
  ) {
    const { host, network } = simulation;
    const dueMs = (): number => simulation.nowMs + network.roundTripMs / 2 + between(rng, 0, network.jitterMs);
    this.stalls = new FaultPlan(rng, () => network.stalls);
    this.disconnects = new FaultPlan(rng, () => network.disconnects);
    this.nextFrameMs = between(this.rng, 0, 16);
    this.client = new MatchClient(host.match.game, host.match.setup, this.input, (message) => {
      if (this.connected) this.up.push({ dueMs: dueMs(), data: JSON.stringify(message) });
    });
    this.subscriber = {
      format: 'packed',
      isBackedUp: () => false,
      send: (frame) => void this.down.push({ dueMs: dueMs(), data: (frame as Uint8Array).slice() }),
    };
    host.attach(this.subscriber, this.subscription);
  }

  private get subscription(): Subscription {
    return { seats: this.seat === null ? [] : [this.seat] };
  }

  advance(nowMs: number): void {
    if (this.disconnects.isOn(nowMs) === this.connected) this.setConnected(!this.connected);
    if (!this.stalls.isOn(nowMs)) this.deliver(nowMs);
    if (nowMs < this.nextFrameMs) return;
    this.nextFrameMs += 1000 / this.framesPerSecond;
    const scene = this.client.scene(nowMs);
    if (scene) this.onFrame(scene, nowMs);
  }

  private deliver(nowMs: number): void {
    for (let next = this.up[0]; next && next.dueMs <= nowMs && this.seat !== null; next = this.up[0]) {
      this.up.shift();
      const refusal = this.simulation.host.receive(this.seat, playMessageSchema.parse(JSON.parse(next.data)), nowMs);
      if (refusal) this.refusals.push(refusal);
    }
    for (let next = this.down[0]; next && next.dueMs <= nowMs; next = this.down[0]) {
      this.down.shift();
      this.bytesReceived += next.data.length;
      this.onSnapshot(this.client.receive(next.data, nowMs), next.data);
    }
  }

  private setConnected(connected: boolean): void {
    const { host } = this.simulation;
    this.connected = connected;
    [this.up, this.down] = [[], []];
    if (this.seat !== null) host.setControl(this.seat, connected ? 'player' : 'away');
    if (connected) {
      host.attach(this.subscriber, this.subscription);
      this.client.reconnected();
    } else {
      host.detach(this.subscriber);
    }
  }
}

export interface SimulationPlan<T extends GameTypes> {
  game: Game<T>;
  setup: Setup<T>;
  /** Fixes the match, the delays and the faults. */
  seed: Seed;
  network: Network;
  /** A level for each seat that a bot on the server holds. Every other seat gets a simulated player. */
  bots?: readonly (BotLevel | null)[];
}

/** The real host and real clients over in-memory links, on a fake clock that moves a millisecond at a time. */
export class Simulation<T extends GameTypes> {
  nowMs = 0;
  readonly host: MatchHost<T>;
  /** May be changed between runs, to heal the network for instance. */
  readonly network: Network;
  readonly players: SimulatedPlayer<T>[] = [];
  /** Called after the server has run a tick. */
  onTick: () => void = () => {};
  private wakeMs = 0;

  constructor(private readonly plan: SimulationPlan<T>) {
    const bots = plan.setup.loadouts.map((_, seat) => plan.bots?.[seat] ?? null);
    this.network = { ...plan.network };
    this.host = new MatchHost(new Match(plan.game, plan.setup, plan.seed), 1, bots);
    for (const seat of bots.keys()) if (at(bots, seat) === null) this.join(seat);
    this.host.resume(0, 3000);
  }

  join(seat: Seat | null): SimulatedPlayer<T> {
    const player = new SimulatedPlayer(this, seat, createRng(this.plan.seed, `link ${this.players.length}`));
    this.players.push(player);
    return player;
  }

  /** Stops early when the match ends. */
  run(durationMs: number): void {
    const { match } = this.host;
    for (const endMs = this.nowMs + durationMs; this.nowMs < endMs && this.host.phase !== 'over'; this.nowMs++) {
      const { tick } = match;
      if (this.nowMs >= this.wakeMs) this.wakeMs = this.host.advance(this.nowMs);
      this.host.think();
      if (match.tick > tick) this.onTick();
      for (const player of this.players) player.advance(this.nowMs);
    }
  }
}
