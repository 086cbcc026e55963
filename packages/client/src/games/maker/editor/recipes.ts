import type { AgentSketch, Design } from '@coinop/shared/games/maker/file';
import { counterSchema } from '@coinop/shared/games/maker/file-2';
import * as say from '@coinop/shared/games/maker/phrases';
import { type RuleSketch, ruleSchema } from '@coinop/shared/games/maker/rule-file';
import { kind } from '@coinop/shared/games/maker/stock/parts';
import { caps } from '@coinop/shared/games/maker/tuning';
import { en, inContext } from '@coinop/shared/i18n/translate';
import { freeName, withAgent } from './edits';

const { touch, meet, every, destroy, sound, add } = say;

/** Adds kinds and counters to a game, each under a name that is free, and returns that name. */
interface Builder {
  game: Design;
  agent(name: string, sprite: AgentSketch['sprite'], colour: AgentSketch['colour'], more?: AgentSketch): string;
  counter(name: string): string;
}

/** Common things, each of which is one pick that writes ordinary kinds and rules. */
const recipes = {
  [en('Key and door')]: ({ agent, counter }) => {
    const [key, door, keys] = [
      agent(inContext('thing', 'Key'), 'key', 'yellow'),
      agent(inContext('thing', 'Door'), 'door', 'brown'),
      counter(inContext('thing', 'Keys')),
    ];
    return [
      touch('Player', key, destroy(), add(keys, 1), sound('chime')),
      touch('Player', door, say.atLeast(keys, 1), destroy(), add(keys, -1), sound('unlock')),
      touch('Player', door, say.block),
    ];
  },
  [en('Exit')]: (builder) => {
    const { level } = builder.game;
    builder.game = { ...builder.game, level: { ...level, removed: { ...level.removed, enabled: false } } };
    return [touch('Player', builder.agent(inContext('thing', 'Exit'), 'flag', 'green'), say.nextLevel)];
  },
  [en('Power-up')]: ({ agent }) => [
    touch('Player', agent(inContext('thing', 'Power-up'), 'star', 'cyan'), destroy(), say.shield(6), sound('power')),
  ],
  [en('Checkpoint')]: ({ agent }) => [
    meet('Player', agent(inContext('thing', 'Checkpoint'), 'flag', 'white'), { type: 'checkpoint' }, sound('chime')),
  ],
  [en('Moving platform')]: ({ agent }) => [
    touch(
      'Player',
      agent(inContext('thing', 'Platform'), 'platform', 'orange', {
        width: 44,
        height: 14,
        motion: { preset: 'straight', speed: 1.25 },
      }),
      say.carry,
    ),
  ],
  [en('Spawner')]: ({ agent }) => {
    const young = agent(inContext('thing', 'Hatchling'), 'bug', 'green', { type: 1, objects: { die: 16 }, motion: {} });
    return [
      every(
        3,
        agent(inContext('thing', 'Nest'), 'spider', 'magenta'),
        say.fewer(young, 9),
        say.spawn(young),
        sound('blip'),
      ),
    ];
  },
  [en('Enemy to land on')]: ({ agent }) => {
    const slime = agent(inContext('thing', 'Slime'), 'slime', 'green', {
      type: 1,
      width: 14,
      height: 12,
      motion: { preset: 'gravity', speed: 0.8 },
    });
    return [touch('Player', slime, say.side('top'), destroy(), say.move('up', 7), say.score(100), sound('crunch'))];
  },
  [en('Crate to push')]: ({ agent }) => {
    const crate = agent(inContext('thing', 'Crate'), 'crate', 'orange', {
      motion: { preset: 'grid', steering: 'none' },
    });
    return [touch('Player', crate, say.push), touch(crate, crate, say.block)];
  },
  [en('Portals')]: ({ agent }) => {
    const portal = agent(inContext('thing', 'Portal'), 'flame', 'magenta');
    return [meet('Player', portal, { type: 'teleport', to: portal }, sound('warble'))];
  },
  [en('Shots hit rivals')]: (builder) => {
    const { player } = builder.game;
    if (player.gun.mode === 'off')
      builder.game = { ...builder.game, player: { ...player, gun: { ...player.gun, mode: 'any-way' } } };
    return [touch('Bullet', 'Player', say.rivals, say.hurt('other'), destroy('this'), say.score(100))];
  },
} satisfies Record<string, (builder: Builder) => RuleSketch[]>;

export type Recipe = keyof typeof recipes;
export const recipeNames = Object.keys(recipes) as Recipe[];

/** Null if the game has no room left for it. */
export function withRecipe(before: Design, recipe: Recipe): Design | null {
  const builder: Builder = {
    game: before,
    agent(name, sprite, colour, more) {
      const free = freeName(builder.game, name);
      builder.game = withAgent(builder.game, { ...kind(name, sprite, colour, more), name });
      return free;
    },
    counter(wanted) {
      const counter = counterSchema.parse({ name: freeName(builder.game, wanted, true), scope: 'game' });
      builder.game = { ...builder.game, counters: [...builder.game.counters, counter] };
      return counter.name;
    },
  };
  const added = recipes[recipe](builder).map((rule) => ruleSchema.parse(rule));
  const game = { ...builder.game, rules: [...builder.game.rules, ...added] };
  const gameCounters = game.counters.filter(({ scope }) => scope === 'game').length;
  return game.agents.length <= caps.agents && game.rules.length <= caps.rules && gameCounters <= caps.counters
    ? game
    : null;
}
