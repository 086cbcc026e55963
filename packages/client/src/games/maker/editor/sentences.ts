import { writeNumber } from '@coinop/shared/games/maker/fields';
import { shownName } from '@coinop/shared/games/maker/names';
import { rolesOf } from '@coinop/shared/games/maker/references';
import type { Action, Clause, Condition, Rule, Trigger } from '@coinop/shared/games/maker/rule-file';
import { en, inContext, t } from '@coinop/shared/i18n/translate';

/**
 * What each type of clause is called in its menu, and its sentence, with its fields in braces. A part in square brackets
 * is left out when its field is.
 */
type Wording<Of extends Clause> = Record<Of['type'], [menu: string, sentence: string]>;

export const triggerWords: Wording<Trigger> = {
  touch: [en('Two things touch'), en('{a} touches {b}')],
  meet: [en('Two things first touch'), en('{a} first touches {b}')],
  press: [en('A button is pressed'), en('{button} is pressed, for {a}')],
  hold: [en('A button is held'), en('{button} is held, for {a}')],
  every: [en('A timer repeats'), en('{seconds} s have passed again for {a}')],
  after: [en('A timer runs out'), en('{seconds} s have passed for {a}')],
  appear: [en('A thing appears'), en('{a} appears')],
  gone: [en('A thing is gone'), en('{a} is gone')],
};

export const conditionWords: Wording<Condition> = {
  counter: [en('A counter'), en('{counter} of {who} is {compare} {amount}[ {plus}]')],
  number: [en('How many there are'), en('the number of {of}[ {mine}] is {compare} {amount}[ {plus}]')],
  cell: [en('What is next to it'), en('the cell {where} {who} {is} {of}')],
  side: [en('The side touched'), en('the touch {is} on the {side}')],
  moving: [en('Whether it moves'), en('{who} {is} moving')],
  rivals: [en('Whether they are rivals'), en('the second {is} a rival’s')],
  chance: [en('Chance'), en('a {percent} % chance comes up')],
};

export const actionWords: Wording<Action> = {
  destroy: [en('Destroy'), en('destroy {who}[ {of}]')],
  hurt: [en('Lose a life'), en('hurt {who}[ {of}]')],
  block: [en('Block'), en('it is blocked')],
  bounce: [en('Bounce'), en('it bounces[, by up to {degrees} ° off the ends]')],
  push: [en('Push'), en('it pushes')],
  carry: [en('Be carried'), en('it is carried')],
  become: [en('Become'), en('make {who}[ {of}] become {kind}[ for {seconds} s]')],
  spawn: [
    en('Spawn'),
    en('spawn {count} {kind} at {at}[ heading {way}][, {ahead} px ahead][, {x} px right][, {y} px down]'),
  ],
  count: [en('Change a counter'), en('{op} {counter} of {who}[ {of}]: {amount}[ {plus}]')],
  move: [en('Set its motion'), en('send {who}[ {of}] {way} at speed {speed}')],
  pace: [en('Change its speed'), en('{op} the pace of {who}[ {of}]: {percent} %')],
  teleport: [en('Teleport'), en('teleport {who}[ {of}] to {to}')],
  wrap: [en('Wrap round the edge'), en('it wraps round')],
  checkpoint: [en('Set a checkpoint'), en('it starts here from now on')],
  shield: [en('Shield a player'), en('shield {who}[ {of}] for {seconds} s')],
  tile: [en('Change a tile'), en('change the tile {where}[ {of}] to {tile}')],
  sound: [en('Play a sound'), en('play {sound}')],
  say: [en('Say'), en('say {text}')],
  end: [en('End the level or game'), en('{how}[ {level}]')],
};

/** What a screen reader calls each field. */
// biome-ignore format: a table
export const fieldLabels: Record<string, string> = {
  a: en('First thing'), b: en('Second thing'), button: en('Button'), seconds: en('Seconds'), counter: en('Counter'), who: en('Who'),
  compare: en('Comparison'), amount: en('Number'), plus: en('Counter to add'), of: en('Of what'), mine: en('Whose'), where: en('Where'),
  is: en('Is or is not'), side: en('Side'), percent: en('Percent'), degrees: en('Degrees'), kind: en('Kind'), count: en('How many'), at: en('Place'),
  way: en('Direction'), ahead: en('Pixels ahead'), x: en('Pixels right'), y: en('Pixels down'), op: en('Change'), speed: en('Speed'),
  to: en('Destination'), tile: en('Tile'), sound: en('Sound'), text: en('Text'), how: en('Ending'), level: en('Level'),
};

