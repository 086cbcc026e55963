import { areStandard } from '@coinop/shared/engine/options';
import { en, phrase } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { Choice } from '@coinop/shared/protocol/room';
import type { CreateRoom, ListedRoom } from '@coinop/shared/protocol/routes';
import { tryAgain } from '../cluster/forward';
import type { Lease } from '../cluster/lease';
import type { Selection } from '../matches/catalog';
import { drainRefusal } from '../moderation/restrictions';
import { locateRoom, orphanedRooms, type Peer, type RoomKey, roomsListedElsewhere } from '../store/rooms';
import type { Db } from '../store/tables';
import { within } from '../system/clock';
import { randomCode } from '../system/secrets';
import { LiveRoom, type RoomOwner } from './live-room';
import { restoreRoom } from './restore';
import { optionalQueryMs } from './room-commands';
import { matchmakingPolicy, type RoomRecord, usualPolicy } from './room-record';
import type { RoomServices } from './services';

/** Where a room is: here, with another process, or nowhere. */
export type Whereabouts = LiveRoom | Peer | null;

/** The rooms that this process holds, and the way to all others. */
export class Directory implements RoomOwner {
  private readonly held = new Map<string, LiveRoom>();
  private readonly restoring = new Map<string, Promise<LiveRoom | null>>();
  /** Rooms that were let go of here, until the database has heard so. */
  private readonly leaving = new Set<LiveRoom>();
  private isOpen = true;

  constructor(
    private readonly services: RoomServices,
    private readonly db: Db,
    private readonly lease: Lease,
    private readonly maxRooms: number,
  ) {}

  get size(): number {
    return this.held.size;
  }

  get rooms(): LiveRoom[] {
    return [...this.held.values()];
  }

  /** Why this process takes no new room, or null if it does. */
  get refusal(): Refused | null {
    if (!this.isOpen || !this.lease.isHeld)
      return new Refused('unavailable', en('The server is restarting. Try again in a moment.'));
    if (this.size >= this.maxRooms)
      return new Refused(
        'server-full',
        phrase('This server has its {most} rooms. Try again later.', { most: this.maxRooms }),
      );
    const { moderation, load } = this.services;
    if (moderation.restrictions.isDraining) return drainRefusal();
    return load.isOverloaded
      ? new Refused('server-full', en('This server is too busy for another room. Try again later.'))
      : null;
  }

  get(id: string): LiveRoom | undefined {
    return this.held.get(id);
  }

  /** Opens a room, with whoever asked for it as its host. With `find`, a room where others are waiting comes first. */
  async create(request: CreateRoom, profile: string | null): Promise<{ room: LiveRoom; token: string }> {
    const { game, mode, options, content, daily, takeover, listed = false, find, name } = request;
    const { openings, random, moderation, quota } = this.services;
    if (quota.refusal) throw quota.refusal;
    const selection = await openings.choose(null, { game, mode, options, content, daily, takeover });
    moderation.restrictions.refuseCabinet(selection.game);
    if (find) refuseToFind(selection);
    const record: RoomRecord = {
      version: 2,
      id: random.newId(),
      code: await this.freshCode(),
      watch: random.newId(),
      screenKey: random.newSecret(),
      salt: random.newSecret(),
      host: null,
      opener: null,
      choice: selection.choice,
      policy: find ? matchmakingPolicy : { ...usualPolicy, listed },
      members: [],
      banned: [],
      mutes: [],
      retired: [],
      matches: [],
      results: [],
      cup: null,
    };
    // Nothing is awaited from here on, so two who look at the same moment find each other.
    const found = find ? this.bestRoomFor(selection.choice) : undefined;
    if (!found && this.refusal) throw this.refusal;
    const room = found ?? new LiveRoom(record, selection, this.services, this);
    this.held.set(room.keys.id, room);
    return { room, token: room.admit({ type: 'join', request: { name }, profile, hasCode: true }) };
  }

