import type { Seat } from '@coinop/shared/engine/game';
import { canonicalJson } from '@coinop/shared/engine/hash';
import { en } from '@coinop/shared/i18n/translate';
import { Refused } from '@coinop/shared/protocol/errors';
import type { Choice } from '@coinop/shared/protocol/room';
import type { ListedRoom } from '@coinop/shared/protocol/routes';
import type { Selection } from '../../matches/catalog';
import type { RoomMatch, RoomRecord } from '../room-record';
import { admit, continueRun, giveUpRun, watchToken } from './admission';
import { attendanceOf, reviewMatches } from './attendance';
import { hostOn, noSeat, notYours, runCommand } from './commands';
import { forgetConnection } from './connections';
import { keepInPool, reviewCup } from './cup';
import { describeRoom, listRoom, type RoomSummary, type RoomView, summarizeRoom } from './description';
import type { ConnectionId, Effect, RoomEvent } from './events';
import { resultsFor } from './following';
import { connect } from './hello';
import { reviewHost } from './host-role';
import { expectArrival, reviewClosing, reviewOccupancy } from './life';
import { appealOf, reviewMatchmaking } from './matchmaking';
import { reviewAbsences } from './membership';
import { closeRoom, restrict, reviewRestrictions } from './operator';
import { afterRestart } from './restart';
import { reviewRetry } from './retry';
import { admitQueued } from './roster';
import { endMatch, refuseDuringCup } from './rounds';
import { reviewScreens } from './screens';
import { choose } from './selection';
import {
  findMember,
  heldPlaceOf,
  playedOn,
  type RoomInputs,
  type RoomState,
  runningCup,
  type Step,
  seatedOn,
} from './state';
import { identify } from './tokens';

/**
 * A room as a state machine with no I/O. `handle` is the one way to change it: an event goes in, and effects come out.
 * Whatever follows from the state, such as who is host or whether a match is paused, is worked out anew after every
 * event, so no event has to remember to.
 */
export class Room {
  readonly #state: RoomState;

