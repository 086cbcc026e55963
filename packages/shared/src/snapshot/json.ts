import { type PublicPart, type SeatPart, snapshotOf } from './frames';

/** A `snapshot` message. The public view is handed in as JSON, since it is most of it and the same for everyone. */
export function snapshotJson(
  shared: PublicPart,
  viewJson: string,
  own: SeatPart | null,
  events: unknown[],
  member?: string,
): string {
  const { view, ...rest } = snapshotOf(shared, own, events);
  const head = JSON.stringify({ type: 'snapshot', member, ...rest }).slice(0, -1);
  return `${head},"view":{"public":${viewJson},"own":${JSON.stringify(view.own)}}}`;
}
