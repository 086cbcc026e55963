import { createInterface, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Mood } from '@coinop/shared/games/knight/story';
import { cleanText } from '@coinop/shared/protocol/text';

export type Ink = Mood | 'bold' | 'faint';

const codes: Record<Ink, number> = { plain: 39, hero: 36, harm: 31, help: 32, prize: 33, bold: 1, faint: 2 };

/** NO_COLOR wins; otherwise a pipe gets colour only with FORCE_COLOR. */
export function wantsColour(env: NodeJS.ProcessEnv, isTerminal: boolean): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR === undefined ? isTerminal && env.TERM !== 'dumb' : env.FORCE_COLOR !== '0';
}

/** The player has left: the input ended, or they typed q. */
export class Farewell extends Error {}

/** Lines in and lines out. Lines typed ahead wait for their question. */
export class Terminal {
  private readonly reader: Interface;
  private readonly typed: string[] = [];
  private isClosed = false;
  private wake = (): void => {};

  constructor(
    input: Readable,
    private readonly output: Writable,
    private readonly hasColour: boolean,
  ) {
    this.reader = createInterface({ input });
    this.reader.on('line', (line) => {
      this.typed.push(line.trim());
      this.wake();
    });
    this.reader.on('close', () => {
      this.isClosed = true;
      this.wake();
    });
  }

  /** Anything that came from other people goes through here, so that it cannot steer the terminal. */
  ink(ink: Ink, text: string): string {
    const plain = cleanText(text);
    return this.hasColour ? `\x1b[${codes[ink]}m${plain}\x1b[0m` : plain;
  }

  print(...lines: string[]): void {
    this.output.write(`${lines.join('\n')}\n`);
  }

  /** Asks until the answer is one of `keys`. Null if the question is withdrawn first. */
  async ask(keys: readonly number[], withdrawn?: AbortSignal): Promise<number | null> {
    for (;;) {
      this.output.write('> ');
      const line = await this.read(withdrawn);
      const key = keys.find((each) => String(each) === line);
      if (key !== undefined || line === null) return key ?? null;
      this.print(this.ink('harm', `Type one of ${keys.join(', ')} and press Enter, or q to quit.`));
    }
  }

  /** Waits for `signal` with no question open. It still ends with a `Farewell` if the player leaves. */
  async idle(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (isQuit(this.typed[0]) || (this.isClosed && this.typed.length === 0)) throw new Farewell();
      await this.change(signal);
    }
  }

  close(): void {
    this.reader.close();
  }

  private async read(withdrawn?: AbortSignal): Promise<string | null> {
    while (this.typed.length === 0 && !this.isClosed && !withdrawn?.aborted) await this.change(withdrawn);
    if (withdrawn?.aborted) return null;
    const line = this.typed.shift();
    if (line === undefined || isQuit(line)) throw new Farewell();
    return line;
  }

  private async change(signal?: AbortSignal): Promise<void> {
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      signal?.addEventListener('abort', this.wake);
    });
    signal?.removeEventListener('abort', this.wake);
  }
}

function isQuit(line: string | undefined): boolean {
  return line?.toLowerCase() === 'q';
}
