import type { Outlet } from '@coinop/shared/netcode/broadcast';
import type { MemberInfo } from '@coinop/shared/protocol/room';
import type { RoomMessage, ServerMessage } from '@coinop/shared/protocol/server-messages';
import type { Member } from './room-record';

/** A room's end of one socket. */
export interface Client extends Outlet {
  readonly link: MemberInfo['link'];
  close(code: number, reason: string): void;
}

/** Whom a token stands for. A watcher came by the watch link, and must never learn the code. */
export type Identity = { kind: 'member'; member: Member } | { kind: 'screen' | 'watcher'; member?: undefined };

export type Visitor = Identity & { client: Client };

export function post(client: Client, message: ServerMessage): void {
  client.send(JSON.stringify(message));
}

/** Everyone who has a socket open to one room. */
export class Audience {
  readonly visitors = new Set<Visitor>();
  private readonly byMember = new Map<string, Visitor>();

  /** Those who are not players. */
  get viewers(): number {
    let players = 0;
    for (const { member } of this.byMember.values()) if (member?.role === 'player') players++;
    return this.visitors.size - players;
  }

  add(visitor: Visitor): void {
    this.visitors.add(visitor);
    if (visitor.member) this.byMember.set(visitor.member.id, visitor);
  }

  /** Returns false for a visitor who had already gone, such as one whose member has a newer socket. */
  remove(visitor: Visitor): boolean {
    if (!this.visitors.delete(visitor)) return false;
    if (visitor.member) this.byMember.delete(visitor.member.id);
    return true;
  }

  of(member: string): Visitor | undefined {
    return this.byMember.get(member);
  }

  linkOf(member: string): MemberInfo['link'] {
    return this.byMember.get(member)?.client.link ?? 'away';
  }

  tell(message: ServerMessage, whom: (visitor: Visitor) => boolean = () => true): void {
    const text = JSON.stringify(message);
    for (const visitor of this.visitors) if (whom(visitor)) visitor.client.send(text);
  }

  /** Serialises the room once, and adds for each visitor the two fields that differ. */
  describe(room: Omit<RoomMessage, 'you' | 'code'>, code: string, visitors: Iterable<Visitor>): void {
    const common = JSON.stringify(room).slice(0, -1);
    for (const { kind, member, client } of visitors) {
      const own: Pick<RoomMessage, 'you' | 'code'> = {
        you: member?.id ?? null,
        code: kind === 'watcher' ? null : code,
      };
      client.send(`${common},${JSON.stringify(own).slice(1)}`);
    }
  }
}
