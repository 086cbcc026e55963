import { findMode } from '@coinop/shared/engine/options';
import { t } from '@coinop/shared/i18n/translate';
import type { ClientMessage, Hello, PlayMessage } from '@coinop/shared/protocol/client-messages';
import { closeCodes, wordsOfProblem } from '@coinop/shared/protocol/errors';
import { type Choices, subProtocols } from '@coinop/shared/protocol/room';
import type { Ticket } from '@coinop/shared/protocol/routes';
import type {
  AudienceMessage,
  ProgressMessage,
  ResultMessage,
  RoomMessage,
  ServerMessage,
} from '@coinop/shared/protocol/server-messages';
import { endings, type Link } from '@coinop/shared/room-client/link';
import { RoomClient, type RoomState } from '@coinop/shared/room-client/room-client';
import type { Cabinet } from '../cabinet/cabinet';
import { device } from '../input/device';
import { keyOfDevice, kindOf } from '../input/local-devices';
import { rememberedLoadout, rememberLoadout } from '../state/player';
import { keepIfBest } from '../state/splits';
import { Store } from '../state/store';
import { toast } from '../ui/toasts';
import { reasonOf } from '../ui/wording';
import { baseUrl } from './address';
import { type Admitter, isRefusal, noCode } from './admission';
import { profileSecret } from './api';
import { announcementsOf, arcade, refreshArcade } from './arcade';
import { Couch } from './couch';
import { LiveMatch } from './live-match';
import { initialMessages } from './rooms';
import { followBuild } from './upgrade';

export interface SessionState extends RoomState {
  /** Those that the page plays or watches. They stay for a moment after their end, so that the last blow is seen. */
  matches: readonly LiveMatch[];
  /** The id of the last match that this page saw running. */
  witnessed: string | null;
  /** Differs from one round to the next. */
  round: string | null;
}

const lastLookMs = 1500;

function openSocket(path: string): WebSocket {
  return new WebSocket(new URL(path, baseUrl).href.replace(/^http/, 'ws'), subProtocols.packed);
}

/** This page in one room: the room client, with the match that is on the screen and those who play on it. */
export class Session {
  readonly state: Store<SessionState>;
  readonly link: Link;
  readonly couch: Couch;
  /** These change too often to be part of `state`. */
  readonly progress = new Store<ProgressMessage | null>(null);
  readonly audience = new Store<AudienceMessage | null>(null);
  /** The member that this page has backed to win, in this round or the last. */
  readonly prediction = new Store<string | null>(null);
  private readonly client: RoomClient;
  /** The page's own member, if it has one. */
  private member: string | undefined;
  /** By member: the game and mode for which the server has their loadout. */
  private readonly loadoutSentFor = new Map<string, string>();
  /** What the server must be told anew on each connection, by subject, as it was last told on this one. */
  private readonly told = new Map<string, string>();
  private lastLook: ReturnType<typeof setTimeout> | undefined;
  private readonly subscriptions: (() => void)[];

  constructor(
    readonly admitter: Admitter,
    private readonly loadCabinet: (game: string) => Promise<Cabinet>,
  ) {
    this.couch = new Couch(admitter.kind === 'screen' ? 'screen' : 'member');
    this.client = new RoomClient({
      admit: () => this.admit(),
      openSocket,
      onMessage: (message) => this.receive(message),
      onFrame: (id, frame) => {
        this.state
          .get()
          .matches.find(({ info }) => info.id === id)
          ?.receive(frame);
      },
      onBuild: followBuild,
    });
    this.link = this.client.link;
    this.state = new Store<SessionState>({ ...this.client.state.get(), matches: [], witnessed: null, round: null });
    this.link.state.subscribe(() => {
      this.told.clear();
      if (this.link.state.get().is !== 'open') return;
      // The server may have restarted, or the operator acted, while the page was not listening.
      void refreshArcade();
      for (const match of this.state.get().matches) match.restartPrediction();
    });
    // When another tab moves or deletes the profile, joining again tells the room whose matches these are now.
    const followProfile = (): void => {
      if (this.link.state.get().is === 'open' && this.member) admitter.admit().catch(() => {});
    };
    const report = (): void => this.report();
    document.addEventListener('visibilitychange', report);
    this.subscriptions = [
      profileSecret.subscribe(followProfile),
      device.subscribe(report),
      this.couch.state.subscribe(report),
      () => document.removeEventListener('visibilitychange', report),
    ];
  }

