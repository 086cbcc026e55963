import { fixed } from '../../../engine/fixed';
import { Match } from '../../../engine/match';
import { type SetupWish, setupFor } from '../../../engine/options';
import { ranksOf } from '../formations';
import { invaders } from '../game';
import { launchMissile } from '../missiles';
import { alienX, isSet } from '../pack';
import type { MissileKind, Ware } from '../tuning';
import { deployWave } from '../waves';

const letters = { grunt: 'o', soldier: 's', gunner: 'g', tank: 't', diver: 'd' };

export function lines(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** A match that a test arranges and plays by hand. It has no saucer unless asked. */
export class Scenario {
  readonly match;
  readonly state;
  readonly events = [];
  /** Every missile that was launched, whether or not it was let fly. */
  readonly launched = [];
  private peaceful = false;

  constructor(mode: string, wish: SetupWish = {}, seed = 'scenario') {
    const options = { saucer: false, ...wish.options };
    this.match = new Match(invaders, setupFor(invaders, { ...wish, mode, options }), seed);
    this.state = this.match.state;
  }

  /** From now on missiles vanish as they are launched. */
  peace(): this {
    this.peaceful = true;
    return this;
  }

  /** The pack stands still and sends no diver. */
  freeze(): this {
    Object.assign(this.state, { march: { speed: 0, progress: 0 }, diveAt: 10 ** 9 });
    return this.peace();
  }

  /** The rows that are left out at the top are empty. */
  pack(text: string): this {
    Object.assign(this.state.pack, ranksOf([...Array(5).fill(''), ...lines(text)].slice(-5)));
    return this;
  }

  /** As `pack` takes it, with no empty rows at the top. */
  get picture(): string[] {
    const { rows, armour, kinds } = this.state.pack;
    const cell = (row, column) => {
      const letter = isSet(rows, row, column) ? letters[kinds[row]] : '.';
      return isSet(armour, row, column) ? letter.toUpperCase() : letter;
    };
    const all = rows.map((_, row) => Array.from({ length: 11 }, (_cell, column) => cell(row, column)).join(''));
    return all.slice(rows.findIndex((mask) => mask !== 0));
  }

  wave(wave: number): this {
    this.state.status.wave = wave - 1;
    this.state.raiders = [];
    deployWave(this.state);
    return this;
  }

  place(x: number, seat = 0): this {
    this.state.helms[seat].x = fixed(x);
    this.state.ships[seat].x = x;
    return this;
  }

  under(column: number, seat = 0): this {
    return this.place(alienX(this.state.pack, column), seat);
  }

  give(...bought: Ware[]): this {
    for (const ship of this.state.ships) ship.gear = { ...ship.gear, bought, shielded: bought.includes('deflector') };
    return this;
  }

  hold(move: number, fire = false, seat = 0): this {
    this.match.submit(seat, { move, fire });
    return this;
  }

  /** Taps fire, and waits until the shot has landed. */
  shoot(seat = 0): this {
    this.until(() => this.state.tick >= this.state.helms[seat].loadedAt);
    return this.hold(0, true, seat)
      .run(1)
      .hold(0, false, seat)
      .until(() => this.state.shots.length === 0);
  }

  /** Drops a missile from just above the towers, and waits until it has landed. */
  bomb(x: number, kind: MissileKind = 'dart', y = 186): this {
    launchMissile(this.state, kind, x, y);
    const missile = this.state.missiles.at(-1);
    return this.until(() => !this.state.missiles.includes(missile));
  }

  /** Hits a ship as soon as it is no longer safe. */
  hit(seat = 0, kind: MissileKind = 'dart'): this {
    const ship = this.state.ships[seat];
    return this.until(() => this.state.tick >= ship.safeUntil).bomb(ship.x, kind, 212);
  }

  /** Takes every alien away, and runs until the given stage. */
  clear(stage = 'fight'): this {
    this.state.raiders = [];
    return this.pack('.')
      .run(1)
      .until(() => this.state.status.stage === stage);
  }

  run(ticks: number, onTick = () => {}): this {
    for (let tick = 0; tick < ticks; tick++) {
      const before = this.state.missiles;
      this.match.step();
      this.events.push(...this.match.takeAnnouncements().map(({ event }) => event));
      this.launched.push(...this.state.missiles.filter((missile) => !before.includes(missile)));
      if (this.peaceful) this.state.missiles = this.state.missiles.filter((missile) => before.includes(missile));
      onTick();
    }
    return this;
  }

  until(isDone: () => unknown): this {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > 40_000 || this.match.outcome) throw new Error('It never happened.');
      this.run(1);
    }
    return this;
  }

  finish() {
    return this.until(() => this.match.outcome).match.outcome;
  }
}
