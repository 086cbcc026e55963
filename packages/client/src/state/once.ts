const loads = new Map<string, Promise<unknown>>();

/** Loads what never changes once for the page. A failure is not kept. */
export function once<Value>(key: string, load: () => Promise<Value>): Promise<Value> {
  const known = loads.get(key);
  if (known) return known as Promise<Value>;
  const loading = load();
  loads.set(key, loading);
  loading.catch(() => loads.delete(key));
  return loading;
}
