import { wholePixels } from '../../engine/fixed';
import { at } from '../../engine/lists';
import { kindAt } from './arena';
import { award } from './counters';
import { Crowd } from './crowd';
import { playerBulletType } from './file-1';
import { noteArrival } from './firing';
import { crossed, nearest } from './geometry';
import { stridesIn } from './ground';
import { loseLife } from './player';
import type { Cause } from './schemas';
import { createAgent } from './spawning';
import { tuning } from './tuning';
import type { Player, Thing, Tick } from './world';

// The touches that the form's tick boxes ask for. What they remove is marked as gone, and replacements are left in `born`.

// A tick runs from start to end in one go, so all matches can share it.
let sharedCrowd: Crowd | undefined;
/** No thing has this id. */
const noThing = -100;

function remove(tick: Tick, type: 'collect' | 'destroy', thing: Thing, player: Player, points: number): void {
  thing.gone = true;
  // So that a rule on its going knows whose doing that was.
  thing.owner = player.owner;
  noteArrival(tick, 'gone', thing);
  award(player, points);
  if (tick.announced++ >= tuning.eventsPerTick) return;
  tick.announce({
    type,
    x: wholePixels(thing.x),
    y: wholePixels(thing.y),
    kind: thing.kind % tick.arena.agents,
    points,
  });
}

function destroy(tick: Tick, agent: Thing, player: Player): void {
  const { leaves, score } = kindAt(tick.arena, agent.kind);
  player.destroyed++;
  remove(tick, 'destroy', agent, player, score);
  if (leaves > 0) tick.born.push(createAgent(tick, leaves - 1, agent, player));
}

export function hitPlayer(tick: Tick, player: Player): void {
  const { arena, world } = tick;
  const { collects, collectScore, dieObjects, dieTiles } = arena.player;
  const size = kindAt(arena, player.kind);
  let cause: Cause | undefined;
  for (const thing of collects | dieObjects ? world.things : []) {
    const kind = kindAt(arena, thing.kind);
    const hurts = kind.type & dieObjects && !cause && player.immuneTicks === 0;
    if (thing.gone || !(hurts || kind.type & collects) || !crossed(thing, kind, player, size)) continue;
    if (hurts) cause = { by: thing.shooter ? 'bullet' : 'agent', which: thing.kind % arena.agents };
    if (!(kind.type & collects)) continue;
    player.collected++;
    remove(tick, 'collect', thing, player, collectScore);
  }
  const deadly = player.met & dieTiles;
  if (deadly) cause ??= { by: 'tile', which: deadly & -deadly };
  if (cause && player.immuneTicks === 0) loseLife(tick, player, cause);
}

/** Holds only the things that something can collide with. */
function gather({ arena, world }: Tick, feared: number, shot: number): Crowd {
  sharedCrowd ??= new Crowd();
  sharedCrowd.clear(arena);
  for (const thing of world.things) {
    const kind = kindAt(arena, thing.kind);
    if (kind.type & feared) sharedCrowd.add(thing, kind, kind.type);
    if (kind.dieObjects & shot) sharedCrowd.add(thing, kind, shot);
  }
  return sharedCrowd;
}

export function hitAgents(tick: Tick): void {
  const { arena, world, up } = tick;
  if (!arena.hasMortals) return;
  const shot = up.some(({ bullets }) => bullets.length > 0) ? playerBulletType : 0;
  const crowd = gather(tick, arena.feared, shot);
  const size = kindAt(arena, arena.playerKind + 1);
  for (const player of up) {
    for (const bullet of player.bullets) {
      const strides = bullet.gone ? 0 : stridesIn(bullet.dx, bullet.dy, size.stride);
      for (let back = strides - 1; back >= 0; back--) {
        const place = { x: bullet.x - (bullet.dx * back) / strides, y: bullet.y - (bullet.dy * back) / strides };
        const agent = crowd.find(place, size, playerBulletType, noThing);
        if (!agent) continue;
        bullet.leaving = true;
        destroy(tick, agent, player);
        break;
      }
    }
  }
  // All are found before any is removed, so that two agents can be the end of each other.
  const toDestroy = world.things.filter((thing) => {
    if (thing.gone) return false;
    const kind = kindAt(arena, thing.kind);
    const types = kind.dieObjects & ~playerBulletType;
    return thing.met & kind.dieTiles || (types && crowd.find(thing, kind, types, thing.id));
  });
  for (const agent of toDestroy) destroy(tick, agent, nearest(up, agent) ?? at(up, 0));
}
