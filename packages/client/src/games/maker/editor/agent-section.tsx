import type { Path } from '@coinop/shared/games/maker/fields';
import type { Agent } from '@coinop/shared/games/maker/file';
import { namesFor } from '@coinop/shared/games/maker/references';
import { caps } from '@coinop/shared/games/maker/tuning';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { appears } from '../legend';
import { spriteOf } from '../looks';
import { Picture } from '../picture';
import { presets, withAgent, withoutAgent } from './edits';
import { Axes, Checkbox, Choice, Entry, Fold, NameEntry, SymbolEntry, TypeChoice, Types, useForm } from './form';
import { LookFields } from './look-fields';
import { directionWords, MotionFields, speedUnit } from './motion-fields';

const sideWords = {
  'any-side': 'every side',
  top: 'the top',
  bottom: 'the bottom',
  'top-bottom': 'top and bottom',
  left: 'the left',
  right: 'the right',
  'left-right': 'left and right',
};

function Band({ path, label }: { path: Path; label: string }): ReactNode {
  return (
    <Checkbox path={`${path}.enabled`} label={label}>
      <Entry path={`${path}.to`} label="When nearer than" unit="% of the field’s width" />
      <Entry path={`${path}.from`} label="But further than" unit="% of the field’s width" />
    </Checkbox>
  );
}

function Motion({ axis }: { axis: Path }): ReactNode {
  return (
    <>
      <Entry path={`${axis}.speed`} label="Speed" unit={speedUnit} />
      <Choice
        path={`${axis}.start`}
        label="Sets off"
        words={{ random: 'either way', centre: 'toward the middle', player: 'toward the player', still: 'not at all' }}
      />
      <Checkbox path={`${axis}.wander.enabled`} label="Wanders">
        <Entry path={`${axis}.wander.seconds`} label="Picks a new way every" unit="seconds" />
      </Checkbox>
      <Band path={`${axis}.chase`} label="Chases the player" />
      <Band path={`${axis}.flee`} label="Runs from the player" />
    </>
  );
}

function AgentFields({ path, agent }: { path: Path; agent: Agent }): ReactNode {
  const { game, set } = useForm();
  const { agents } = game;
  const tiles = Object.fromEntries(
    namesFor(game)
      .tile.slice(1)
      .map((name) => [name, name]),
  );
  const replacements = Object.fromEntries(agents.map(({ name }, index) => [index + 1, name]));
  return (
    <>
      <Fold title="What it is" open>
        <NameEntry path={`${path}.name`} label="Name" />
        <TypeChoice path={`${path}.type`} label="Counts as" of="objects" />
        <LookFields path={path} />
      </Fold>
      <Fold title="Groups that rules can name">
        <div data-path={`${path}.groups`}>
          {[...agent.groups.keys()].map((index) => (
            <Entry key={index} path={`${path}.groups.${index}`} label={`Group ${index + 1}`} blank={null} />
          ))}
        </div>
        <div className={layout.row}>
          <Button
            size="small"
            disabled={agent.groups.length >= caps.groups}
            onClick={() =>
              set(
                [`${path}.groups`],
                [
                  ...agent.groups,
                  agents.flatMap(({ groups }) => groups).find((group) => !agent.groups.includes(group)) ?? 'Group',
                ],
              )
            }
          >
            Join a group
          </Button>
          <Button
            size="small"
            disabled={agent.groups.length === 0}
            onClick={() => set([`${path}.groups`], agent.groups.slice(0, -1))}
          >
            Leave the last
          </Button>
        </div>
      </Fold>
      <Fold title="How many, and where" open>
        <Checkbox path={`${path}.enabled`} label="Appears by itself, at random">
          <Entry path={`${path}.spawn.count`} label="At the start of a level" />
          <Choice path={`${path}.spawn.place`} label="Comes from" words={{ anywhere: 'anywhere', ...sideWords }} />
          <Entry path={`${path}.spawn.everySeconds`} label="One more every" unit="seconds, or 0 for never" />
          {agent.spawn.everySeconds > 0 && (
            <>
              <Entry path={`${path}.spawn.fromSeconds`} label="Starting after" unit="seconds" />
              <Entry path={`${path}.spawn.untilSeconds`} label="Stopping at" unit="seconds" />
            </>
          )}
        </Checkbox>
        <SymbolEntry path={`${path}.symbol`} />
        <Choice path={`${path}.on`} label="On a map, it stands on" words={{ '': 'the floor', ...tiles }} />
      </Fold>
      <Fold title="Moving">
        <MotionFields path={`${path}.motion`}>
          <Axes path={`${path}.motion`}>{(axis) => <Motion axis={axis} />}</Axes>
        </MotionFields>
      </Fold>
      <Fold title="Walls and edges">
        <Types path={`${path}.tiles.block`} label="Is blocked by" of="tiles" />
        <Choice
          path={`${path}.motion.atWalls`}
          label="When blocked, it"
          words={{ bounce: 'bounces or slides', 'turn-back': 'turns right round' }}
        />
        <Choice
          path={`${path}.motion.bounceSides`}
          label="Bounces off the edge at"
          words={{ none: 'no side: it leaves', ...sideWords }}
        />
      </Fold>
      <Fold title="Shooting">
        <Checkbox path={`${path}.gun.enabled`} label="Shoots">
          <Entry path={`${path}.gun.everySeconds`} label="One shot every" unit="seconds" />
          <Choice path={`${path}.gun.direction`} label="Aims" words={{ player: 'at the player', ...directionWords }} />
          <Entry path={`${path}.gun.speed`} label="Bullet speed" unit={speedUnit} />
          <TypeChoice path={`${path}.gun.type`} label="Its bullets count as" of="objects" />
        </Checkbox>
      </Fold>
      <Fold title="Dying">
        <Types path={`${path}.objects.die`} label="Dies when it touches" of="objects" />
        <Types path={`${path}.tiles.die`} label="Dies on these tiles" of="tiles" />
        <Choice path={`${path}.leaves`} label="Then turns into" words={{ 0: 'nothing', ...replacements }} />
        <Entry path={`${path}.score`} label="Points when it dies" />
      </Fold>
    </>
  );
}

export function AgentSection({ chosen, onChoose }: { chosen: number; onChoose(index: number): void }): ReactNode {
  const { game, change } = useForm();
  const { agents } = game;
  const index = Math.min(chosen, agents.length - 1);
  const agent = agents[index];
  return (
    <>
      <fieldset className={layout.row} aria-label="Agent">
        {[...agents.entries()].map(([place, each]) => (
          <Button key={place} aria-pressed={place === index} onClick={() => onChoose(place)}>
            <Picture sprite={spriteOf(each)} scale={1} />
            <span translate="no">{appears(game, place) ? each.name : `${each.name} (unused)`}</span>
          </Button>
        ))}
      </fieldset>
      <div className={layout.row}>
        <span className={layout.hint}>{`${agents.length} of ${caps.agents} kinds.`}</span>
        {agents.length < caps.agents &&
          Object.keys(presets).map((preset) => (
            <Button
              key={preset}
              size="small"
              aria-label={`Add: ${preset}`}
              onClick={() => {
                change(withAgent(game, { ...presets[preset], name: preset }));
                onChoose(agents.length);
              }}
            >
              {`+ ${preset}`}
            </Button>
          ))}
        {agent && (
          <Button kind="danger" size="small" onClick={() => change(withoutAgent(game, index))}>
            {`Remove ${agent.name}`}
          </Button>
        )}
      </div>
      {agent && <AgentFields key={index} path={`agents.${index}`} agent={agent} />}
    </>
  );
}
