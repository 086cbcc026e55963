import { type AgentSketch, agentSchema, type MadeGame } from '@coinop/shared/games/maker/file';
import { bothAxes, treasure } from '@coinop/shared/games/maker/starters';

/** What a new agent can start as. */
export const presets: Readonly<Record<string, AgentSketch>> = {
  Bouncer: { sprite: 'ball', colour: 'orange', motion: { x: { speed: 2.5 }, y: { speed: 2 } } },
  Chaser: {
    sprite: 'skull',
    colour: 'red',
    spawn: { count: 3 },
    motion: bothAxes({ speed: 1.2, chase: { enabled: true } }),
  },
  Shooter: {
    sprite: 'saucer',
    colour: 'magenta',
    spawn: { count: 2 },
    motion: bothAxes({ speed: 0.7 }),
    gun: { enabled: true },
  },
  Treasure: treasure('Treasure', 'gem', 'cyan'),
};

export function withAgent(game: MadeGame, preset: string): MadeGame {
  return { ...game, agents: [...game.agents, agentSchema.parse({ name: preset, ...presets[preset] })] };
}

/** The others keep turning into the same agents as before, though those have moved up a place. */
export function withoutAgent(game: MadeGame, index: number): MadeGame {
  const renumber = (leaves: number): number => (leaves === index + 1 ? 0 : leaves - (leaves > index ? 1 : 0));
  const agents = game.agents.toSpliced(index, 1).map((agent) => ({ ...agent, leaves: renumber(agent.leaves) }));
  return { ...game, agents };
}
