import { rolesOf } from '@coinop/shared/games/maker/references';
import type { Action, Clause, Condition, Rule, Trigger } from '@coinop/shared/games/maker/rule-file';

/** What each type of clause is called in its menu, and its sentence, with its fields in braces. */
type Wording<Of extends Clause> = Record<Of['type'], [menu: string, sentence: string]>;

export const triggerWords: Wording<Trigger> = {
  touch: ['Two things touch', '{a} touches {b}'],
  meet: ['Two things first touch', '{a} first touches {b}'],
  press: ['A button is pressed', '{button} is pressed, for {a}'],
  hold: ['A button is held', '{button} is held, for {a}'],
  every: ['A timer repeats', '{seconds} s have passed again for {a}'],
  after: ['A timer runs out', '{seconds} s have passed for {a}'],
  appear: ['A thing appears', '{a} appears'],
  gone: ['A thing is gone', '{a} is gone'],
};

export const conditionWords: Wording<Condition> = {
  counter: ['A counter', '{counter} of {who} is {compare} {amount} {plus}'],
  number: ['How many there are', 'the number of {of} {mine} is {compare} {amount} {plus}'],
  cell: ['What is next to it', 'the cell {where} {who} {is} {of}'],
  side: ['The side touched', 'the touch {is} on the {side}'],
  moving: ['Whether it moves', '{who} {is} moving'],
  rivals: ['Whether they are rivals', 'the second {is} a rival’s'],
  chance: ['Chance', 'a {percent} % chance comes up'],
};

export const actionWords: Wording<Action> = {
  destroy: ['Destroy', 'destroy {who} {of}'],
  hurt: ['Lose a life', 'hurt {who} {of}'],
  block: ['Block', 'it is blocked'],
  bounce: ['Bounce', 'it bounces, by up to {degrees} ° off the ends'],
  push: ['Push', 'it pushes'],
  carry: ['Be carried', 'it is carried'],
  become: ['Become', 'make {who} {of} become {kind} for {seconds} s'],
  spawn: ['Spawn', 'spawn {count} {kind} at {at} heading {way} , {ahead} px ahead, {x} px right, {y} px down'],
  count: ['Change a counter', '{op} {counter} of {who} {of} : {amount} {plus}'],
  move: ['Set its motion', 'send {who} {of} {way} at speed {speed}'],
  pace: ['Change its speed', '{op} the pace of {who} {of} : {percent} %'],
  teleport: ['Teleport', 'teleport {who} {of} to {to}'],
  wrap: ['Wrap round the edge', 'it wraps round'],
  checkpoint: ['Set a checkpoint', 'it starts here from now on'],
  shield: ['Shield a player', 'shield {who} {of} for {seconds} s'],
  tile: ['Change a tile', 'change the tile {where} {of} to {tile}'],
  sound: ['Play a sound', 'play {sound}'],
  say: ['Say', 'say {text}'],
  end: ['End the level or game', '{how} {level}'],
};

/** What a screen reader calls each field. */
// biome-ignore format: a table
export const fieldLabels: Record<string, string> = {
  a: 'First thing', b: 'Second thing', button: 'Button', seconds: 'Seconds', counter: 'Counter', who: 'Who',
  compare: 'Comparison', amount: 'Number', plus: 'Counter to add', of: 'Of what', mine: 'Whose', where: 'Where',
  is: 'Is or is not', side: 'Side', percent: 'Percent', degrees: 'Degrees', kind: 'Kind', count: 'How many', at: 'Place',
  way: 'Direction', ahead: 'Pixels ahead', x: 'Pixels right', y: 'Pixels down', op: 'Change', speed: 'Speed',
  to: 'Destination', tile: 'Tile', sound: 'Sound', text: 'Text', how: 'Ending', level: 'Level',
};

// biome-ignore format: a table
const valueWords: Record<string, Record<string, string>> = {
  a: { null: 'the level' },
  to: { null: 'its start' },
  plus: { null: 'and no more' },
  is: { true: 'is', false: 'is not' },
  mine: { true: 'with this owner', false: 'in all' },
  op: { add: 'add to', subtract: 'take from' },
  side: { 'left-right': 'left or right' },
  where: { here: 'under', ahead: 'ahead of', left: 'left of', right: 'right of', up: 'above', down: 'below', touched: 'that was touched', all: 'on every' },
  way: { usual: 'its usual way', player: 'toward a player', middle: 'toward the middle', random: 'any way', diagonal: 'any diagonal' },
  how: { 'next-level': 'finish the level', 'go-to': 'go to level', win: 'win', lose: 'lose' },
};

/** The words for a field's value. `this` and `other` are called by what the rule's `when` names. */
export function wordsFor({ when }: Rule, clause: Clause, field: string, value: unknown): string {
  if (field === 'who' || field === 'at') {
    const second = 'b' in when ? when.b : 'other';
    const first = when.a ?? 'game';
    const subjects = {
      this: `the ${first}`,
      other: `the ${second === first ? 'other ' : ''}${second}`,
      new: 'the new one',
      owner: 'its owner',
      all: 'all',
      mine: 'this owner’s',
      anywhere: 'a random spot',
    };
    return subjects[value as keyof typeof subjects];
  }
  if (typeof value === 'string' && field in rolesOf(clause)) return field === 'plus' ? `plus ${value}` : value;
  const words =
    valueWords[field]?.[String(value)] ?? (field === 'text' ? `“${value}”` : String(value).replace(/(?<=\D)-/g, ' '));
  return clause.type === 'tile' && field === 'where' && value !== 'touched' && value !== 'all' ? `${words} it` : words;
}

export type Part = { words: string } | { field: string };

/** A clause's sentence, without the fields that its other choices leave unused. `isBrief` also drops those left at nothing. */
export function partsOf(clause: Clause, isBrief: boolean): Part[] {
  let sentence = { ...triggerWords, ...conditionWords, ...actionWords }[clause.type][1];
  const drop = (when: boolean, pattern: string | RegExp): void => {
    if (when) sentence = sentence.replace(pattern, '');
  };
  const value = (field: string): unknown => Reflect.get(clause, field);
  drop(!('of' in rolesOf(clause)), ' {of}');
  drop(value('how') !== 'go-to', ' {level}');
  if (isBrief) {
    drop(value('plus') === null, ' {plus}');
    drop(value('mine') === false, ' {mine}');
    drop(clause.type === 'become' && clause.seconds === 0, ' for {seconds} s');
    drop(value('degrees') === 0, /, by .*/);
    drop(value('way') === 'usual', ' heading {way}');
    drop(value('y') === 0, ', {y} px down');
    drop(value('x') === 0, ', {x} px right');
    drop(value('ahead') === 0, ' , {ahead} px ahead');
  }
  return sentence
    .split(/\{(\w+)\}/)
    .map(
      (text, index): Part =>
        index % 2 === 1 ? { field: text } : { words: isBrief ? text.replace(/^ ([,:])/, '$1') : text.trim() },
    )
    .filter((part) => 'field' in part || part.words !== '');
}
