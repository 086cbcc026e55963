import { afterEach, describe, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { stored } from './stored';

const key = 'coinop:/name';

function browser(items: Map<string, string>) {
  const window = Object.assign(new EventTarget(), {
    localStorage: { getItem: (name) => items.get(name) ?? null, setItem: (name, value) => items.set(name, value) },
  });
  vi.stubGlobal('window', window);
  return window;
}

afterEach(() => void vi.unstubAllGlobals());

describe('a stored value', () => {
  it('falls back when what is kept is damaged, and keeps what is set', () => {
    const items = new Map([[key, '{"cut off']]);
    browser(items);
    const store = stored('name', z.string(), 'Ada');
    expect(store.get()).toBe('Ada');
    store.set('Zoé');
    expect(stored('name', z.string(), 'Ada').get()).toBe('Zoé');
  });

  it('follows another tab, and leaves what a newer release wrote as it is', () => {
    const items = new Map<string, string>();
    const window = browser(items);
    const store = stored('name', z.object({ known: z.int() }), { known: 0 });
    items.set(key, '{"known":1,"newer":2}');
    window.dispatchEvent(Object.assign(new Event('storage'), { key }));
    expect(store.get()).toEqual({ known: 1 });
    expect(items.get(key)).toBe('{"known":1,"newer":2}');
  });
});
