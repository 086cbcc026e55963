/** Rows are parted by spaces. A row of eight is the left half of a symmetrical one. */
export function art(text: string): string[] {
  return text
    .trim()
    .split(/\s+/)
    .map((row) => (row.length === 8 ? row + [...row].reverse().join('') : row));
}
