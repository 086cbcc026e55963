import assert from 'node:assert/strict';
import { chance, createRng, pick } from '@coinop/shared/engine/rng';
import { publishContents } from '../../store/contents';
import { createProfile, findProfile } from '../../store/profile-secrets';
import { briefGame, cabinets } from './cabinets';
import { World } from './world';

/**
 * The model: a few people in one room, and what each of them has done and been told. It knows the rules of rooms only
 * as far as the invariants do, and asks the server for nothing that a client could not see, but for a match's true state.
 */
export class Evening {
  /** `member` is their id while they are in the room, and `client` their connection while they have one. */
  readonly people = [];
  /** By match: its seats, and what happened in them. */
  readonly matches = new Map();
  /** By match: each result as it was first stored. */
  readonly results = new Map();
  /** Each round's matches, and which round of which cup it was. */
  readonly rounds = [];
  /** By line of a cup's table: every member that it has stood for. */
  readonly entrants = new Map();
  /** The players who were there at the last look. */
  private willing = [];
  readonly deletedProfiles = new Set();
  /** What the sequence has reached, to show that it is not vacuous. */
  readonly reached = new Set();
  /** A watcher who is always there, and takes patches. */
  observer;
  crashes = 0;

  private constructor(
    readonly world: World,
    readonly rng,
    readonly game: string,
  ) {}

  static async open(seed: string, game: string): Promise<Evening> {
    const evening = new Evening(await World.start(seed), createRng(seed, 'people'), game);
    const { world, rng, people } = evening;
    await publishContents(world.store.db, [briefGame]);
    for (const name of ['Ann', 'Bo', 'Cho', 'Dee', 'Bo']) {
      people.push({
        name,
        profile: chance(rng, 85) ? await evening.newProfile() : null,
        member: null,
        client: null,
        requests: 0,
      });
    }
    const [opener] = people;
    const request = { name: opener.name, game, ...pick(rng, cabinets[game].choices) };
    const { room, token } = await world.arcade.directory.create(request, opener.profile);
    await room.stored();
    [world.roomId, opener.token] = [room.keys.id, token];
    await evening.observe();
    await evening.connect([opener]);
    return evening;
  }

  /** The room, as a watcher has been told it. */
  get view() {
    return this.observer.room;
  }

  get present() {
    return this.people.filter(({ client }) => client && !client.cut);
  }

  get runningCup() {
    return this.view.cup?.phase === 'over' ? null : this.view.cup;
  }

  get host() {
    return this.present.find(({ member }) => member === this.view.host);
  }

  infoOf({ member }) {
    return this.view.members.find(({ id }) => id === member);
  }

  /** Where a person holds a seat. */
  placeOf({ member }) {
    const holds = (seat) => seat.member === member && !seat.quit;
    const match = this.view.matches.find(({ seats }) => seats.some(holds));
    return match && { match, seat: match.seats.findIndex(holds) };
  }

  async newProfile(): Promise<string> {
    const { db } = this.world.store;
    return findProfile(db, await createProfile(db, 0));
  }

  async observe(): Promise<void> {
    this.observer = this.world.connect({ token: this.world.room.watchToken(undefined, null), patches: true });
    await this.world.settle();
  }

  /** Opens one connection for them all. */
  async connect(people): Promise<void> {
    const [token, ...tokens] = people.map((person) => person.token);
    const client = this.world.connect(
      { token, tokens, patches: chance(this.rng, 50) },
      chance(this.rng, 10) ? 'json' : 'packed',
    );
    await this.world.settle();
    for (const [index, person] of people.entries()) Object.assign(person, { client, member: client.room.yours[index] });
    if (people.length > 1) this.reached.add('shared connection');
    this.catchUp();
  }

  /** Says whether it was not refused. */
  async send(person, message): Promise<boolean> {
    const { client } = person;
    const heard = client.messages.length;
    const isOwn = ['ready', 'role', 'name', 'chat', 'leave', 'pause', 'quit', 'vote'].includes(message.type);
    client.sendNow(isOwn ? { ...message, member: person.member } : message);
    await this.world.settle();
    this.catchUp();
    return !client.messages.slice(heard).some(({ type, member }) => type === 'error' && member === undefined);
  }

  /** Lets time pass, with everyone playing who is there and not idle. */
  async play(ms: number): Promise<void> {
    for (let left = ms; left > 0 && this.world.room; left -= 1000) {
      for (const person of this.present) {
        const [place, { client, member }] = [this.placeOf(person), person];
        const snapshot = client.snapshotOf(member) ?? (client.room.yours.length === 1 ? client.snapshot : null);
        if (!place || person.isIdle || snapshot?.phase !== 'playing' || snapshot.seat === null) continue;
        for (const intent of cabinets[this.game].intents(snapshot, this.rng))
          client.sendNow({ type: 'intent', member, intent });
      }
      await this.world.pass(Math.min(1000, left));
      this.catchUp();
    }
    await this.world.settle();
    this.catchUp();
  }

  /** The model's record of the seat that a person holds. */
  seatOf(person) {
    const place = this.placeOf(person);
    return place && this.matches.get(place.match.id).seats[place.seat];
  }

  /** Does something that costs a person their seat, if they hold one and if `act` says that it was not refused. */
  async unseat(person, act: () => Promise<boolean>): Promise<void> {
    const [place, seat] = [this.placeOf(person), this.seatOf(person)];
    const view = place && this.world.engineOf(place.match.id).publicView();
    const quit = place && (cabinets[this.game].isDecided(view, place.seat) ? 'when decided' : 'early');
    if ((await act()) && seat) seat.quit = quit;
  }

  /** Takes in what has been told since the last call. */
  catchUp(): void {
    const { matches, cup, standings, policy } = this.view;
    if (matches.some(({ id }) => !this.matches.has(id))) {
      this.rounds.push({ matches: matches.map(({ id }) => id), cup: cup?.id, number: cup?.round });
      const isSeated = ({ member }) => matches.some(({ seats }) => seats.some((seat) => seat.member === member));
      const stayed = this.willing.filter((person) => this.infoOf(person)?.role === 'player');
      if (policy.seating === 'heats') assert(stayed.every(isSeated), '1: a player has no seat in a round of heats');
    }
    for (const { id, member } of standings) this.entrants.set(id, (this.entrants.get(id) ?? new Set()).add(member));
    for (const { id, seats } of this.view.matches) {
      if (!this.matches.has(id)) this.matches.set(id, { seats: seats.map(({ member, bot }) => ({ member, bot })) });
      if (this.view.matches.length > 1) this.reached.add('several matches');
    }
    for (const person of this.people) {
      const { client, member } = person;
      if (client && (client.closeCode !== undefined || !(client.cut || client.room.yours.includes(member))))
        person.client = null;
      if (member && !this.infoOf(person)) Object.assign(person, { member: null, client: null });
      const seat = this.seatOf(person);
      if (!seat) continue;
      seat.profile = person.profile;
      seat.wasAbsent ||= !this.present.includes(person) || (person.isIdle && this.game === 'knight');
    }
    this.willing = this.present
      .filter((person) => this.infoOf(person).role === 'player')
      .map(({ member }) => ({ member }));
  }
}
