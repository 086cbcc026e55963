import { type Path, valueAt } from '@coinop/shared/games/maker/fields';
import type { Agent } from '@coinop/shared/games/maker/file';
import { shownName } from '@coinop/shared/games/maker/names';
import { namesFor } from '@coinop/shared/games/maker/references';
import { en, t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { wordedValues } from '../../../i18n/tables';
import { Checkbox, Choice, Entry, useForm } from './form';

export const directionWords = { left: en('left'), right: en('right'), up: en('up'), down: en('down') };

const presetWords = {
  free: en('freely'),
  grid: en('in steps on the grid'),
  gravity: en('under gravity'),
  thrust: en('by turn and thrust'),
  still: en('not at all'),
};

const steeringWords = {
  none: en('only when something moves it'),
  ahead: en('straight ahead'),
  patrol: en('to and fro'),
  wander: en('at random'),
  chase: en('after its target'),
  flee: en('away from its target'),
};

function Steering({ path }: { path: Path }): ReactNode {
  const { game } = useForm();
  const { steering, preset, target } = valueAt(game, path) as Agent['motion'];
  const seeks = steering === 'chase' || steering === 'flee';
  return (
    <>
      <Choice path={`${path}.steering`} label={t('Goes')} words={wordedValues(steeringWords)} />
      {seeks && (
        <Choice
          path={`${path}.target`}
          label={t('Target')}
          words={Object.fromEntries([...namesFor(game).thing, target].map((name) => [name, shownName(name)]))}
        />
      )}
      {seeks && preset === 'grid' && (
        <Entry path={`${path}.skillPercent`} label={t('Takes the best path')} unit={t('% of turns')} />
      )}
    </>
  );
}

/** The choice of a motion and its numbers. `children` are the fields of free motion. */
export function MotionFields({
  path,
  isPlayer,
  children,
}: {
  path: Path;
  isPlayer?: boolean;
  children: ReactNode;
}): ReactNode {
  const { preset } = valueAt(useForm().game, path) as Agent['motion'];
  const moves = preset !== 'free' && preset !== 'still';
  const field = (name: string): Path => `${path}.${name}`;
  return (
    <>
      <Choice
        path={field('preset')}
        label={t('Way of moving')}
        words={
          isPlayer && preset !== 'straight'
            ? wordedValues(presetWords)
            : { ...wordedValues(presetWords), straight: t('in a straight line') }
        }
      />
      {preset === 'free' && children}
      {moves && (
        <Entry path={field('speed')} label={preset === 'thrust' ? t('Top speed') : t('Speed')} unit={t('px a frame')} />
      )}
      {moves && (
        <Choice
          path={field('facing')}
          label={t('Faces at first')}
          words={{
            ...wordedValues(directionWords),
            middle: t('the middle'),
            diagonal: t('any diagonal'),
            random: t('any way'),
          }}
        />
      )}
      {moves && !isPlayer && preset !== 'straight' && <Steering path={path} />}
      {preset === 'gravity' && (
        <>
          <Entry path={field('gravity')} label={t('Gravity')} unit={t('px a frame, each frame')} />
          <Entry path={field('jump')} label={t('Jump')} unit={t('px a frame')} />
          <Entry path={field('airJumps')} label={t('Jumps in the air')} unit={t('99 for no limit')} />
        </>
      )}
      {preset === 'thrust' && (
        <>
          <Entry path={field('turnDegrees')} label={t('Turns by')} unit={t('degrees a frame')} />
          <Entry path={field('thrust')} label={t('Thrust')} unit={t('px a frame, each frame')} />
          <Entry path={field('drag')} label={t('Drag')} unit={t('% of speed lost each frame')} />
        </>
      )}
      {moves && preset !== 'straight' && (
        <Checkbox
          path={field('keepsGoing')}
          label={isPlayer ? t('Keeps going with no key down') : t('As a player, keeps going with no key down')}
        />
      )}
      {(preset === 'grid' || preset === 'thrust') && (
        <Checkbox path={field('reverses')} label={t('Can go backwards')} />
      )}
      {preset !== 'still' && <Checkbox path={field('wraps')} label={t('Wraps round the edges')} />}
    </>
  );
}