  /** For what the player asks for: if it cannot go out, they are told. */
  readonly send = (message: ClientMessage): boolean => {
    const isSent = this.link.send(message);
    if (!isSent) toast(t('Not connected. Try again in a moment.'), 'problem');
    return isSent;
  };

  /** Lays choices over a member's loadout, here and in the rooms to come. */
  readonly setLoadout = (choices: Choices, member = this.state.get().room?.you): void => {
    const { room } = this.state.get();
    if (!room || !member) return;
    rememberLoadout(this.loadoutKey(room.game, member), choices);
    void this.sendLoadout(room, member);
  };

  /** Gives up the page's places for good. */
  leave(): void {
    for (const member of this.state.get().room?.yours ?? []) this.link.send({ type: 'leave', member });
    this.admitter.forget?.();
    this.close();
  }

  close(): void {
    clearTimeout(this.lastLook);
    for (const stop of this.subscriptions) stop();
    this.link.close();
  }

  private async admit(): Promise<Ticket & Pick<Hello, 'tokens'>> {
    const { admitter, couch } = this;
    const lastToken = admitter.token?.();
    try {
      const { code, member, ...ticket } = await admitter.admit();
      this.member = member;
      const guests = code === undefined ? undefined : await couch.rejoin(ticket.token, code);
      return { ...ticket, tokens: guests?.map(({ token }) => token) };
    } catch (error) {
      // A new code ends a big screen's own token, but not the places of those who play on it.
      const isCutOff = admitter.kind === 'screen' && lastToken !== undefined && isRefusal(error);
      const [first, ...rest] = isCutOff ? await couch.rejoin(lastToken, noCode) : [];
      if (!first) throw error;
      return { ...first, tokens: rest.map(({ token }) => token) };
    }
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'press') for (const match of this.state.get().matches) match.press(message);
    if (message.type === 'progress') this.progress.set(message);
    if (message.type === 'audience') this.audience.set(message);
    if (message.type === 'room') this.enter(message);
    if (message.type === 'arcade') this.announce(message);
    if (message.type === 'result' || message.type === 'chat' || message.type === 'notice') {
      const abandoned = message.type === 'result' && message.result === 'abandoned' ? message.match : null;
      const matches = this.state.get().matches.filter(({ info }) => info.id !== abandoned);
      this.state.patch({ ...this.client.state.get(), matches });
    }
    if (message.type === 'result') this.noteResult(message);
    if (message.type === 'notice' && message.code === 'saving-again') toast(t(message.message));
    // A predicted intent that is refused is put right by the next snapshot.
    if (message.type === 'error' && message.seq === undefined) {
      const name = this.state.get().room?.members.find(({ id }) => id === message.member)?.name;
      const words = wordsOfProblem(message);
      toast(name === undefined ? words : `${name}: ${words}`, 'problem');
    }
  }

  private noteResult(result: ResultMessage): void {
    const { room, witnessed } = this.state.get();
    // The next match follows at once, so the lobby has no time to say why.
    if (room?.policy.matchmaking && result.result === 'abandoned' && result.match === witnessed)
      toast(reasonOf(result));
    if (!result.splits || !result.members.includes(this.member ?? '')) return;
    this.loadCabinet(result.game).then(
      ({ game }) => keepIfBest(game, result),
      () => {},
    );
  }

  /** A page shows these lines by itself, but a match and a big screen have no place for them. */
  private announce({ type: _type, ...info }: Extract<ServerMessage, { type: 'arcade' }>): void {
    const known = announcementsOf(arcade.get() ?? info);
    arcade.set(info);
    if (this.state.get().matches.length === 0 && this.admitter.kind === 'member') return;
    for (const line of announcementsOf(info)) if (!known.includes(line)) toast(line);
  }

  private enter(room: RoomMessage): void {
    // Guests keep the socket open, so the server has not closed it for the page's own member.
    if (this.member !== undefined && !room.yours.includes(this.member)) {
      const isElsewhere = room.members.some(({ id }) => id === this.member);
      for (const member of isElsewhere ? [] : room.yours) this.link.send({ type: 'leave', member });
      this.link.end(endings[isElsewhere ? closeCodes.replaced : closeCodes.kicked]);
      return;
    }
    let { witnessed, round, room: before } = this.state.get();
    const [first] = room.matches;
    if (first && !before?.matches.some(({ id }) => id === first.id)) {
      round = first.id;
      this.progress.set(null);
      this.prediction.set(null);
    }
    const matches = this.follow(before, room);
    this.state.patch({ ...this.client.state.get(), matches, round, witnessed: room.match?.id ?? witnessed });
    this.admitter.note?.(room);
    this.couch.follow(before, room);
    this.report();
    const choice = `${room.game} ${room.mode}`;
    // With matchmaking, the next match can begin the moment that this one ends.
    const mayChoose = room.matches.length === 0 || room.policy.matchmaking;
    for (const member of mayChoose ? room.yours.filter((id) => this.loadoutSentFor.get(id) !== choice) : []) {
      this.loadoutSentFor.set(member, choice);
      void this.sendLoadout(room, member);
    }
  }

  private follow(before: RoomMessage | null, room: RoomMessage): readonly LiveMatch[] {
    const { matches } = this.state.get();
    if (room.match === null) {
      if (before?.match) this.lastLook = setTimeout(() => this.state.patch({ matches: [] }), lastLookMs);
      return matches;
    }
    clearTimeout(this.lastLook);
    const isBackFromScreen = before?.relayed.includes(room.you ?? '') && !room.relayed.includes(room.you ?? '');
    const infos = room.following.flatMap((id) => room.matches.find((info) => info.id === id) ?? []);
    return infos.map((info) => {
      const match = matches.find((each) => each.info.id === info.id);
      if (!match) return new LiveMatch(info, (message) => this.post(message), this.loadCabinet);
      match.info = info;
      if (isBackFromScreen) match.restartPrediction();
      return match;
    });
  }

  /** A connection that plays only its own member's seat need not name it. */
  private post({ member, ...message }: PlayMessage): void {
    const { yours = [] } = this.state.get().room ?? {};
    const isAlone = yours.length === 1 && yours[0] === member && this.couch.state.get().guests.length === 0;
    this.link.send(isAlone ? message : { ...message, member });
  }

  /** Tells the server who is on this page, with which devices, and whether it is a screen. */
  private report(): void {
    const { room } = this.state.get();
    if (!room || room.code === null) return;
    const tell = (subject: string, message: ClientMessage): void => {
      const text = JSON.stringify(message);
      if (this.told.get(subject) !== text && this.link.send(message)) this.told.set(subject, text);
    };
    const { own, guests, screenKey } = this.couch.state.get();
    // A hidden page plays no seat, so its controllers are better off on their own.
    const key = document.hidden ? null : screenKey;
    if (key !== null || this.told.has('screen')) tell('screen', { type: 'screen', key });
    if (this.member) tell('device', { type: 'device', device: own && guests.length > 0 ? kindOf(own) : device.get() });
    for (const { token, member, device: held } of guests) {
      if (!token || !member) continue;
      if (room.yours.includes(member)) tell(`device ${member}`, { type: 'device', member, device: kindOf(held) });
      else tell(`member ${member}`, { type: 'add-member', token });
    }
  }

  private loadoutKey(game: string, member: string): string {
    const guest = this.couch.state.get().guests.find((each) => each.member === member);
    return guest ? `${game} ${keyOfDevice(guest.device)}` : game;
  }

  /** Sends a member's remembered loadout, and then whatever was waiting for the room to be entered. */
  private async sendLoadout({ game, mode: modeId, code }: RoomMessage, member: string): Promise<void> {
    const cabinet = await this.loadCabinet(game).catch(() => null);
    const mode = cabinet && findMode(cabinet.game, modeId);
    const { room } = this.state.get();
    if (!mode || room?.game !== game || room.mode !== modeId) return;
    const loadout = rememberedLoadout(this.loadoutKey(game, member), mode);
    const isSent = Object.keys(loadout).length === 0 || this.link.send({ type: 'loadout', member, loadout });
    if (!isSent) this.loadoutSentFor.delete(member);
    for (const message of initialMessages.get(code ?? '') ?? []) this.link.send(message);
    initialMessages.delete(code ?? '');
  }
}
