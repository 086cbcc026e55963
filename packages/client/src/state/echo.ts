import { useEffect, useState } from 'react';

const patienceMs = 1500;

/** The server's value, except that a change shows at once. One that the server does not echo in time is undone. */
export function useEcho<Value>(confirmed: Value, send: (value: Value) => void): [Value, (value: Value) => void] {
  const [pending, setPending] = useState<{ value: Value } | null>(null);
  if (pending && JSON.stringify(pending.value) === JSON.stringify(confirmed)) setPending(null);
  useEffect(() => {
    const timer = pending && setTimeout(() => setPending(null), patienceMs);
    return () => clearTimeout(timer ?? undefined);
  }, [pending]);
  const change = (value: Value): void => {
    setPending({ value });
    send(value);
  };
  return [pending ? pending.value : confirmed, change];
}
