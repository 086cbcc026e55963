import type { Action } from '../cabinet/cabinet';

/** The key codes of each action. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** The browser, the system or the arcade's menus need these. */
const reserved = /^(Escape|Tab|F\d+|(Control|Alt|Meta|OS)(Left|Right)|ContextMenu|CapsLock|Unidentified|)$/;

export function isBindable(code: string): boolean {
  return !reserved.test(code);
}

/** An action's keys with the player's own laid over them. A key that the player has placed loses its default job. */
export function keysOf(
  actions: Readonly<Record<string, Action>>,
  name: string,
  rebound: Bindings = {},
): readonly string[] {
  const isTaken = (key: string): boolean => Object.keys(actions).some((other) => rebound[other]?.includes(key));
  return rebound[name] ?? actions[name]?.keys.filter((key) => !isTaken(key)) ?? [];
}

export function bindingsOf(actions: Readonly<Record<string, Action>>, rebound: Bindings = {}): Bindings {
  return Object.fromEntries(Object.keys(actions).map((name) => [name, keysOf(actions, name, rebound)]));
}

/**
 * Puts a key in an action's `slot`, or empties the slot, and returns the player's new keys. A key has one job: an
 * action that loses its only key gets the one that was in the slot.
 */
export function rebind(
  actions: Readonly<Record<string, Action>>,
  rebound: Bindings,
  action: string,
  slot: number,
  code: string | null,
): Record<string, string[]> {
  const bindings = bindingsOf(actions, rebound);
  const keys: (string | null)[] = [...(bindings[action] ?? [])];
  const freed = keys[slot];
  keys[slot] = code;
  const others = Object.entries(rebound).map(([name, codes]) => [name, codes.filter((other) => other !== code)]);
  const robbed = Object.keys(bindings).find((name) => bindings[name]?.length === 1 && bindings[name][0] === code);
  return {
    ...Object.fromEntries(others),
    ...(robbed && freed && { [robbed]: [freed] }),
    [action]: [...new Set(keys)].filter((key) => key != null),
  };
}

const padActions = new WeakMap<object, Record<string, Action>>();

/** The actions with their gamepad buttons in place of their keys, since both are bound alike. Painters ask at each frame. */
export function onGamepad(actions: Readonly<Record<string, Action>>): Readonly<Record<string, Action>> {
  const known = padActions.get(actions);
  if (known) return known;
  const bindable = Object.entries(actions).filter(([, { isKeyOnly }]) => !isKeyOnly);
  const bound = Object.fromEntries(bindable.map(([name, { label, pad = [] }]) => [name, { label, keys: pad }]));
  padActions.set(actions, bound);
  return bound;
}

export function actionsOf(bindings: Bindings, code: string): string[] {
  return Object.keys(bindings).filter((action) => bindings[action]?.includes(code));
}
