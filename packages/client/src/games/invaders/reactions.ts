import { at } from '@coinop/shared/engine/lists';
import { arrivalTick, muzzleY } from '@coinop/shared/games/invaders/flight';
import { survivors } from '@coinop/shared/games/invaders/pack';
import type { InvadersEvent } from '@coinop/shared/games/invaders/schemas';
import { chargeOf, specOf } from '@coinop/shared/games/invaders/ship';
import { isBoss } from '@coinop/shared/games/invaders/tuning';
import type { Sound } from '../../theme/assets';
import { frameOf } from '../../theme/drawing';
import { creatures } from '../../theme/invaders/creatures';
import { colours } from '../../theme/invaders/scenery';
import { liveries, ships } from '../../theme/invaders/ships';
import { heartbeat, sounds } from '../../theme/invaders/sounds';
import { shipMiddleY } from './board';
import type { Effects } from './effects';
import type { Frame } from './frame';
import { colourOf } from './marks';

/** After a longer gap between frames, what happened meanwhile is old news. */
const freshTicks = 30;
const saucerSoundTicks = 18;

/** Ticks from one note to the next: 52 with 50 aliens, 21 with 13, and 5 with one. */
function heartbeatTicks(aliens: number): number {
  return aliens > 13 ? 21 + ((aliens - 13) * 31) / 37 : 5 + ((aliens - 1) * 16) / 12;
}

/** Turns events, and changes from one frame to the next, into effects and sounds. */
export class Reactions {
  private before: Frame | null = null;
  private beat = { count: 0, tick: -Infinity };
  /** By seat, the tick of the last shot that was heard. */
  private readonly shotTicks: number[] = [];
  /** Many kills in one frame make one sound. */
  private readonly due = new Set<Sound>();

  constructor(
    private readonly effects: Effects,
    private readonly play: (sound: Sound) => void,
  ) {}

  follow(frame: Frame, events: readonly InvadersEvent[]): void {
    const { before } = this;
    for (const event of events) this.answer(event, frame);
    if (before && frame.tick > before.tick && frame.tick - before.tick < freshTicks) {
      this.hearShots(frame, before);
      this.hearStage(frame, before);
      if (frame.status.stage === 'fight') this.hearAliens(frame, before);
    }
    this.before = frame;
    for (const sound of this.due) this.play(sound);
    this.due.clear();
  }

  private answer(event: InvadersEvent, frame: Frame): void {
    const { effects, due } = this;
    switch (event.type) {
      case 'kill':
        this.answerKill(event);
        return;
      case 'dent': {
        const isTower = event.target === 'tower';
        const fell = isTower && event.left === 0;
        effects.sparks(event.x, event.y, fell ? 60 : 9, fell ? 28 : 9, isTower ? colours.stone : colours.sparks);
        if (fell) effects.shake(3);
        due.add(fell ? sounds.collapse : isTower ? sounds.crumble : sounds.clank);
        return;
      }
      case 'blast':
        effects.ring(event.x, event.y, event.radius + 4, colours.score);
        effects.sparks(event.x, event.y, 2 * event.radius, event.radius + 4);
        effects.shake(1);
        due.add(sounds.blast);
        return;
      case 'hit':
        this.answerHit(event, frame);
        return;
      case 'bought':
        if (frame.seat === null || event.seat === frame.seat) due.add(sounds.bought);
        return;
      case 'extra-life':
        for (const x of frame.shipXs) effects.ring(x, shipMiddleY, 30, colours.good);
        due.add(sounds.extraLife);
    }
  }

  private answerKill({ alien, seat, points, x, y }: Extract<InvadersEvent, { type: 'kill' }>): void {
    const { effects, due } = this;
    const isLarge = isBoss(alien);
    effects.shatter(frameOf(creatures[alien], 0), x, y, isLarge ? 150 : 26, isLarge ? 1500 : 520);
    effects.ring(x, y, isLarge ? 70 : 8, colours.ink);
    effects.popUp(points, x, y, colourOf(seat));
    due.add(isLarge ? sounds.destroyed : sounds.kill);
    if (isLarge || alien === 'saucer' || alien === 'sniper') {
      effects.sparks(x, y, isLarge ? 120 : 24, isLarge ? 70 : 20);
      effects.shake(isLarge ? 5 : 1);
      due.add(sounds.prize);
    }
  }

  private answerHit({ seat, effect }: Extract<InvadersEvent, { type: 'hit' }>, frame: Frame): void {
    const { effects } = this;
    const x = at(frame.shipXs, seat);
    this.due.add(sounds[effect]);
    effects.ring(
      x,
      shipMiddleY,
      effect === 'destroyed' ? 30 : 18,
      effect === 'deflected' ? colours.shield : colours.danger,
    );
    if (effect === 'deflected') return;
    effects.sparks(x, shipMiddleY, 36, 26);
    effects.shake(frame.seat === null || seat === frame.seat ? 4 : 1);
    if (effect === 'destroyed') {
      effects.shatter(frameOf(ships[at(frame.ships, seat).gear.type], 0), x, shipMiddleY, 70, 1000, at(liveries, seat));
    }
  }

  private hearShots(frame: Frame, before: Frame): void {
    for (const { seat, kind, x, since } of frame.shots) {
      // A correction may move a shot by a tick or two, which is still the same shot.
      if (since <= (this.shotTicks[seat] ?? -Infinity) + 3 || frame.tick - since > freshTicks) continue;
      this.shotTicks[seat] = since;
      this.effects.sparks(x, muzzleY + 2, 4, 4, [colours.ink, colourOf(seat)]);
      this.due.add(sounds[kind]);
    }
    const isCharged = ({ mode, ships, tick }: Frame, seat: number): boolean => {
      const ship = ships[seat];
      return ship !== undefined && chargeOf(ship, specOf(mode, ship.gear), tick) === 1;
    };
    if (frame.locals.some((seat) => isCharged(frame, seat) && !isCharged(before, seat))) this.due.add(sounds.charged);
  }

  private hearStage({ status }: Frame, before: Frame): void {
    if (status.wave !== before.status.wave) this.due.add(isBoss(status.kind) ? sounds.boss : sounds.wave);
    if (status.stage === before.status.stage) return;
    if (status.stage === 'cleared') this.due.add(sounds.cleared);
    if (status.stage === 'ending') this.due.add(status.ending === 'victory' ? sounds.won : sounds.lost);
  }

  private hearAliens({ mode, pack, raiders, tick }: Frame, before: Frame): void {
    const passed = (moment: number): boolean => before.tick < moment && moment <= tick;
    for (const raider of raiders) {
      if (raider.kind === 'diver' && passed(raider.leg.since)) this.due.add(sounds.diver);
      if (raider.kind === 'saucer' && passed(tick - (tick % saucerSoundTicks))) this.due.add(sounds.saucer);
      if (raider.attack !== 'none' && passed(arrivalTick(raider))) this.due.add(sounds.warning);
    }
    // The other modes have music instead.
    const strength = mode === 'campaign' ? survivors(pack) : 0;
    if (strength === 0 || tick < this.beat.tick + heartbeatTicks(strength)) return;
    this.due.add(at(heartbeat, this.beat.count % heartbeat.length));
    this.beat = { count: this.beat.count + 1, tick };
  }
}
