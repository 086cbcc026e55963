export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

/** Such as 2:05, or 1:02:05 past the hour. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number): string => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

export function formatRecord(record: number, unit: string): string {
  if (unit !== 'ms') return `${formatNumber(record)} ${unit}`.trim();
  return `${formatClock(record)}.${String(record % 1000).padStart(3, '0')}`;
}

export function formatDate(atMs: number): string {
  return new Date(atMs).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });
}

export function formatMoment(atMs: number): string {
  return `${formatDate(atMs)}, ${new Date(atMs).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
}

export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
