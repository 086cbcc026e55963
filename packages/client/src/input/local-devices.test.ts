import { describe, expect, it } from 'vitest';
import { listings } from '../games/registry';
import { loadCabinet } from '../screens/cabinets';
import { bindingsOfHalf, claimOf, wiringOf } from './local-devices';

const [xbox, sony, spare] = ['pad 0 Xbox', 'pad 1 Sony', 'pad 2 Sony'];

describe('a device that is pressed', () => {
  it("is first the page's own member's, and then a new player's", () => {
    expect(claimOf(xbox, { own: null, guests: [] }, [xbox]).is).toBe('own');
    expect(claimOf(sony, { own: xbox, guests: [] }, [xbox, sony]).is).toBe('new');
    expect(claimOf('right', { own: null, guests: [] }, []).is).toBe('new');
    expect(claimOf(xbox, { guests: [] }, [xbox]).is).toBe('new');
  });

  it('takes the seat of a pad that has gone, of its own model first', () => {
    const holders = { own: xbox, guests: [sony] };
    expect(claimOf(spare, holders, [spare])).toEqual({ is: 'replacement', of: sony });
    expect(claimOf(spare, holders, [sony, spare])).toEqual({ is: 'replacement', of: xbox });
    expect(claimOf('left', holders, []).is).toBe('new');
  });
});

describe('the keyboard', () => {
  it('is whole for one player, and halved for two', () => {
    const keyboards = (own, guest) =>
      [wiringOf(own, true, { own, guests: [guest] }), wiringOf(guest, false, { own, guests: [guest] })].map(
        ({ keyboard }) => keyboard,
      );
    expect(keyboards(xbox, sony)).toEqual(['whole', null]);
    expect(keyboards(xbox, 'right')).toEqual([null, 'whole']);
    expect(keyboards('left', 'right')).toEqual(['left', 'right']);
  });

  it.each(listings.map(({ id }) => id))(
    'gives each half all that a gamepad can do in %s, with no key shared',
    async (id) => {
      const { actions } = await loadCabinet(id);
      const [left, right] = ['left', 'right'].map((half) => bindingsOfHalf(actions, half));
      for (const [name, { pad }] of Object.entries(actions))
        expect([left[name].length > 0, right[name].length > 0], name).toEqual([Boolean(pad), Boolean(pad)]);
      const leftKeys = Object.values(left).flat();
      expect(
        Object.values(right)
          .flat()
          .filter((key) => leftKeys.includes(key)),
      ).toEqual([]);
    },
  );
});
