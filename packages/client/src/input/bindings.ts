import type { Action } from '../games/cabinet';

/** The key codes of each action. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** The browser, the system or the arcade's menus need these. */
const reserved = /^(Escape|Tab|F\d+|(Control|Alt|Meta|OS)(Left|Right)|ContextMenu|CapsLock|Unidentified|)$/;

export function isBindable(code: string): boolean {
  return !reserved.test(code);
}

/** A game's keys with the player's own laid over them. A key that the player has placed loses its default job. */
export function bindingsOf(actions: Readonly<Record<string, Action>>, rebound: Bindings = {}): Bindings {
  const taken = new Set(Object.keys(actions).flatMap((name) => rebound[name] ?? []));
  return Object.fromEntries(
    Object.entries(actions).map(([name, { keys }]) => [name, rebound[name] ?? keys.filter((key) => !taken.has(key))]),
  );
}

/** Puts a key in an action's `slot`, or empties the slot, and returns the player's new keys. A key has one job. */
export function rebind(
  actions: Readonly<Record<string, Action>>,
  rebound: Bindings,
  action: string,
  slot: number,
  code: string | null,
): Record<string, string[]> {
  const keys: (string | null)[] = [...(bindingsOf(actions, rebound)[action] ?? [])];
  keys[slot] = code;
  const others = Object.entries(rebound).map(([name, codes]) => [name, codes.filter((other) => other !== code)]);
  return { ...Object.fromEntries(others), [action]: [...new Set(keys)].filter((key) => key != null) };
}

export function actionsOf(bindings: Bindings, code: string): string[] {
  return Object.keys(bindings).filter((action) => bindings[action]?.includes(code));
}
