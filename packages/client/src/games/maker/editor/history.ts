/** Undo and redo over values that are never changed in place. */
export interface History<Value> {
  past: readonly Value[];
  present: Value;
  future: readonly Value[];
  /** Changes in a row with the same gesture, such as typing in one field or one stroke of a brush, undo as one. */
  gesture: string | null;
}

const maxSteps = 500;

export function historyOf<Value>(present: Value): History<Value> {
  return { past: [], present, future: [], gesture: null };
}

export function record<Value>(history: History<Value>, present: Value, gesture: string | null): History<Value> {
  const isSameGesture = gesture !== null && gesture === history.gesture;
  const past = isSameGesture ? history.past : [...history.past.slice(1 - maxSteps), history.present];
  return { past, present, future: [], gesture };
}

export function undo<Value>(history: History<Value>): History<Value> {
  const present = history.past.at(-1);
  if (present === undefined) return history;
  return { past: history.past.slice(0, -1), present, future: [history.present, ...history.future], gesture: null };
}

export function redo<Value>(history: History<Value>): History<Value> {
  const [present, ...future] = history.future;
  if (present === undefined) return history;
  return { past: [...history.past, history.present], present, future, gesture: null };
}
