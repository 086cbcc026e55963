import { en } from '../../i18n/translate';

/** A ring of places around the Castle, which can be reached from any of them. `roads` are indexes into this list. */
export const places = [
  { id: 'village', title: en('Brewbury'), roads: [1, 2, 4] },
  { id: 'forest', title: en('Thornwood'), roads: [0, 2, 3] },
  { id: 'fields', title: en('Bean Fields'), roads: [0, 1, 3] },
  { id: 'marsh', title: en('Null Marsh'), roads: [1, 2, 7] },
  { id: 'peaks', title: en('Heap Peaks'), roads: [0, 5, 6] },
  { id: 'ruins', title: en('Old Stacks'), roads: [4, 6, 7] },
  { id: 'caves', title: en('Echo Caves'), roads: [4, 5, 7] },
  { id: 'graves', title: en('Finally Rest'), roads: [3, 5, 6] },
] as const;

export type PlaceId = (typeof places)[number]['id'];
