import { expect, it } from 'vitest';
import { chooseRoom } from './channel';

it('the channel takes the busiest running match, and moves on from the room that it has just shown', () => {
  const rooms = [
    { watch: 'lobby', playing: false, players: ['a', 'b'], viewers: 50 },
    { watch: 'quiet', playing: true, players: ['c'], viewers: 0 },
    { watch: 'busy', playing: true, players: ['d', 'e'], viewers: 3 },
  ];
  expect(chooseRoom(rooms, null)?.watch).toBe('busy');
  expect(chooseRoom(rooms, 'busy')?.watch).toBe('quiet');
  expect(chooseRoom(rooms.slice(2), 'busy')?.watch).toBe('busy');
  expect(chooseRoom(rooms.slice(0, 1), null)).toBeUndefined();
});
