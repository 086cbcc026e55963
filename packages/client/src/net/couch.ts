import type { Admission } from '@coinop/shared/protocol/routes';
import type { RoomMessage } from '@coinop/shared/protocol/server-messages';
import * as z from 'zod';
import { type Holders, keyOfDevice, type LocalDevice } from '../input/local-devices';
import { randomName } from '../state/player';
import { Store } from '../state/store';
import { stored } from '../state/stored';
import { admitGuest, isRefusal, noCode, randomKey } from './admission';

const deviceSchema = z.custom<LocalDevice>((value) => /^(left$|right$|pad \d)/.test(String(value)));

const guestSchema = z.object({
  device: deviceSchema,
  name: z.string(),
  /** Kept from before the `join` is sent, so that a reload repeats it and makes no second member. */
  requestId: z.string(),
  token: z.string().optional(),
  member: z.string().optional(),
});
export type Guest = z.infer<typeof guestSchema>;

const couchSchema = z.object({
  room: z.string(),
  /** The device of the page's own member, once they have shown which it is. */
  own: deviceSchema.nullable(),
  guests: z.array(guestSchema),
  /** Set while the page offers itself to phones as their screen. */
  screenKey: z.string().nullable(),
  /** By device: the token of its last player. The next shows it, so that a kick or a mute outlasts leaving. */
  former: z.record(z.string(), z.string()),
});
export type CouchState = z.infer<typeof couchSchema>;

/** Kept where the page's own place is: a member's by the browser, and a big screen's by its tab. */
const couches = {
  member: stored('couches', z.array(couchSchema), []),
  screen: stored('couches', z.array(couchSchema), [], 'sessionStorage'),
};
const empty = { own: null, guests: [], screenKey: null, former: {} };
const keptCouches = 8;
/** By device: the name that was last played under with it. */
const guestNames = stored('guest names', z.record(z.string(), z.string()), {});

/** The further players who share this page in one room, each with a device and a member of their own. */
export class Couch {
  readonly state = new Store<CouchState>({ room: '', ...empty });

  constructor(private readonly kind: 'member' | 'screen') {}

  get holders(): Holders {
    const { own, guests } = this.state.get();
    return { own: this.kind === 'member' ? own : undefined, guests: guests.map(({ device }) => device) };
  }

  /** Before each connection: finds who is still in the room. `token` is any of that room's. */
  async rejoin(token: string, code: string): Promise<Admission[]> {
    const room = token.split('.', 1)[0] ?? '';
    if (this.state.get().room !== room) {
      const kept = couches[this.kind].get().find((each) => each.room === room);
      this.state.set(kept ?? { room, ...empty });
      if (this.kind === 'screen') this.offerScreen(true);
    }
    const admit = (guest: Guest): Promise<Admission[]> =>
      this.admit(code, guest).then(
        (admission) => [admission],
        (error) => {
          if (!isRefusal(error)) throw error;
          this.drop(guest);
          return [];
        },
      );
    return (await Promise.all(this.state.get().guests.map(admit))).flat();
  }

  /** Throws an `ApiError`. */
  async add(device: LocalDevice, code: string): Promise<void> {
    const { own, guests } = this.state.get();
    const guest = { device, name: guestNames.get()[keyOfDevice(device)] ?? randomName(), requestId: randomKey() };
    guestNames.patch({ [keyOfDevice(device)]: guest.name });
    this.change({
      own: own ?? (device === 'right' && this.kind === 'member' ? 'left' : null),
      guests: [...guests, guest],
    });
    await this.admit(code, guest).catch((error) => {
      this.drop(guest);
      throw error;
    });
    this.offerScreen(true);
  }

  setOwn(own: LocalDevice | null): void {
    this.change({ own });
  }

  /** Gives a player another device, in place of one that has gone. */
  replace(lost: LocalDevice, device: LocalDevice): void {
    const guest = this.state.get().guests.find((each) => each.device === lost);
    if (guest) this.changeGuest(guest, { device });
    else this.setOwn(device);
  }

  rename(guest: Guest, name: string): void {
    guestNames.patch({ [keyOfDevice(guest.device)]: name });
    this.changeGuest(guest, { name });
  }

  offerScreen(isOffered: boolean): void {
    this.change({ screenKey: isOffered ? (this.state.get().screenKey ?? randomKey()) : null });
  }

  /** Forgets those who were in the room before, and have left it or been removed. */
  follow(before: RoomMessage | null, room: RoomMessage): void {
    for (const guest of this.state.get().guests) {
      const isIn = ({ members }: RoomMessage): boolean => members.some(({ id }) => id === guest.member);
      if (before && isIn(before) && !isIn(room)) this.drop(guest);
    }
  }

  private async admit(code: string, guest: Guest): Promise<Admission> {
    const { name, requestId, device, token = this.state.get().former[device] } = guest;
    const admission = await admitGuest(guest.token ? noCode : code, { name, token, requestId });
    this.changeGuest(guest, { token: admission.token, member: admission.member });
    return admission;
  }

  private drop({ requestId, device, token }: Guest): void {
    const { guests, former } = this.state.get();
    this.change({
      guests: guests.filter((each) => each.requestId !== requestId),
      former: token ? { ...former, [device]: token } : former,
    });
  }

  private changeGuest({ requestId }: Guest, changes: Partial<Guest>): void {
    const { guests } = this.state.get();
    this.change({ guests: guests.map((each) => (each.requestId === requestId ? { ...each, ...changes } : each)) });
  }

  private change(changes: Partial<CouchState>): void {
    this.state.patch(changes);
    const [state, store] = [this.state.get(), couches[this.kind]];
    store.set([state, ...store.get().filter(({ room }) => room !== state.room)].slice(0, keptCouches));
  }
}