  /** A code that no room has, as far as the database can say just now. */
  async freshCode(): Promise<string> {
    for (;;) {
      const key: RoomKey = { by: 'code', value: randomCode() };
      if (!(await this.optional(locateRoom(this.db, key), undefined)) && !this.findHere(key)) return key.value;
    }
  }

  closed(room: LiveRoom): void {
    this.held.delete(room.keys.id);
    this.leaving.add(room);
    room.afterLastWrite(() => this.leaving.delete(room));
  }

  /** A room that no process holds is taken over and restored. */
  async find(key: RoomKey): Promise<Whereabouts> {
    const here = this.findHere(key);
    if (here) return here;
    const leaving = [...this.leaving].find(({ keys }) => keys[key.by] === key.value);
    if (!this.lease.isHeld || (leaving && !(await leaving.stored()))) throw tryAgain();
    const found = await locateRoom(this.db, key);
    if (!found) return null;
    if (found.owner && found.owner.id !== this.lease.id) return found.owner;
    const room = this.get(found.id) ?? (await this.restore(found.id));
    if (room) return room.keys[key.by] === key.value ? room : null;
    // Another process was quicker to take it, or it cannot be read.
    const owner = (await locateRoom(this.db, key))?.owner ?? null;
    if (owner?.id === this.lease.id) throw tryAgain();
    return owner;
  }

  async listed(): Promise<ListedRoom[]> {
    const elsewhere = await this.optional(roomsListedElsewhere(this.db, this.lease.id), []);
    return [...this.rooms.flatMap((room) => room.listing() ?? []), ...elsewhere]
      .sort((a, b) => Number(b.playing) - Number(a.playing) || b.viewers - a.viewers || a.watch.localeCompare(b.watch))
      .slice(0, limits.listedRooms);
  }

  /** Takes over up to `limit` rooms whose process has gone, and returns how many it found. */
  async adoptOrphans(limit: number): Promise<number> {
    const ids = await orphanedRooms(this.db, limit);
    for (const id of ids) {
      try {
        if (!this.held.has(id)) await this.restore(id);
      } catch (error) {
        // A refusal is for whoever asks for that room, and must not hold up the rest.
        if (!(error instanceof Refused)) throw error;
      }
    }
    return ids.length;
  }

  /** Lets go of every room, for another process or a later start to carry on with. */
  handOver(code: number, reason: string): void {
    for (const room of [...this.rooms, ...this.leaving]) room.handOver(code, reason);
    this.leaving.clear();
  }

  /** Takes no room from now on. */
  shut(): void {
    this.isOpen = false;
  }

  private bestRoomFor(choice: Choice): LiveRoom | undefined {
    const fitting = this.rooms.filter((room) => room.appealFor(choice) > 0);
    return fitting.sort((one, other) => other.appealFor(choice) - one.appealFor(choice))[0];
  }

  private restore(id: string): Promise<LiveRoom | null> {
    const owner = this.lease.id;
    const restoring =
      this.restoring.get(id) ??
      restoreRoom(id, this.lease, this.services, this)
        .then((found) => {
          if (owner !== this.lease.id || !this.lease.isHeld || !this.isOpen) throw tryAgain();
          if (!found) return null;
          this.held.set(id, found.room);
          found.room.restore(found.restored);
          return found.room;
        })
        .finally(() => this.restoring.delete(id));
    this.restoring.set(id, restoring);
    return restoring;
  }

  private findHere({ by, value }: RoomKey): LiveRoom | undefined {
    if (by === 'id') return this.held.get(value);
    for (const room of this.held.values()) if (room.keys[by] === value) return room;
  }

  private optional<Value>(query: Promise<Value>, fallback: Value): Promise<Value> {
    return within(this.services.clock, optionalQueryMs, query, fallback).catch(() => fallback);
  }
}

function refuseToFind({ mode, choice }: Selection): void {
  if (!mode.hasRatings || choice.daily || choice.takeover)
    throw new Refused('bad-request', `find: strangers cannot be matched for ${mode.title}.`);
  if (!areStandard(mode, choice.options)) throw new Refused('bad-request', 'find: it takes the standard options.');
}
