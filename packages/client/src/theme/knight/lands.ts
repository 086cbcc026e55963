import type { PlaceId } from '@coinop/shared/games/knight/places';
import type { Sprite } from '../assets';
import { halves } from '../drawing';

export const inks = {
  text: '#fff',
  dim: '#b2b2d0',
  night: '#0e0e1a',
  plate: 'rgb(10 8 22 / 78%)',
  track: '#34345a',
  hp: '#58f07e',
  harm: '#ff6b6b',
  mana: '#3de1ff',
  prize: '#ffd93d',
  spell: '#b495ff',
  fire: '#ffa041',
  shadow: 'rgb(0 0 0 / 35%)',
  sea: '#142447',
  wave: '#27427a',
  road: '#c9a66b',
};

const colours = {
  g: '#3f9a55',
  G: '#256341',
  n: '#8a5a34',
  N: '#54351f',
  r: '#c2483f',
  w: '#e9e2d0',
  y: '#ffd93d',
  k: '#9a9ab8',
  K: '#5b5b80',
  x: '#161225',
  c: '#5fd7e8',
  C: '#2d7fa8',
};

function landmark(text: string): Sprite {
  return halves(colours, text.trim().split(/\s+/).join('\n'), true)[0] ?? { rows: [], colours };
}

export interface Land {
  /** From the top of the sky to the horizon. */
  sky: [string, string];
  hills: string;
  ground: string;
  speck: string;
  landmark: Sprite;
  /** Where it lies on the map, in hundredths of its width and height. */
  spot: [number, number];
}

function land(palette: string, spot: Land['spot'], half: string): Land {
  const [top = '', low = '', hills = '', ground = '', speck = ''] = palette.split(' ');
  return { sky: [top, low], hills, ground, speck, landmark: landmark(half), spot };
}

export const lands: Record<PlaceId | 'castle' | 'dawn', Land> = {
  village: land(
    '#1d1b4b #c8607a #43306b #33503c #4a7350',
    [33, 17],
    '......r .....rr ....rrr ...rrrr ..rrrrr .rrrrrr ..wwwww ..wyyww ..wyywN ..wwwwN ..KKKKN',
  ),
  forest: land(
    '#08202c #2c7062 #123d3c #24422c #39633c',
    [12, 42],
    '......g .....gg ....Ggg .....Gg ...Gggg ..GGGgg ....Ggg ..Ggggg .GGGGGG ......N .....NN',
  ),
  fields: land(
    '#33245c #e8935a #6b4460 #5c4a26 #86702f',
    [33, 52],
    '....... .....gg ...gggr ..ggrgg ..Ggggg .GrggGg .GGggrg ..GGGGG ......N ......N ....NNN',
  ),
  marsh: land(
    '#111c26 #55705a #263a38 #223634 #35605a',
    [33, 85],
    '......n ......n ...n..n ...n..g ...n..g n..g..g n..g..g g..Gg.g .G..G.G CCCGCCG .CCCcCC',
  ),
  peaks: land(
    '#152a5c #7fa8d8 #46609c #4a5578 #8e9cc4',
    [67, 17],
    '......w .....ww .....ww ....wwk ....kwk ...kkkk ...Kkkk ..KKkkK .KKkkKK .KkkKKK KKKKKKK',
  ),
  ruins: land(
    '#2a1840 #b8705a #5a3550 #54443c #7a6654',
    [88, 42],
    '.kkkk.. .wwwwww ..KKKKK ..wk... ..wk... ..wk... ..gk... ..wg... ..wk... .wwkk.g KKKKKKK',
  ),
  caves: land(
    '#0a0a1e #2c2c66 #191940 #2a2848 #44427a',
    [67, 52],
    '......c ......c .....cc .c...cC .cc..cC .cC..cC ..cC.cC ..cCccC ...CcCC .KKKCKK KKKKKKK',
  ),
  graves: land(
    '#120c24 #5a3f7c #2a1c48 #2c2c3c #484860',
    [67, 85],
    '....... .....kk ....kkk ...kkkx ...kkxx ...kkkx ...kkkx ...kkkk ...Kkkk ..GKKKK GGGGGGG',
  ),
  castle: land(
    '#1a0612 #a02c28 #3c0f22 #32222e #5c3038',
    [50, 40],
    '.......r ......rr .....rrr .....KKK .r...Kky rrr..Kkk KkK..Kkk KyK.KKKK KkKKkkkk KkKkkkkx KkKkkkxx KkKkkkxx KKKKKKxx',
  ),
  dawn: land(
    '#3f86e0 #ffe0a0 #5fa878 #4a9a4c #8fe05a',
    [0, 0],
    '.....gg ...gggg ..ggwgg .gggggy .gyggwg .Gggggg ..GGggG ....GGN ......N ......N .....NN',
  ),
};

export const island = { grass: '#2c4a3a', tuft: '#365c44', shore: '#6b6448', curse: '#3a2440' };
