import type { Sprite } from './assets';

/** `#` takes the colour of the text around it, and `+` a faint shade. */
function icon(picture: string): Sprite {
  return { rows: picture.trim().split(/\s+/), colours: { '#': 'currentColor', '+': 'var(--line)' } };
}

export const icons = {
  play: icon('.##..... .####... .#####.. .####### .####### .#####.. .####... .##.....'),
  pause: icon('.##..##. .##..##. .##..##. .##..##. .##..##. .##..##. .##..##. .##..##.'),
  stepBack: icon('##....## ##..#### ##.##### ######## ######## ##.##### ##..#### ##....##'),
  stepOn: icon('##....## ####..## #####.## ######## ######## #####.## ####..## ##....##'),
  menu: icon('######## ######## ........ ######## ######## ........ ######## ########'),
  close: icon('##....## ###..### .######. ..####.. ..####.. .######. ###..### ##....##'),
  tick: icon('........ ......## .....### ##..###. ######.. .####... ..##.... ........'),
  sound: icon('...#...#. ..##....# ####.#..# ####..#.# ####..#.# ####.#..# ..##....# ...#...#.'),
  muted: icon('...#..... ..##..... ####.#..# ####..##. ####..##. ####.#..# ..##..... ...#.....'),
  chat: icon('.#######. ######### ##.#.#.## ######### .#######. ..###.... ..##..... ..#......'),
  eye: icon('......... ..#####.. .#.....#. #..###..# #..###..# .#.....#. ..#####.. .........'),
  crown: icon('......... #...#...# ##.###.## ######### ######### .#######. ......... .#######.'),
  lock: icon('..####.. .#....#. .#....#. ######## ###..### ###..### ######## ########'),
  dice: icon('.#######. ######### ##.###.## ######### ####.#### ######### ##.###.## ######### .#######.'),
  more: icon('........ ........ ........ ##.##.## ##.##.## ........ ........ ........'),
  sliders: icon('.##..... ######## .##..... .....##. ######## .....##. ..##.... ######## ..##....'),
  good: icon('......## ......## ...##.## ...##.## ##.##.## ##.##.## ##.##.## ##.##.##'),
  fair: icon('......++ ......++ ...##.++ ...##.++ ##.##.++ ##.##.++ ##.##.++ ##.##.++'),
  poor: icon('......++ ......++ ...++.++ ...++.++ ##.++.++ ##.++.++ ##.++.++ ##.++.++'),
  away: icon('#.#...++ .#....++ #.#++.++ ...++.++ ++.++.++ ++.++.++ ++.++.++ ++.++.++'),
} satisfies Record<string, Sprite>;

export const coin: Sprite = {
  rows: [
    '....yyyy....',
    '..yywwyyyy..',
    '.ywyyyyyyyo.',
    '.wyykkkkyyo.',
    'ywykkyyyyyyo',
    'yyykkyyyyyyo',
    'yyykkyyyyyyo',
    'yyykkyyyyyyo',
    '.yyykkkkyyo.',
    '.yyyyyyyyoo.',
    '..ooyyyooo..',
    '....oooo....',
  ],
  colours: { y: 'var(--yellow)', o: 'var(--orange)', w: 'var(--ink)', k: 'var(--ground)' },
};

/** The stick and buttons on a cabinet's deck. */
export const deck: Sprite = {
  rows: [
    '..aaa.......................',
    '.awaaa......................',
    '.aaaaa......................',
    '..aaa.......................',
    '...g........................',
    '...g........www...aaa...aaa.',
    '.ddddd.....wwwww.aaaaa.aaaaa',
    'ddddddd....ddddd.ddddd.ddddd',
  ],
  colours: { a: 'var(--accent)', w: 'var(--ink)', g: 'var(--dim)', d: 'var(--ground)' },
};

/** The cabinets take these in turn, and a game keeps its colour in the room. */
export const cabinetColours = ['var(--green)', 'var(--cyan)', 'var(--orange)', 'var(--pink)', 'var(--violet)'];
