import { describe, expect, it } from 'vitest';
import { actionsOf, bindingsOf, isBindable, rebind } from './bindings';

const actions = { left: { label: 'Left', keys: ['KeyA', 'ArrowLeft'] }, fire: { label: 'Fire', keys: ['Space'] } };

describe('rebinding', () => {
  it('replaces one key and keeps the rest', () => {
    const rebound = rebind(actions, {}, 'left', 0, 'KeyJ');
    expect(bindingsOf(actions, rebound)).toEqual({ left: ['KeyJ', 'ArrowLeft'], fire: ['Space'] });
  });

  it('takes a key away from its other job, whether default or chosen', () => {
    const once = rebind(actions, {}, 'fire', 1, 'KeyA');
    expect(bindingsOf(actions, once)).toEqual({ left: ['ArrowLeft'], fire: ['Space', 'KeyA'] });
    expect(actionsOf(bindingsOf(actions, rebind(actions, once, 'left', 1, 'KeyA')), 'KeyA')).toEqual(['left']);
  });

  it('swaps with an action that would be left with no key', () => {
    const rebound = rebind(actions, {}, 'left', 0, 'Space');
    expect(bindingsOf(actions, rebound)).toEqual({ left: ['Space', 'ArrowLeft'], fire: ['KeyA'] });
  });

  it('clears a key, and never lists one twice', () => {
    expect(rebind(actions, {}, 'left', 0, null).left).toEqual(['ArrowLeft']);
    expect(rebind(actions, {}, 'left', 0, 'ArrowLeft').left).toEqual(['ArrowLeft']);
  });

  it('ignores keys that were saved for an action that is gone', () => {
    expect(bindingsOf(actions, { jump: ['Space'] }).fire).toEqual(['Space']);
  });

  it('leaves the browser and the menus their keys', () => {
    const codes = ['Escape', 'Tab', 'F5', 'ControlLeft', 'MetaRight', '', 'KeyF', 'ShiftLeft'];
    expect(codes.filter(isBindable)).toEqual(['KeyF', 'ShiftLeft']);
  });
});
