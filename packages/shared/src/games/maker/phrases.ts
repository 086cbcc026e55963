import type { ActionSketch, Button, ConditionSketch, RuleSketch } from './rule-file';

// Short ways to write rules in code, for the stock games and the editor's ready-made parts.

type Step = ActionSketch | ConditionSketch;
type Fields<Type extends Step['type']> = Omit<Extract<Step, { type: Type }>, 'type'>;
type Who = NonNullable<Fields<'counter'>['who']>;

const conditionTypes = ['counter', 'number', 'cell', 'side', 'moving', 'rivals', 'chance'];
const isCondition = (step: Step): step is ConditionSketch => conditionTypes.includes(step.type);

function rule(when: RuleSketch['when'], steps: Step[]): RuleSketch {
  return { when, if: steps.filter(isCondition), do: steps.filter((step): step is ActionSketch => !isCondition(step)) };
}

export const touch = (a: string, b: string, ...steps: Step[]) => rule({ type: 'touch', a, b }, steps);
export const meet = (a: string, b: string, ...steps: Step[]) => rule({ type: 'meet', a, b }, steps);
export const press = (a: string, button: Button, ...steps: Step[]) => rule({ type: 'press', a, button }, steps);
export const every = (seconds: number, a: string | null, ...steps: Step[]) =>
  rule({ type: 'every', seconds, a }, steps);
export const after = (seconds: number, a: string | null, ...steps: Step[]) =>
  rule({ type: 'after', seconds, a }, steps);
export const appear = (a: string, ...steps: Step[]) => rule({ type: 'appear', a }, steps);
export const gone = (a: string, ...steps: Step[]) => rule({ type: 'gone', a }, steps);

export const atLeast = (counter: string, amount: number, who: Who = 'this'): Step => ({
  type: 'counter',
  who,
  counter,
  amount,
});
export const atMost = (counter: string, amount: number, who: Who = 'this'): Step => ({
  type: 'counter',
  who,
  counter,
  compare: 'at-most',
  amount,
});
export const noneOf = (of: string): Step => ({ type: 'number', of, compare: 'exactly', amount: 0 });
export const fewer = (of: string, most: number, more: Fields<'number'> = {}): Step => ({
  type: 'number',
  of,
  compare: 'at-most',
  amount: most,
  ...more,
});
export const cell = (where: Fields<'cell'>['where'], of: string, is = true): Step => ({ type: 'cell', where, of, is });
export const side = (which: Fields<'side'>['side'], is = true): Step => ({ type: 'side', side: which, is });
export const chance = (percent: number): Step => ({ type: 'chance', percent });
export const rivals: Step = { type: 'rivals' };

export const destroy = (who: Who = 'other'): Step => ({ type: 'destroy', who });
export const destroyAll = (of: string): Step => ({ type: 'destroy', who: 'all', of });
export const hurt = (who: Who = 'this'): Step => ({ type: 'hurt', who });
export const block: Step = { type: 'block' };
export const push: Step = { type: 'push' };
export const carry: Step = { type: 'carry' };
export const bounce = (degrees = 0): Step => ({ type: 'bounce', degrees });
export const become = (kind: string, more: Fields<'become'> = {}): Step => ({ type: 'become', kind, ...more });
export const spawn = (kind: string, more: Fields<'spawn'> = {}): Step => ({ type: 'spawn', kind, ...more });
export const add = (counter: string, amount: number, who: Who = 'this'): Step => ({
  type: 'count',
  who,
  counter,
  op: amount < 0 ? 'subtract' : 'add',
  amount: Math.abs(amount),
});
export const set = (counter: string, amount: number, more: Fields<'count'> = {}): Step => ({
  type: 'count',
  counter,
  op: 'set',
  amount,
  ...more,
});
export const score = (amount: number, who: Who = 'this'): Step => add('Score', amount, who);
export const move = (way: Fields<'move'>['way'], speed: number, who: Who = 'this'): Step => ({
  type: 'move',
  who,
  way,
  speed,
});
export const pace = (percent: number, more: Fields<'pace'> = {}): Step => ({ type: 'pace', percent, ...more });
export const shield = (seconds: number): Step => ({ type: 'shield', seconds });
export const tile = (name: string, where: Fields<'tile'>['where'] = 'touched'): Step => ({
  type: 'tile',
  tile: name,
  where,
});
export const allTiles = (of: string, name: string): Step => ({ type: 'tile', tile: name, where: 'all', of });
export const sound = (name: Fields<'sound'>['sound']): Step => ({ type: 'sound', sound: name });
export const say = (text: string): Step => ({ type: 'say', text });
export const nextLevel: Step = { type: 'end' };
