/** Where the arcade is mounted, ending in a slash. The server writes it into the page's `<base>`. */
export const baseUrl = new URL(globalThis.document?.baseURI ?? 'http://localhost/');

/** `path` has no leading slash. */
export function urlOf(path: string): string {
  return new URL(path, baseUrl).href;
}
