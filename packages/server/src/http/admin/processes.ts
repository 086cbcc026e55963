import {
  type PageQuery,
  type ProcessStatus,
  pageQuerySchema,
  processStatusSchema,
  type RoomRow,
  roomRowSchema,
  rowsPerPage,
} from '@coinop/shared/protocol/admin';
import { Refused } from '@coinop/shared/protocol/errors';
import { codeIn } from '@coinop/shared/protocol/links';
import * as z from 'zod';
import { forward, isFromPeer } from '../../cluster/forward';
import type { Lease } from '../../cluster/lease';
import type { Moderation } from '../../moderation/moderation';
import type { Directory } from '../../rooms/directory';
import { type Clock, within } from '../../system/clock';
import type { Settings } from '../../system/settings';
import type { Api } from '../api';

export interface ProcessParts {
  clock: Clock;
  lease: Pick<Lease, 'id' | 'secret' | 'readOthers'>;
  directory: Pick<Directory, 'rooms' | 'get'>;
  moderation: Pick<Moderation, 'refresh'>;
  settings: Pick<Settings, 'name' | 'basePath'>;
  processStatus(): ProcessStatus;
}

/** A process that has frozen must not hold the console up. */
const patienceMs = 1000;
const shownPeople = 12;

/** Something that each process answers from its own memory. */
interface Question<Asked, Answer> {
  name: string;
  asked: z.ZodType<Asked>;
  answered: z.ZodType<Answer>;
  answer(parts: ProcessParts, asked: Asked): Answer | Promise<Answer>;
}

const nothing = z.object({});

export const statusQuestion: Question<object, ProcessStatus> = {
  name: 'status',
  asked: nothing,
  answered: processStatusSchema,
  answer: (parts) => parts.processStatus(),
};

export const refreshQuestion: Question<object, null> = {
  name: 'refresh',
  asked: nothing,
  answered: z.null(),
  answer: ({ moderation }) => moderation.refresh().then(() => null),
};

export function busiestFirst(one: RoomRow, other: RoomRow): number {
  return other.connections - one.connections || one.id.localeCompare(other.id);
}

/** All that could be on the page once every process has answered. */
export const roomsQuestion: Question<PageQuery, RoomRow[]> = {
  name: 'rooms',
  asked: pageQuerySchema,
  answered: z.array(roomRowSchema),
  answer({ directory, settings }, { search, page }) {
    const [words, code] = [search.trim().toLowerCase(), codeIn(search)];
    const isSought = (text = ''): boolean => text.toLowerCase().includes(words);
    return directory.rooms
      .flatMap((room) => {
        const row = { ...room.summary(), process: settings.name };
        const named = row.people.filter(({ name }) => isSought(name));
        const isFound = room.keys.code === code || isSought(row.content?.title);
        return named.length > 0 || isFound
          ? { ...row, people: (named.length > 0 ? named : row.people).slice(0, shownPeople) }
          : [];
      })
      .sort(busiestFirst)
      .slice(0, page * rowsPerPage + 1);
  },
};

/** Whether this process had the room. */
export const closeQuestion: Question<{ id: string }, boolean> = {
  name: 'close',
  asked: z.object({ id: z.string() }),
  answered: z.boolean(),
  async answer({ directory }, { id }) {
    const room = directory.get(id);
    room?.close();
    await room?.stored();
    return room !== undefined;
  },
};

const questions: Question<unknown, unknown>[] = [statusQuestion, refreshQuestion, roomsQuestion, closeQuestion];

/** The answer of every live process, this one first. It is undefined for one that gave none. */
export async function askAll<Asked, Answer>(
  parts: ProcessParts,
  question: Question<Asked, Answer>,
  asked: Asked,
): Promise<{ name: string; answer: Answer | undefined }[]> {
  const { lease, clock, settings } = parts;
  const request = {
    method: 'POST',
    url: `${settings.basePath}/api/v1/peer/${question.name}`,
    body: asked,
    headers: {},
  };
  const own = { name: settings.name, answer: await question.answer(parts, asked) };
  const others = await within(clock, patienceMs, lease.readOthers(), []).catch(() => []);
  const answers = others.map(async (peer) => {
    const answer = forward(request, peer).then((json) => question.answered.parse(json));
    return { name: peer.name, answer: await within(clock, patienceMs, answer, undefined).catch(() => undefined) };
  });
  return [own, ...(await Promise.all(answers))];
}

/** Every process answers its peers, so the password need be set only on those that the operator reaches. */
export function peerRoutes(api: Api, parts: ProcessParts): void {
  api.post<{ Params: { question: string } }>('/peer/:question', { schema: { hide: true } }, async (request, reply) => {
    const question = isFromPeer(request, parts.lease) && questions.find(({ name }) => name === request.params.question);
    if (!question) throw new Refused('not-found', 'There is no such route.');
    const answer = await question.answer(parts, question.asked.parse(request.body));
    return reply.type('application/json').send(JSON.stringify(answer));
  });
}
