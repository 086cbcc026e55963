import type { Board } from '@coinop/shared/protocol/routes';

export type Period = 'all' | 'today';

export function boardQuery(
  { game, mode, players, rulesVersion, content }: Partial<Board>,
  period?: Period,
): URLSearchParams {
  const fields = Object.entries({ game, mode, players, rulesVersion, content: content?.hash, period });
  return new URLSearchParams(fields.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])));
}

/** A leaderboard's page. What is left out takes its default. */
export function boardPath(board: Partial<Board>, period?: Period): string {
  return `/leaderboards?${boardQuery(board, period)}`;
}
