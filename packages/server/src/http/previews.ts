import { isCode } from '@coinop/shared/protocol/codes';
import { readLink, tidyPath } from '@coinop/shared/protocol/links';
import { type Choice, choiceSchema } from '@coinop/shared/protocol/room';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Catalog } from '../matches/catalog';
import type { Moderation } from '../moderation/moderation';
import { readJson } from '../store/json';
import { readReplayedResult } from '../store/replays';
import { type RoomKey, readRoomData } from '../store/rooms';
import type { Db } from '../store/tables';
import type { Clock } from '../system/clock';
import type { Settings } from '../system/settings';
import type { Rates } from './rate-limits';

/** What a chat shows for a link, as plain text. */
export interface Preview {
  title: string;
  description: string;
  /** Whose picture it has. Without one it has the arcade's. */
  game?: string;
}

export interface PreviewParts {
  db: Db;
  catalog: Catalog;
  clock: Clock;
  moderation: Pick<Moderation, 'restrictions'>;
  settings: Pick<Settings, 'basePath' | 'publicUrl'>;
  gamePreview(game: string, path: string): Promise<Omit<Preview, 'game'> | undefined>;
}

/** A preview reads nothing else of a room, so it can show no code. Every version of a stored room has this. */
const roomChoiceSchema = z.object({ choice: choiceSchema });
const namedSeats = 4;

/** Undefined for a link that leads to nothing in particular. Throws `Refused` for an address that is past a limit. */
export async function findPreview(
  parts: PreviewParts,
  rates: Rates,
  request: FastifyRequest,
  path: string,
): Promise<Preview | undefined> {
  const [, section, rest] = /^\/(\w+)(\/.+)/.exec(tidyPath(path)) ?? [];
  // No chat sends this. A page of another site could otherwise spend its visitor's guesses.
  if (!section || !rest || request.headers['sec-fetch-site'] === 'cross-site') return undefined;
  await rates.request(request);
  const link = readLink(path);
  switch (link?.kind) {
    case 'r':
      return invitation(parts, await guessRoom(parts.db, rates, request, link.name), 'Play');
    case 'w':
      return invitation(parts, await choiceOfRoom(parts.db, { by: 'watch', value: link.name }), 'Watch');
    case 'replay':
      return replayPreview(parts, link.name);
    // A room's id lets in only those who have a place there.
    case 'room':
      return undefined;
    case undefined: {
      const preview = await parts.gamePreview(section, rest);
      return preview && { ...preview, game: section };
    }
  }
}

/** From the database, so that a preview wakes no saved run and needs no other process. */
async function choiceOfRoom(db: Db, key: RoomKey): Promise<Choice | undefined> {
  return readJson(roomChoiceSchema, (await readRoomData(db, key)) ?? '')?.choice;
}

/** A preview tells whether a code is right, so it counts as a `join` does. */
async function guessRoom(db: Db, rates: Rates, request: FastifyRequest, code: string): Promise<Choice | undefined> {
  if (!isCode(code)) return undefined;
  const choice = await choiceOfRoom(db, { by: 'code', value: code });
  // After the look-up, or guesses that were sent together would all pass before the first was counted.
  await (choice ? rates.checkGuesses(request) : rates.wrongGuess(request));
  return choice;
}

/** A made game goes by its own title for as long as it is published. */
async function titleOf({ catalog }: PreviewParts, { game, mode, content }: Choice): Promise<string | undefined> {
  const known = catalog.find(game);
  if (!known || content) return (content && (await catalog.content(content.hash))?.title) || known?.title;
  const modeTitle = known.modes.length > 1 && known.modes.find(({ id }) => id === mode)?.title;
  return modeTitle ? `${known.title}: ${modeTitle}` : known.title;
}

async function invitation(
  parts: PreviewParts,
  choice: Choice | undefined,
  verb: 'Play' | 'Watch',
): Promise<Preview | undefined> {
  const title = choice && (await titleOf(parts, choice));
  if (!choice || !title) return undefined;
  const description = `You are invited to ${verb.toLowerCase()} in your browser, with no account and nothing to install.`;
  return { title: `${verb} ${title}`, description, game: choice.game };
}

async function replayPreview(parts: PreviewParts, id: string): Promise<Preview | undefined> {
  const result = await readReplayedResult(parts.db, id);
  const title = result && (await titleOf(parts, result));
  const { restrictions } = parts.moderation;
  if (!result || !title || (result.content && restrictions.hides(result.content))) return undefined;
  const names = result.seats.toSorted((a, b) => a.place - b.place).map(({ name }) => restrictions.maskName(name));
  const shown =
    names.length > namedSeats ? [...names.slice(0, namedSeats), `${names.length - namedSeats} more`] : names;
  const description = `Played by ${new Intl.ListFormat('en-GB').format(shown)}.`;
  return { title: `Replay of ${title}`, description, game: result.game };
}
