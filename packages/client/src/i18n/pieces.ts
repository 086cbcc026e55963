import type { CompiledMessage } from '@lingui/message-utils/compileMessage';

/** The messages of one file of the page's code. `english` has those with plurals or number formats. */
interface Piece {
  name: string;
  english: Record<string, CompiledMessage>;
}

/** Each file adds its own as it loads: see `messages/vite-plugin.ts`. */
const page = globalThis as { coinopPieces?: Piece[] };
page.coinopPieces ??= [];
export const pieces = page.coinopPieces;
