import type { Pack } from './schemas';
import type { AlienKind } from './tuning';

/** Five rows of one kind each. A capital letter is in armour. */
export type Formation = readonly string[];

const letters: Record<string, AlienKind> = { o: 'grunt', s: 'soldier', g: 'gunner', t: 'tank', d: 'diver' };

function drawn(text: string): Formation {
  return text.trim().split(/\s+/);
}

export const block = drawn(`
  ggggggggggg
  sssssssssss
  sssssssssss
  ooooooooooo
  ooooooooooo`);

/** Onslaught goes through these in turn, and round again. The bosses come with the empty ones. */
export const onslaughtFormations = [
  `..ggggggg..
   .sssssssss.
   ooooooooooo
   ooooooooooo
   ...........`,
  `.d.d.d.d.d.
   ggggggggggg
   .sssssssss.
   ..ooooooo..
   ...ooooo...`,
  `gggg...gggg
   ssss...ssss
   ssss...ssss
   oooo...oooo
   TTTT...TTTT`,
  `ddd.ddd.ddd
   ggg.ggg.ggg
   sss.sss.sss
   TTT.TTT.TTT
   .o...o...o.`,
  '',
  `....ggg....
   ..ddddddd..
   sssssssssss
   ..TTTTTTT..
   ....ooo....`,
  `g.g.g.g.g.g
   .ddddddddd.
   sssssssssss
   .T.T.T.T.T.
   ooooooooooo`,
  `ggggggggggg
   dd.......dd
   ss.sssss.ss
   TT.......TT
   ooooooooooo`,
  `ddddddddddd
   ggggggggggg
   sssssssssss
   TTTTTTTTTTT
   o.o.o.o.o.o`,
  '',
].map(drawn);

/** The other choice of wave: nothing but divers, which are worth about as much as the pack would be. */
export const raidFormations = [
  `..ddddddd..
   .d.d.d.d.d.
   ..d.d.d.d..
   ...........
   ...........`,
  `ddddddddddd
   .ddd.d.ddd.
   ..d.d.d.d..
   ...........
   ...........`,
].map(drawn);

function maskOf(line: string, pattern: RegExp): number {
  return [...line].reduce((mask, letter, column) => (pattern.test(letter) ? mask | (1 << column) : mask), 0);
}

export function ranksOf(formation: Formation): Pick<Pack, 'rows' | 'armour' | 'kinds'> {
  return {
    rows: formation.map((line) => maskOf(line, /[a-z]/i)),
    armour: formation.map((line) => maskOf(line, /[A-Z]/)),
    kinds: formation.map((line) => letters[line.replaceAll('.', '').charAt(0).toLowerCase()] ?? 'grunt'),
  };
}
