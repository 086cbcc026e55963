import { closeCodes, Refused } from '@coinop/shared/protocol/errors';
import { limits } from '@coinop/shared/protocol/limits';
import type { CreateRoom, ListedRoom } from '@coinop/shared/protocol/routes';
import { within } from '../clock';
import type { Lease } from '../cluster/lease';
import { randomCode, randomId, randomSecret } from '../secrets';
import type { Services } from '../services';
import { locateRoom, orphanedRooms, type Peer, type RoomKey, roomsListedElsewhere } from '../store/rooms';
import type { Db } from '../store/tables';
import { Caretaker } from './caretaker';
import { listRoom } from './descriptions';
import { restoreRoom } from './restore';
import { Room } from './room';
import type { RoomRecord } from './room-record';

/** How long a step that can do without the database waits for it. */
const optionalQueryMs = 1000;

/** Where a room is: here, with another process, or nowhere. */
export type Whereabouts = Room | Peer | null;

/** The rooms that this process holds, and the way to all others. */
export class Directory {
  private readonly held = new Map<string, Caretaker>();
  private readonly restoring = new Map<string, Promise<Room | null>>();
  /** Rooms that were let go of here, until the database has heard so. */
  private readonly leaving = new Map<string, RoomRecord>();

  constructor(
    private readonly services: Services,
    private readonly db: Db,
    private readonly lease: Lease,
  ) {}

  get size(): number {
    return this.held.size;
  }

  get rooms(): Room[] {
    return [...this.held.values()].map(({ room }) => room);
  }

  get(id: string): Room | undefined {
    return this.held.get(id)?.room;
  }

  /** Prepares a room. It exists once it is given to `hold`. */
  async prepare({ game, mode, options, content, listed = false }: CreateRoom): Promise<Room> {
    const program = await this.services.catalog.choose(null, { game, mode, options, content });
    const record: RoomRecord = {
      version: 1,
      id: randomId(),
      code: await this.freshCode(),
      watch: randomId(),
      screenKey: randomSecret(),
      host: null,
      choice: program.choice,
      policy: { listed, locked: false, hideCode: false, chat: true, generatedNames: false, outsideBots: true },
      members: [],
      banned: [],
      match: null,
      result: null,
    };
    return new Room(record, program, this.services);
  }

  hold(room: Room): Room {
    this.held.set(room.record.id, new Caretaker(room, this.services.clock.nowMs()));
    return room;
  }

  /** A code that no room has, as far as the database can say just now. */
  readonly freshCode = async (): Promise<string> => {
    for (;;) {
      const key: RoomKey = { by: 'code', value: randomCode() };
      if (!(await this.optional(locateRoom(this.db, key), undefined)) && !this.findHere(key)) return key.value;
    }
  };

  /** A room that no process holds is taken over and restored. */
  async find(key: RoomKey): Promise<Whereabouts> {
    const here = this.findHere(key);
    here?.expectVisitor(this.services.clock.nowMs());
    if (here) return here.room;
    const isLeaving = [...this.leaving.values()].some((record) => record[key.by] === key.value);
    if (!this.lease.isHeld || (isLeaving && !(await this.services.scribe.commit()))) throw tryAgain();
    const found = await locateRoom(this.db, key);
    if (!found) return null;
    if (found.owner && found.owner.id !== this.lease.id) return found.owner;
    const room = this.get(found.id) ?? (await this.restore(found.id));
    if (room) return room.record[key.by] === key.value ? room : null;
    // Another process was quicker to take it, or it cannot be read.
    const owner = (await locateRoom(this.db, key))?.owner ?? null;
    if (owner?.id === this.lease.id) throw tryAgain();
    return owner;
  }

  async listed(): Promise<ListedRoom[]> {
    const elsewhere = await this.optional(roomsListedElsewhere(this.db, this.lease.id), []);
    return [...this.rooms.flatMap((room) => listRoom(room) ?? []), ...elsewhere]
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

  /** Call a few times a second. An empty room is deleted, unless it holds a saved run. */
  tend(nowMs: number): void {
    for (const caretaker of this.held.values()) {
      if (!caretaker.tend(nowMs)) continue;
      const { room } = caretaker;
      const { id } = room.record;
      room.close(room.live?.canBeSaved ? 'parked' : 'expired', closeCodes.moved, 'The room has closed.');
      this.held.delete(id);
      this.leaving.set(id, room.record);
      this.services.scribe.mark({ collect: (batch) => void batch.afterwards.push(() => this.leaving.delete(id)) });
    }
  }

  /** Marks every running match for the next write. */
  markMatches(): void {
    for (const { room } of this.held.values()) if (room.live) this.services.scribe.mark(room.live.keeper);
  }

  /** Lets go of every room, for another process or a later start to carry on with. */
  handOver(code: number, reason: string): void {
    for (const room of this.rooms) room.close('handed-over', code, reason);
    this.held.clear();
    this.leaving.clear();
  }

  private restore(id: string): Promise<Room | null> {
    const owner = this.lease.id;
    const restored =
      this.restoring.get(id) ??
      restoreRoom(id, this.lease, this.services)
        .then((open) => {
          if (owner !== this.lease.id || !this.lease.isHeld) throw tryAgain();
          return open && this.hold(open());
        })
        .finally(() => this.restoring.delete(id));
    this.restoring.set(id, restored);
    return restored;
  }

  private findHere({ by, value }: RoomKey): Caretaker | undefined {
    if (by === 'id') return this.held.get(value);
    for (const caretaker of this.held.values()) if (caretaker.room.record[by] === value) return caretaker;
  }

  private optional<Value>(query: Promise<Value>, fallback: Value): Promise<Value> {
    return within(this.services.clock, optionalQueryMs, query, fallback).catch(() => fallback);
  }
}

export function tryAgain(): Refused {
  return new Refused('unavailable', 'The room cannot be reached just now. Try again in a moment.');
}
