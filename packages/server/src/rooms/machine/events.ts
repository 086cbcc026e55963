import type { BotLevel, Control, Seat } from '@coinop/shared/engine/game';
import type { ClientMessage, Hello } from '@coinop/shared/protocol/client-messages';
import type { CupPlan } from '@coinop/shared/protocol/cup';
import type { Problem } from '@coinop/shared/protocol/errors';
import type { Choice, Choices, MemberInfo, Result } from '@coinop/shared/protocol/room';
import type { JoinRoom } from '@coinop/shared/protocol/routes';
import type { ChatMessage, ResultMessage } from '@coinop/shared/protocol/server-messages';
import type { Selection } from '../../matches/catalog';
import type { Ending } from '../../matches/ending';
import type { MatchRecord } from '../../matches/match-record';
import type { Opening } from '../../matches/opening';
import type { Restrictions } from '../../moderation/restrictions';
import type { RoomRecord } from '../room-record';

export type ConnectionId = number;
export type Link = MemberInfo['link'];

/** A message that is for the room, and not for a match. */
export type RoomMessageIn = Exclude<ClientMessage, { type: 'hello' | 'intent' | 'probe' | 'press' }>;

/** Such a message, with whatever it needs from the database already looked up. */
export type Command =
  | Exclude<RoomMessageIn, { type: 'choose' | 'new-code' | 'cup' | 'start' | 'restart' | 'react' | 'predict' }>
  /** `opened` is what was looked up for a choice with `daily` or `takeover`. */
  | { type: 'start' | 'restart'; opened?: { choice: Choice; opening: Opening } }
  | { type: 'cup'; plan: CupPlan; pool: Selection[] }
  | { type: 'choose'; selection: Selection; asked: Choices | undefined }
  | { type: 'new-code'; code: string };

/** Everything that can happen to a room. */
export type RoomEvent =
  /** `hasCode` is false if only a token led to the room. */
  | { type: 'join'; request: JoinRoom; profile: string | null; hasCode: boolean }
  /** The same `deviceKey` gets the same token. */
  | { type: 'continue-run'; profile: string; deviceKey: string }
  | { type: 'give-up-run'; profile: string }
  | { type: 'connect'; connection: ConnectionId; hello: Hello; isProgram: boolean }
  | { type: 'link'; connection: ConnectionId; link: Link }
  | { type: 'disconnect'; connection: ConnectionId }
  | { type: 'command'; connection: ConnectionId; command: Command }
  | { type: 'idle'; match: string; seat: Seat; isIdle: boolean }
  | { type: 'match-ended'; match: string; ending: Ending }
  /** A result that was told as not saved has been stored since. */
  | { type: 'result-stored'; match: string }
  /** The chosen document has been withdrawn, and this is what is left to play. */
  | { type: 'withdrawn'; selection: Selection }
  /** First after a restart. `lost` matches could not be rebuilt; `carriedOver` ones go on under newer rules. */
  | { type: 'restored'; lost: { match: string; reason: string }[]; carriedOver: string[]; pool: Selection[] }
  /** The answer to `check-content`. */
  | { type: 'content-gone'; hashes: string[] }
  /** The operator has decided something, or closes the room. */
  | { type: 'restricted'; restrictions: Restrictions }
  | { type: 'close' }
  | { type: 'timer' };

export type Told = ChatMessage | ResultMessage | (Problem & { type: 'error' });

/** What a room asks its shell to do. After every event the shell also stores the room, and then tells what changed. */
export type Effect =
  | { type: 'admitted'; token: string }
  | { type: 'tell'; to: ConnectionId[]; message: Told }
  | { type: 'silence'; member: string }
  | { type: 'disconnect'; connection: ConnectionId; code: number; reason: string; problem?: Problem }
  | { type: 'start-match'; record: MatchRecord; round: string | null; bots: (BotLevel | null)[] }
  | { type: 'set-control'; match: string; seat: Seat; control: Control }
  | { type: 'set-running'; match: string; isRunning: boolean; countdownMs?: number }
  /** The shell answers with `match-ended`. */
  | { type: 'stop-match'; match: string; reason: string }
  | { type: 'store-result'; result: Result; profiles: (string | null)[] }
  /** The match leaves for a room of its own, which is stored and not opened. */
  | { type: 'put-aside'; match: string; room: RoomRecord }
  /** Their seed is no secret any more. */
  | { type: 'round-ended'; matches: string[] }
  /** Asks whether these are still published. */
  | { type: 'check-content'; hashes: string[] }
  /** It replaces the last. `Infinity` is no timer. */
  | { type: 'set-timer'; atMs: number }
  /** A `parked` room is kept for its saved run. */
  | { type: 'close'; how: 'expired' | 'parked' };
