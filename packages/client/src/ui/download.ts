/** Hands the browser a file to save. */
export function download(data: string | Blob, name: string, type?: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
