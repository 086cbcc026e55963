import type { Path } from '@coinop/shared/games/maker/fields';
import type { Agent } from '@coinop/shared/games/maker/file';
import { shownName } from '@coinop/shared/games/maker/names';
import { namesFor } from '@coinop/shared/games/maker/references';
import { caps } from '@coinop/shared/games/maker/tuning';
import { en, t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { wordedValues } from '../../../i18n/tables';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { appears } from '../legend';
import { spriteOf } from '../looks';
import { Picture } from '../picture';

import { presets, withAgent, withoutAgent } from './edits';
import { Axes, Checkbox, Choice, Entry, Fold, NameEntry, SymbolEntry, TypeChoice, Types, useForm } from './form';
import { LookFields } from './look-fields';
import { directionWords, MotionFields } from './motion-fields';

const sideWords = {
  'any-side': en('every side'),
  top: en('the top'),
  bottom: en('the bottom'),
  'top-bottom': en('top and bottom'),
  left: en('the left'),
  right: en('the right'),
  'left-right': en('left and right'),
};

function Band({ path, label }: { path: Path; label: string }): ReactNode {
  return (
    <Checkbox path={`${path}.enabled`} label={label}>
      <Entry path={`${path}.to`} label={t('When nearer than')} unit={t('% of the field’s width')} />
      <Entry path={`${path}.from`} label={t('But further than')} unit={t('% of the field’s width')} />
    </Checkbox>
  );
}

function Motion({ axis }: { axis: Path }): ReactNode {
  return (
    <>
      <Entry path={`${axis}.speed`} label={t('Speed')} unit={t('px a frame')} />
      <Choice
        path={`${axis}.start`}
        label={t('Sets off')}
        words={{
          random: t('either way'),
          centre: t('toward the middle'),
          player: t('toward the player'),
          still: t('not at all'),
        }}
      />
      <Checkbox path={`${axis}.wander.enabled`} label={t('Wanders')}>
        <Entry path={`${axis}.wander.seconds`} label={t('Picks a new way every')} unit={t('seconds')} />
      </Checkbox>
      <Band path={`${axis}.chase`} label={t('Chases the player')} />
      <Band path={`${axis}.flee`} label={t('Runs from the player')} />
    </>
  );
}

function AgentFields({ path, agent }: { path: Path; agent: Agent }): ReactNode {
  const { game, set } = useForm();
  const { agents } = game;
  const tiles = Object.fromEntries(
    namesFor(game)
      .tile.slice(1)
      .map((name) => [name, shownName(name)]),
  );
  const replacements = Object.fromEntries(agents.map(({ name }, index) => [index + 1, name]));
  return (
    <>
      <Fold title={t('What it is')} open>
        <NameEntry path={`${path}.name`} label={t('Name')} />
        <TypeChoice path={`${path}.type`} label={t('Counts as')} of="objects" />
        <LookFields path={path} />
      </Fold>
      <Fold title={t('Groups that rules can name')}>
        <div data-path={`${path}.groups`}>
          {[...agent.groups.keys()].map((index) => (
            <Entry
              key={index}
              path={`${path}.groups.${index}`}
              label={t('Group {number}', { number: index + 1 })}
              blank={null}
            />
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
                  agents.flatMap(({ groups }) => groups).find((group) => !agent.groups.includes(group)) ?? t('Group'),
                ],
              )
            }
          >
            {t('Join a group')}
          </Button>
          <Button
            size="small"
            disabled={agent.groups.length === 0}
            onClick={() => set([`${path}.groups`], agent.groups.slice(0, -1))}
          >
            {t('Leave the last')}
          </Button>
        </div>
      </Fold>
      <Fold title={t('How many, and where')} open>
        <Checkbox path={`${path}.enabled`} label={t('Appears by itself, at random')}>
          <Entry path={`${path}.spawn.count`} label={t('At the start of a level')} />
          <Choice
            path={`${path}.spawn.place`}
            label={t('Comes from')}
            words={{ anywhere: t('anywhere'), ...wordedValues(sideWords) }}
          />
          <Entry path={`${path}.spawn.everySeconds`} label={t('One more every')} unit={t('seconds, or 0 for never')} />
          {agent.spawn.everySeconds > 0 && (
            <>
              <Entry path={`${path}.spawn.fromSeconds`} label={t('Starting after')} unit={t('seconds')} />
              <Entry path={`${path}.spawn.untilSeconds`} label={t('Stopping at')} unit={t('seconds')} />
            </>
          )}
        </Checkbox>
        <SymbolEntry path={`${path}.symbol`} />
        <Choice path={`${path}.on`} label={t('On a map, it stands on')} words={{ '': t('the floor'), ...tiles }} />
      </Fold>
      <Fold title={t('Moving')}>
        <MotionFields path={`${path}.motion`}>
          <Axes path={`${path}.motion`}>{(axis) => <Motion axis={axis} />}</Axes>
        </MotionFields>
      </Fold>
      <Fold title={t('Walls and edges')}>
        <Types path={`${path}.tiles.block`} label={t('Is blocked by')} of="tiles" />
        <Choice
          path={`${path}.motion.atWalls`}
          label={t('When blocked, it')}
          words={{ bounce: t('bounces or slides'), 'turn-back': t('turns right round') }}
        />
        <Choice
          path={`${path}.motion.bounceSides`}
          label={t('Bounces off the edge at')}
          words={{ none: t('no side: it leaves'), ...wordedValues(sideWords) }}
        />
      </Fold>
      <Fold title={t('Shooting')}>
        <Checkbox path={`${path}.gun.enabled`} label={t('Shoots')}>
          <Entry path={`${path}.gun.everySeconds`} label={t('One shot every')} unit={t('seconds')} />
          <Choice
            path={`${path}.gun.direction`}
            label={t('Aims')}
            words={{ player: t('at the player'), ...wordedValues(directionWords) }}
          />
          <Entry path={`${path}.gun.speed`} label={t('Bullet speed')} unit={t('px a frame')} />
          <TypeChoice path={`${path}.gun.type`} label={t('Its bullets count as')} of="objects" />
        </Checkbox>
      </Fold>
      <Fold title={t('Dying')}>
        <Types path={`${path}.objects.die`} label={t('Dies when it touches')} of="objects" />
        <Types path={`${path}.tiles.die`} label={t('Dies on these tiles')} of="tiles" />
        <Choice path={`${path}.leaves`} label={t('Then turns into')} words={{ 0: t('nothing'), ...replacements }} />
        <Entry path={`${path}.score`} label={t('Points when it dies')} />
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
      <fieldset className={layout.row} aria-label={t('Agent')}>
        {[...agents.entries()].map(([place, each]) => (
          <Button key={place} aria-pressed={place === index} onClick={() => onChoose(place)}>
            <Picture sprite={spriteOf(each)} scale={1} />
            <span translate="no">{appears(game, place) ? each.name : t('{name} (unused)', { name: each.name })}</span>
          </Button>
        ))}
      </fieldset>
      <div className={layout.row}>
        <span className={layout.hint}>
          {t('{count} of {most} kinds.', { count: agents.length, most: caps.agents })}
        </span>
        {agents.length < caps.agents &&
          Object.keys(presets).map((preset) => (
            <Button
              key={preset}
              size="small"
              aria-label={t('Add: {name}', { name: t(preset) })}
              onClick={() => {
                change(withAgent(game, { ...presets[preset], name: t(preset) }));
                onChoose(agents.length);
              }}
            >
              {`+ ${t(preset)}`}
            </Button>
          ))}
        {agent && (
          <Button kind="danger" size="small" onClick={() => change(withoutAgent(game, index))}>
            {t('Remove {name}', { name: agent.name })}
          </Button>
        )}
      </div>
      {agent && <AgentFields key={index} path={`agents.${index}`} agent={agent} />}
    </>
  );
}
