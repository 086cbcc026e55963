import { en, inContext } from '@coinop/shared/i18n/translate';

/** A player's colour, by seat: in the lobby, on their controller and in the games. */
export const seatColours = [
  '#8fb8ff',
  '#ffc53d',
  '#58f07e',
  '#ff7ac0',
  '#ff8a33',
  '#b495ff',
  '#ffffff',
  '#ff5c5c',
  '#3de1ff',
] as const;

export function colourOfSeat(seat: number): string {
  return seatColours[seat % seatColours.length] ?? seatColours[0];
}

/** By number, in a contest between teams. In some languages two names begin alike, so an initial is a message too. */
export const teams = [
  { name: en('Red'), initial: () => inContext('team', 'R'), colour: '#ff6b78' },
  { name: en('Blue'), initial: () => inContext('team', 'B'), colour: '#6fa0ff' },
  { name: en('Green'), initial: () => inContext('team', 'G'), colour: '#58f07e' },
  { name: en('Yellow'), initial: () => inContext('team', 'Y'), colour: '#ffd93d' },
];
