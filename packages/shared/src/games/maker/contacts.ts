import { clamp, wholePixels } from '../../engine/fixed';
import { at } from '../../engine/lists';
import { Crowd } from './crowd';
import { playerBulletType } from './file';
import { stridesIn } from './ground';
import { bulletSize, crossed, nearest } from './motion';
import { sendToStart } from './player';
import { type Arena, kindAt, tile } from './rules';
import { createAgent } from './spawning';
import type { Announce, Cause, Player, State, Thing } from './state';
import { caps, tuning } from './tuning';

// A tick runs from start to end in one go, so all matches can share it.
let sharedCrowd: Crowd | undefined;
const nobody = -1;

export function typeOf(arena: Arena, kind: number, isBullet: boolean): number {
  return isBullet ? kindAt(arena, kind).bulletType : kindAt(arena, kind).type;
}

function sizeOf({ shooter }: Thing): number {
  return shooter ? bulletSize : tile;
}

export function award(player: Player, points: number): void {
  player.score = clamp(player.score + points, 0, caps.playerScore);
}

export function loseLife(state: State, player: Player, cause: Cause, announce: Announce): void {
  const seat = state.players.indexOf(player);
  announce({ type: 'die', x: wholePixels(player.x), y: wholePixels(player.y), seat, cause });
  player.lives--;
  sendToStart(state.rules, player, seat, state.players.length, tuning.pauseTicks);
}

/** What touches what on one tick. Things that it removes are marked as gone, and replacements are left in `born`. */
export class Contacts {
  private announced = 0;

  constructor(
    private readonly state: State,
    private readonly up: readonly Player[],
    private readonly born: Thing[],
    private readonly announce: Announce,
  ) {}

  /** `met` holds the types of the tiles that the player touched. */
  hitPlayer(player: Player, met: number): void {
    const { arena, things } = this.state;
    const { collects, collectScore, dieObjects, dieTiles } = arena.player;
    let cause: Cause | undefined;
    const reach = tile + Math.abs(player.dx) + Math.abs(player.dy);
    for (const thing of things) {
      // Nearly all are far off, which this finds out with the least work.
      const apart = Math.abs(thing.x - player.x) + Math.abs(thing.y - player.y);
      if (apart > 2 * reach + Math.abs(thing.dx) + Math.abs(thing.dy)) continue;
      const type = typeOf(arena, thing.kind, thing.shooter > 0);
      const hurts = type & dieObjects && !cause && player.immuneTicks === 0;
      if (thing.gone || !(hurts || type & collects) || !crossed(thing, sizeOf(thing), player, tile)) continue;
      if (hurts) cause = { by: thing.shooter ? 'bullet' : 'agent', which: thing.kind };
      if (!(type & collects)) continue;
      player.collected++;
      this.remove('collect', thing, player, collectScore);
    }
    const deadly = met & dieTiles;
    if (deadly) cause ??= { by: 'tile', which: deadly & -deadly };
    if (cause && player.immuneTicks === 0) loseLife(this.state, player, cause, this.announce);
  }

  hitAgents(): void {
    const { arena, things } = this.state;
    const crowd = this.gather();
    for (const player of this.up) {
      for (const bullet of player.bullets) {
        const strides = stridesIn(bullet.dx, bullet.dy, bulletSize);
        for (let back = strides - 1; back >= 0; back--) {
          const place = { x: bullet.x - (bullet.dx * back) / strides, y: bullet.y - (bullet.dy * back) / strides };
          const agent = crowd.find(place, bulletSize, playerBulletType, nobody);
          if (!agent) continue;
          bullet.spent = true;
          this.destroy(agent, player);
          break;
        }
      }
    }
    // All are found before any is removed, so that two agents can be the end of each other.
    const doomed = things.filter((thing) => {
      if (thing.gone || thing.shooter) return false;
      const { dieTiles, dieObjects } = kindAt(arena, thing.kind);
      const types = dieObjects & ~playerBulletType;
      return thing.met & dieTiles || (types && crowd.find(thing, tile, types, thing.id));
    });
    for (const agent of doomed) this.destroy(agent, nearest(this.up, agent) ?? at(this.up, 0));
  }

  /** Holds only the things that something can collide with. */
  private gather(): Crowd {
    const { arena, things } = this.state;
    const feared = arena.kinds.reduce((types, { dieObjects }) => types | dieObjects, 0);
    const shot = this.up.some(({ bullets }) => bullets.length > 0) ? playerBulletType : 0;
    sharedCrowd ??= new Crowd();
    sharedCrowd.clear();
    for (const thing of things) {
      const type = typeOf(arena, thing.kind, thing.shooter > 0);
      if (type & feared) sharedCrowd.add(thing, sizeOf(thing), type);
      if (!thing.shooter && kindAt(arena, thing.kind).dieObjects & shot) sharedCrowd.add(thing, tile, shot);
    }
    return sharedCrowd;
  }

  private destroy(agent: Thing, player: Player): void {
    const { arena } = this.state;
    const { leaves, score } = kindAt(arena, agent.kind);
    player.destroyed++;
    this.remove('destroy', agent, player, score);
    if (leaves > 0 && leaves <= arena.kinds.length) this.born.push(createAgent(this.state, leaves - 1, agent, player));
  }

  private remove(type: 'collect' | 'destroy', thing: Thing, player: Player, points: number): void {
    thing.gone = true;
    award(player, points);
    if (this.announced++ >= tuning.eventsPerTick) return;
    this.announce({ type, x: wholePixels(thing.x), y: wholePixels(thing.y), kind: thing.kind, points });
  }
}
