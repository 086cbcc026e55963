/** As long as a name may be, with and without a place to break. */
export const longNames = [
  'Maximiliana Wolkenstein',
  'Wolfeschlegelsteinhausen',
  'Bartholomew Cunningham 3',
  'Александра Константинова',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'Jo',
  'Guadalupe de los Santos',
  'Chukwuemeka Okonkwo',
  'Siobhán Ní Mhurchú',
];

export const chatLine = 'Maximiliana, Bartholomew, Guadalupe? Chukwuemeka Okonkwo, Jo!';

/** The other names that tests and their machines bring. */
export const otherNames = [
  'Host',
  'Helper',
  'Sam',
  'Anneliese',
  'Kwabena O.',
  'Featherstonehaughington',
  'Wi-Fi',
  'enp0s31f6',
];
