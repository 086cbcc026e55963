import * as z from 'zod';
import { type Phrase, say, translated } from '../i18n/translate';
import { phraseSchema } from './phrase';

/** The body of every failed request. On a socket the same fields come as `{type: "error"}`. */
export const problemSchema = z.object({ code: z.string(), message: z.string(), phrase: phraseSchema.optional() });
export type Problem = z.infer<typeof problemSchema>;

/** A message that has no values is its own key, and needs no phrase. */
export function problemOf(code: string, words: string | Phrase): Problem {
  return typeof words === 'string' ? { code, message: words } : { code, message: say(words), phrase: words };
}

export function wordsOfProblem({ message, phrase = { key: message } }: Omit<Problem, 'code'>): string {
  return translated(message, phrase);
}

/** The platform's error codes, with the HTTP status of each. A game's rules add their own on the socket. */
export const errorStatus = {
  'bad-request': 400,
  'bad-message': 400,
  'bad-token': 401,
  'bad-profile': 401,
  'bad-password': 401,
  'bad-origin': 403,
  'not-allowed': 403,
  'room-locked': 403,
  kicked: 403,
  'not-found': 404,
  'room-not-found': 404,
  'room-full': 409,
  conflict: 409,
  'too-large': 413,
  'rate-limited': 429,
  internal: 500,
  'server-full': 503,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof errorStatus;

/** Something that a client asked for and cannot have. The message is written for the person who asked. */
export class Refused extends Error {
  /** As it is sent. */
  readonly problem: Problem;

  /** `inEnglish` is for a message that names a field to programs, where a player needs only the sentence. */
  constructor(
    readonly code: ErrorCode,
    words: string | Phrase,
    inEnglish?: string,
  ) {
    const problem = problemOf(code, words);
    super(inEnglish ?? problem.message);
    this.problem = { ...problem, message: this.message };
  }
}

/** Why the server closed a socket. After `replaced`, `kicked` or `left`, a client must not reconnect by itself. */
export const closeCodes = {
  left: 1000,
  tooLarge: 1009,
  restarting: 1012,
  /** No valid `hello` in time, or a refused origin, sub-protocol or bot. An error message comes first. */
  refused: 4000,
  /** The same token opened another socket. */
  replaced: 4001,
  kicked: 4002,
  /** The room is not on this process any more. Ask `join` or `watch` where it is. */
  moved: 4003,
  flooding: 4004,
} as const;

const maxIssues = 3;
const maxIssueLength = 200;

/** A line that names each field at fault, such as `intent.move: Invalid option`. */
export function describeIssues(error: z.core.$ZodError, root?: string): string {
  return leafIssues(error.issues, root ? [root] : [])
    .slice(0, maxIssues)
    .map(({ path, message }) => (path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message))
    .map((line) => line.slice(0, maxIssueLength))
    .join('; ');
}

type Leaf = { path: PropertyKey[]; message: string };

function leafIssues(issues: readonly z.core.$ZodIssue[], parent: PropertyKey[]): Leaf[] {
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [{ path, message: issue.message }];
    // Of a union's cases, the sender most likely meant the one that knows their keys and has the fewest faults.
    const cost = (faults: z.core.$ZodIssue[]): number =>
      faults.reduce((sum, fault) => sum + (fault.code === 'unrecognized_keys' ? 10 * fault.keys.length : 1), 0);
    const nearest = issue.errors.reduce((best, faults) => (cost(faults) < cost(best) ? faults : best));
    return leafIssues(nearest, path);
  });
}

/** Parses a value or throws a refusal that names the field. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  root?: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refused('bad-request', describeIssues(parsed.error, root));
  return parsed.data;
}
