import { designFrom } from '@coinop/shared/games/maker/file';
import { presets } from '@coinop/shared/games/maker/file-2';
import { bothAxes } from '@coinop/shared/games/maker/stock/starters';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Store } from '../../../state/store';
import { AgentSection } from './agent-section';
import { FormContext } from './form';
import { GameSection } from './game-section';
import { MapSection } from './map-section';
import { PlayerSection } from './player-section';
import { RuleSection } from './rule-section';

const on = { enabled: true };
const axis = { wander: on, chase: on, flee: on };

/** Everything is switched on, and the axes differ, so that no field is hidden but for the gun's and the player's mode. */
function gameWith(mode, [x, y], drawing, preset = 'free') {
  return designFrom({
    together: { mode: 'versus', wins: 'first-to' },
    counters: [{}],
    levels: preset === 'grid' ? [{}] : [],
    background: { layout: 'grid', layers: [on, on, on], brushes: [{ drawing }] },
    player: { drawing, gun: { mode }, motion: { preset, x: { mode: x }, y: { mode: y } } },
    level: { timeout: on },
    agents: new Array(2).fill({
      drawing,
      gun: on,
      spawn: { everySeconds: 1 },
      motion: { preset, steering: 'chase', ...bothAxes(axis), y: { ...axis, speed: 3 } },
    }),
  });
}

function leavesOf(value: unknown, path = ''): string[] {
  if (!(value instanceof Object)) return [path];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, path ? `${path}.${key}` : key));
}

it('has a control for every field of the file', () => {
  const games = [
    gameWith('one-way', ['steady', 'inertial'], null),
    gameWith('two-way', ['inertial', 'steady'], null),
    gameWith('any-way', ['steady', 'off'], []),
    ...presets.slice(3).map((preset) => gameWith('off', ['off', 'off'], null, preset)),
  ];
  const markup = games.map((game) =>
    renderToStaticMarkup(
      <FormContext value={{ game, warnings: [] }}>
        <GameSection />
        <MapSection chosen={0} />
        <RuleSection lights={new Store([])} />
        <PlayerSection />
        {[...game.agents.keys()].map((index) => (
          <AgentSection key={index} chosen={index} />
        ))}
      </FormContext>,
    ),
  );
  const shown = new Set([...markup.join('').matchAll(/data-path="([^"]+)"/g)].map(([, path]) => path));
  expect(leavesOf(games[0]).filter((path) => !shown.has(path))).toEqual(['format', 'version', 'credit']);
});
