import { type Path, valueAt } from '@coinop/shared/games/maker/fields';
import type { Agent } from '@coinop/shared/games/maker/file';
import { namesFor } from '@coinop/shared/games/maker/references';
import type { ReactNode } from 'react';
import { Checkbox, Choice, Entry, useForm } from './form';

export const speedUnit = 'px a frame';
export const directionWords = { left: 'left', right: 'right', up: 'up', down: 'down' };

const presetWords = {
  free: 'freely',
  grid: 'in steps on the grid',
  gravity: 'under gravity',
  thrust: 'by turn and thrust',
  still: 'not at all',
};

const steeringWords = {
  none: 'only when something moves it',
  ahead: 'straight ahead',
  patrol: 'to and fro',
  wander: 'at random',
  chase: 'after its target',
  flee: 'away from its target',
};

function Steering({ path }: { path: Path }): ReactNode {
  const { game } = useForm();
  const { steering, preset, target } = valueAt(game, path) as Agent['motion'];
  const seeks = steering === 'chase' || steering === 'flee';
  return (
    <>
      <Choice path={`${path}.steering`} label="Goes" words={steeringWords} />
      {seeks && (
        <Choice
          path={`${path}.target`}
          label="Target"
          words={Object.fromEntries([...namesFor(game).thing, target].map((name) => [name, name]))}
        />
      )}
      {seeks && preset === 'grid' && (
        <Entry path={`${path}.skillPercent`} label="Takes the best path" unit="% of turns" />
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
        label="Way of moving"
        words={isPlayer && preset !== 'straight' ? presetWords : { ...presetWords, straight: 'in a straight line' }}
      />
      {preset === 'free' && children}
      {moves && <Entry path={field('speed')} label={preset === 'thrust' ? 'Top speed' : 'Speed'} unit={speedUnit} />}
      {moves && (
        <Choice
          path={field('facing')}
          label="Faces at first"
          words={{ ...directionWords, middle: 'the middle', diagonal: 'any diagonal', random: 'any way' }}
        />
      )}
      {moves && !isPlayer && preset !== 'straight' && <Steering path={path} />}
      {preset === 'gravity' && (
        <>
          <Entry path={field('gravity')} label="Gravity" unit={`${speedUnit}, each frame`} />
          <Entry path={field('jump')} label="Jump" unit={speedUnit} />
          <Entry path={field('airJumps')} label="Jumps in the air" unit="99 for no limit" />
        </>
      )}
      {preset === 'thrust' && (
        <>
          <Entry path={field('turnDegrees')} label="Turns by" unit="degrees a frame" />
          <Entry path={field('thrust')} label="Thrust" unit={`${speedUnit}, each frame`} />
          <Entry path={field('drag')} label="Drag" unit="% of speed lost each frame" />
        </>
      )}
      {moves && preset !== 'straight' && (
        <Checkbox
          path={field('keepsGoing')}
          label={isPlayer ? 'Keeps going with no key down' : 'As a player, keeps going with no key down'}
        />
      )}
      {(preset === 'grid' || preset === 'thrust') && <Checkbox path={field('reverses')} label="Can go backwards" />}
      {preset !== 'still' && <Checkbox path={field('wraps')} label="Wraps round the edges" />}
    </>
  );
}
