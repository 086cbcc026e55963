import type { MissileKind, ShipType, ShotKind, Ware } from '@coinop/shared/games/invaders/tuning';
import type { Sprite } from '../assets';
import { type Colours, halves, shades, sheet } from '../drawing';
import { seatColours } from '../seats';

/** By seat. */
export const liveries: Colours[] = [
  shades('#fff', seatColours[0], '#4560c9', '#ffd93d'),
  shades('#fff6c9', seatColours[1], '#c46a1b', '#3de1ff'),
  shades('#e0ffe0', seatColours[2], '#1d9458', '#ff6bb3'),
  shades('#ffe0f0', seatColours[3], '#a8368c', '#b8f4ff'),
];

const steel = shades('#fff', '#8fb8ff', '#4560c9', '#ffd93d');

export const ships: Record<ShipType, Sprite[]> = {
  standard: halves(
    steel,
    `......+
     ......+
     .....+#
     +....#a
     +..++#a
     #++####
     ####-##
     -.--.--`,
    true,
  ),
  quick: halves(
    steel,
    `......+
     ......+
     .....+a
     .....#a
     ....+##
     ..++###
     ++##-##
     #-...-.`,
    true,
  ),
  rocket: halves(
    steel,
    `.a.....
     +++...+
     +#-..+#
     +#-.+#a
     +#+++#a
     +######
     ###-###
     -.-.---`,
    true,
  ),
};

export const wreck = sheet(
  shades('#8a8aa8', '#55557a', '#34345a', '#ffa041'),
  `......+......
   ..+..a#-..+..
   .+#-.##a-+#-.
   +##-####-###-`,
);

const fire = shades('#fff6c9', '#ffa041', '#e0412c');
export const exhaust = sheet(
  fire,
  `+#+ #+#
   .-. .#.
   ... .-.`,
);

/** Drawn in the seat's livery. */
export const shots: Record<ShotKind, Sprite[]> = {
  bolt: sheet(steel, 'o\no\n+\n+\n#\n#\n-'),
  lance: sheet(
    steel,
    `..o.. ..o..
     .+o+. .+o+.
     #+o+# #ooo#
     #+o+# #+o+#
     .#o#. -#o#-
     -#+#- .#+#.
     ..+.. .-+-.
     .-#-. ..#..
     ..#.. ..#..
     ..-.. ..-..`,
  ),
  rocket: sheet(
    steel,
    `.o. .o.
     +o+ +o+
     .#. .#.
     .#. .#.
     #-# #-#
     .a. .o.
     ... .a.`,
  ),
  warhead: sheet(
    steel,
    `..o.. ..o..
     .+o+. .+o+.
     .+a+. .+a+.
     .###. .###.
     .###. .###.
     ##-## ##-##
     #.o.# #aoa#
     ..a.. .aaa.
     ..... ..a..`,
  ),
};

export const missiles: Record<MissileKind, Sprite[]> = {
  dart: sheet(
    shades('#fff', '#ff8a70', '#e0412c'),
    `-.- .-.
     .#. #.#
     #.# .#.
     .#. .#.
     #+# #+#
     .o. .o.`,
  ),
  bomb: halves(fire, `-.- .-.\n.-# .-#\n.## .##\n##+ #++\n##+ #+o\n.## .##`, true),
  needle: halves(shades('#e9dcff', '#c9a8ff', '#5f43c4'), '.-\n.-\n.#\n.#\n.#\n.+\n-+\n#o\n#o\n.o', true),
  orb: halves(shades('#ffe0f0', '#ff5fae', '#b32a86'), '.-# ..#\n-#+ .#+\n#+o #+o\n-#+ .#+\n.-# ..#', true),
};

const icon = (light: string, body: string, text: string): Sprite[] => halves(shades(light, body, body), text, true);

export const wareIcons: Record<Ware, Sprite[]> = {
  thrusters: icon('#fff', '#ffa041', '.+++.\n.+++.\n++++.\n.....\n.###.\n.###.\n..#..\n..#..\n.....'),
  capacitor: sheet(
    shades('#fff', '#ffd93d', '#ffd93d'),
    '....+##..\n...+##...\n..+##....\n.+######.\n.######..\n....##...\n...##....\n..##.....\n..#......',
  ),
  autoloader: icon('#fff', '#3de1ff', '....+\n...++\n..+..\n....#\n...##\n..#..\n....#\n...##\n..#..'),
  plating: icon('#fff', '#aab6cc', '+++++\n+####\n+#x##\n+####\n+####\n.+#x#\n.+###\n..+##\n....+'),
  deflector: icon('#fff', '#3de1ff', '...##\n.##..\n.#...\n#...+\n#...+\n#..++\n#.+++\n.....\n.....'),
  flak: icon('#fff', '#ff6b6b', '....#\n.#..#\n..#..\n...++\n##.++\n...++\n..#..\n.#..#\n....#'),
  piercer: icon('#fff', '#b495ff', '....+\n...++\n..+++\n....+\n###.+\n###.+\n....+\n....+\n....+'),
  twin: icon('#fff', '#ff6bb3', '..+..\n.+++.\n..+..\n..+..\n..#..\n..#..\n..#..\n.....\n..#..'),
  repair: icon('#fff', '#58f07e', '...++\n...##\n...##\n+++##\n#####\n#####\n...##\n...##\n...##'),
};

/** 0 to 9, three pixels by five, for pop-ups and the markers under ships. */
export const digits = sheet(
  { '#': '#fff' },
  `### .#. ### ### #.# ### ### ### ### ###
   #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
   #.# .#. ### .## ### ### ### ..# ### ###
   #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
   ### ### ### ### ..# ### ### .#. ### ###`,
);
