import { navigate } from 'wouter/use-browser-location';

/** Where the arcade is mounted, ending in a slash. The server writes it into the page's `<base>`. */
export const baseUrl = new URL(globalThis.document?.baseURI ?? 'http://localhost/');
/** The same as a path with no slash at the end, and so empty at the root. */
export const basePath = baseUrl.pathname.replace(/\/$/, '');

/** The full address of a path within the arcade, such as `/api/v1/games`. */
export function urlOf(path: string, base: URL | string = baseUrl): string {
  return new URL(`.${path}`, base).href;
}

/** For a link's `href`: leads to a path within the arcade, even from a game's nested pages. */
export function arcadeHref(path: string): string {
  return `~${basePath}${path}`;
}

export function goTo(path: string, options?: { replace?: boolean; state?: unknown }): void {
  navigate(basePath + path, options);
}