  /** The room takes the record over. */
  constructor(
    start: Pick<RoomState, 'record' | 'selection' | 'restrictions'>,
    private readonly inputs: RoomInputs,
    nowMs: number,
  ) {
    this.#state = {
      ...start,
      life: { is: 'empty', sinceMs: nowMs },
      connections: new Map(),
      connectionOf: new Map(),
      screens: new Map(),
      screenOf: new Map(),
      awaySinceMs: new Map(),
      spokeAtMs: new Map(),
      devices: new Map(),
      attendance: new Map(),
      chat: [],
      pool: new Map(),
      countdown: { leftMs: 0, atMs: null },
      retrying: null,
      heldUpSinceMs: null,
    };
  }

  /** Throws `Refused`, having changed nothing, for what somebody may not do. */
  handle(event: RoomEvent, nowMs: number): Effect[] {
    const state = this.#state;
    if (state.life.is === 'closed') return [];
    const effects: Effect[] = [];
    let timerMs = Infinity;
    const step: Step = {
      state,
      record: state.record,
      inputs: this.inputs,
      nowMs,
      emit: (effect) => effects.push(effect),
      isDue(atMs) {
        if (atMs > nowMs) timerMs = Math.min(timerMs, atMs);
        return atMs <= nowMs;
      },
    };
    apply(step, event);
    for (const review of reviews) review(step);
    return [{ type: 'set-timer', atMs: timerMs }, ...effects];
  }

  /** What it can be found by. */
  get keys(): Pick<RoomRecord, 'id' | 'code' | 'watch'> {
    const { id, code, watch } = this.#state.record;
    return { id, code, watch };
  }

  get choice(): Readonly<Choice> {
    return this.#state.record.choice;
  }

  get selection(): Readonly<Selection> {
    return this.#state.selection;
  }

  serialize(): string {
    return JSON.stringify(this.#state.record);
  }

  describe(): RoomView {
    return describeRoom(this.#state);
  }

  listing(): ListedRoom | null {
    return listRoom(this.#state);
  }

  /** To someone who is looking for a match of this kind: see `appealOf`. */
  appealFor(choice: Choice): number {
    return canonicalJson(choice) === canonicalJson(this.choice) ? appealOf(this.#state) : 0;
  }

  /** For the operator. */
  summary(): RoomSummary {
    return summarizeRoom(this.#state);
  }

  /** The profile in each seat, by match. */
  profiles(): Map<string, (string | null)[]> {
    return new Map(this.#state.record.matches.map(({ id, seats }) => [id, seats.map(({ profile }) => profile)]));
  }

  watchToken(token: string | undefined, profile: string | null): string {
    return watchToken(this.#state, token, profile);
  }

  memberOf(token: string): string | undefined {
    return identify(this.#state.record, token)?.member?.id;
  }

  /** For how many a connection may send. */
  countSeatedOn(id: ConnectionId): number {
    const connection = this.#state.connections.get(id);
    return connection ? seatedOn(connection).length : 0;
  }

  /** Where a controller's press is to go, if anywhere just now. */
  relayOf(id: ConnectionId, named: string | undefined): { screen: ConnectionId | undefined; member: string } {
    const { connections, screenOf } = this.#state;
    const members = connections.get(id)?.members ?? [];
    const member = named ?? members[0];
    if (member === undefined || !members.includes(member)) throw notYours();
    return { screen: screenOf.get(member)?.id, member };
  }

  get takesAudience(): boolean {
    return this.#state.record.policy.audience;
  }

  /** The matches that are running. */
  get round(): readonly Readonly<Pick<RoomMatch, 'id' | 'heat' | 'seats' | 'timing'>>[] {
    return this.#state.record.matches;
  }

  /** Whether those are heats of a larger round, or have a time limit. */
  get isRace(): boolean {
    const { matches, results } = this.#state.record;
    return matches.length > 0 && (matches.length + results.length > 1 || matches[0]?.limitSeconds !== undefined);
  }

  /** Who is behind a connection, as far as an audience goes. A member is the same person on any connection. */
  personOn(id: ConnectionId): { key: string; isMuted: boolean; playing: readonly RoomMatch[] } {
    const { record, connections } = this.#state;
    const connection = connections.get(id);
    const member = findMember(record, connection?.members[0] ?? null);
    const playing = (connection ? seatedOn(connection) : []).flatMap((each) => heldPlaceOf(record, each)?.match ?? []);
    return { key: member?.id ?? `connection ${id}`, isMuted: member?.muted ?? false, playing };
  }

  /** Refuses a host's message early, so that nobody else can make the shell look anything up. Returns their profile. */
  checkHost(id: ConnectionId, type: 'choose' | 'start' | 'restart' | 'cup' | 'new-code'): string | null {
    const connection = this.#state.connections.get(id);
    if (!connection) throw new Refused('not-allowed', en('This connection has left the room.'));
    const { profile } = hostOn(this.#state, connection, type);
    if (type !== 'new-code' && type !== 'restart') refuseDuringCup(this.#state.record);
    return profile;
  }

  /** Where a connection's intent is to go. */
  seatOf(id: ConnectionId, member: string | undefined): { match: string; seat: Seat; isIdle: boolean } | Refused {
    const state = this.#state;
    const connection = state.connections.get(id);
    const members = connection?.members ?? [];
    if (member === undefined && members.length > 1) {
      return new Refused('bad-message', 'member: this connection has several, so an intent must say whose it is.');
    }
    if (member !== undefined && !members.includes(member) && !connection?.controllers.includes(member))
      return notYours();
    const place = heldPlaceOf(state.record, member ?? members[0] ?? '');
    if (!place) return noSeat(state);
    const { match, seat } = place;
    return { match: match.id, seat, isIdle: attendanceOf(state, match).seats[seat]?.isIdle ?? false };
  }

  /** Who is to hear of a seat's stamped intent. `member` is given only to a connection that plays for several. */
  connectionAt(match: string, seat: Seat): { id: ConnectionId; member: string | undefined } | undefined {
    const member = this.#state.record.matches.find(({ id }) => id === match)?.seats[seat]?.member;
    const connection = playedOn(this.#state, member ?? '');
    return connection && { id: connection.id, member: connection.namesMembers ? member : undefined };
  }
}

/** In this order: each may go by what those before it have found. */
const reviews = [
  reviewRestrictions,
  reviewOccupancy,
  reviewAbsences,
  admitQueued,
  reviewHost,
  reviewCup,
  reviewRetry,
  reviewScreens,
  reviewMatches,
  reviewMatchmaking,
  reviewClosing,
];

function apply(step: Step, event: RoomEvent): void {
  const { state, record, emit } = step;
  // One that the room has let go of may still be heard from, until its socket has closed.
  const connection = 'connection' in event ? state.connections.get(event.connection) : undefined;
  switch (event.type) {
    case 'join':
      emit({ type: 'admitted', token: admit(step, event) });
      expectArrival(step);
      break;
    case 'continue-run':
      emit({ type: 'admitted', token: continueRun(step, event.profile, event.deviceKey) });
      expectArrival(step);
      break;
    case 'give-up-run':
      giveUpRun(step, event.profile);
      break;
    case 'connect':
      connect(step, event);
      break;
    case 'link':
      if (connection) connection.link = event.link;
      break;
    case 'disconnect':
      if (connection) forgetConnection(state, connection);
      break;
    case 'command':
      if (connection) runCommand(step, connection, event.command);
      break;
    case 'idle': {
      const seat = state.attendance.get(event.match)?.seats[event.seat];
      if (seat) seat.isIdle = event.isIdle;
      break;
    }
    case 'match-ended':
      endMatch(step, event.match, event.ending);
      break;
    case 'result-stored':
      for (const each of state.connections.values()) {
        const message = resultsFor(state, each).find(({ match }) => match === event.match);
        if (message) emit({ type: 'tell', to: [each.id], message });
      }
      break;
    case 'withdrawn':
      if (record.matches.length === 0 && !runningCup(record)) choose(step, event.selection);
      break;
    case 'content-gone':
      keepInPool(
        step,
        [...state.pool.values()].filter(({ choice }) => !event.hashes.includes(choice.content?.hash ?? '')),
      );
      break;
    case 'restored':
      afterRestart(step, event);
      break;
    case 'restricted':
      restrict(step, event.restrictions);
      break;
    case 'close':
      closeRoom(step);
      break;
    case 'timer':
      break;
    default:
      event satisfies never;
  }
}