// biome-ignore format: a table
const compass = {
  left: en('left'), right: en('right'), up: en('up'), down: en('down'), 'up-left': en('up left'),
  'up-right': en('up right'), 'down-left': en('down left'), 'down-right': en('down right'),
};

/** By field, or by a clause's type and field where that clause has words of its own. */
// biome-ignore format: a table
const valueWords: Record<string, Record<string, string>> = {
  a: { null: en('the level') },
  to: { null: en('its start') },
  plus: { null: en('and no more') },
  is: { true: en('is'), false: en('is not') },
  mine: { true: en('with this owner'), false: en('in all') },
  button: { ...compass, fire: en('fire') },
  compare: { 'at-least': en('at least'), 'at-most': en('at most'), exactly: en('exactly'), not: en('not') },
  op: { add: en('add to'), subtract: en('take from'), set: en('set') },
  side: { ...compass, top: en('top'), bottom: en('bottom'), 'left-right': en('left or right') },
  where: {
    here: en('under'), ahead: en('ahead of'), behind: en('behind'), left: en('left of'), right: en('right of'),
    up: en('above'), down: en('below'), 'up-left': en('above and left of'), 'up-right': en('above and right of'),
    'down-left': en('below and left of'), 'down-right': en('below and right of'),
  },
  'tile where': {
    touched: en('that was touched'), all: en('on every'), here: en('under it'), ahead: en('ahead of it'),
    behind: en('behind it'), left: en('left of it'), right: en('right of it'), up: en('above it'), down: en('below it'),
    'up-left': en('above and left of it'), 'up-right': en('above and right of it'),
    'down-left': en('below and left of it'), 'down-right': en('below and right of it'),
  },
  way: {
    ...compass, ahead: en('ahead'), back: en('back'), 'turn-left': en('turn left'), 'turn-right': en('turn right'),
    usual: en('its usual way'), player: en('toward a player'), middle: en('toward the middle'), random: en('any way'),
    diagonal: en('any diagonal'),
  },
  how: { 'next-level': en('finish the level'), 'go-to': en('go to level'), win: en('win'), lose: en('lose') },
};

/** `this` and `other` are called by what the rule's `when` names. */
function subjectsOf({ when }: Rule): Record<string, string> {
  const first = when.a === null ? t('the game') : t('the {name}', { name: shownName(when.a) });
  const name = 'b' in when ? shownName(when.b) : null;
  const second =
    name === null
      ? t('the other')
      : 'b' in when && when.b === when.a
        ? t('the other {name}', { name })
        : t('the {name}', { name });
  return {
    this: first,
    other: second,
    new: t('the new one'),
    owner: t('its owner'),
    all: t('all'),
    mine: t('this owner’s'),
    anywhere: t('a random spot'),
  };
}

/** The words for a field's value. */
export function wordsFor(rule: Rule, clause: Clause, field: string, value: unknown): string {
  if (typeof value === 'number') return writeNumber(value);
  const text = String(value);
  if (field === 'who' || field === 'at') return subjectsOf(rule)[text] ?? text;
  if (typeof value === 'string' && field in rolesOf(clause))
    return field === 'plus' ? t('plus {name}', { name: shownName(text) }) : shownName(text);
  if (field === 'text') return t('“{text}”', { text });
  if (field === 'sound') return inContext('art', text);
  return t((valueWords[`${clause.type} ${field}`] ?? valueWords[field])?.[text] ?? text);
}

export type Part = { words: string } | { field: string };

/** A field with this value says nothing. */
const blanks: Record<string, unknown> = {
  plus: null,
  mine: false,
  seconds: 0,
  degrees: 0,
  way: 'usual',
  x: 0,
  y: 0,
  ahead: 0,
};

/** A clause's sentence, without the fields that its other choices leave unused. `isBrief` also drops those left blank. */
export function partsOf(clause: Clause, isBrief: boolean): Part[] {
  const isUnused = (field: string): boolean =>
    (field === 'of' && !('of' in rolesOf(clause))) ||
    (field === 'level' && Reflect.get(clause, 'how') !== 'go-to') ||
    (isBrief && field in blanks && Reflect.get(clause, field) === blanks[field]);
  const key = { ...triggerWords, ...conditionWords, ...actionWords }[clause.type][1];
  return t(key, Object.fromEntries(Object.keys(fieldLabels).map((field) => [field, `{${field}}`])))
    .replace(/\[(.*?\{(\w+)\}.*?)\]/g, (_, words: string, field: string) => (isUnused(field) ? '' : words))
    .split(/\{(\w+)\}/)
    .map((text, index): Part => (index % 2 === 1 ? { field: text } : { words: isBrief ? text : text.trim() }))
    .filter((part) => 'field' in part || part.words !== '');
}
