import type * as z from 'zod';
import { baseUrl } from '../net/address';
import { Store } from './store';

/**
 * A store that the browser keeps, for all tabs or for this one. Where storage is denied or full, or holds something
 * that the schema does not know, the value simply lasts as long as the page.
 */
export function stored<Value>(
  name: string,
  schema: z.ZodType<Value>,
  fallback: Value,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Store<Value> {
  // Two arcades may share an origin.
  const key = `coinop:${baseUrl.pathname}${name}`;
  const read = (): Value => {
    try {
      return schema.parse(JSON.parse(window[area].getItem(key) ?? ''));
    } catch {
      return fallback;
    }
  };
  const store = new Store(read());
  /** What another tab wrote is not written back, or tabs of two releases would correct each other for ever. */
  let heard: Value | undefined;
  store.subscribe(() => {
    if (store.get() === heard) return;
    heard = undefined;
    try {
      window[area].setItem(key, JSON.stringify(store.get()));
    } catch {
      // It is still in memory.
    }
  });
  globalThis.window?.addEventListener('storage', (event) => {
    if (event.key !== key) return;
    heard = read();
    store.set(heard);
  });
  return store;
}
