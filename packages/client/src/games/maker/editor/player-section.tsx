import { valueAt } from '@coinop/shared/games/maker/fields';
import type { ReactNode } from 'react';
import layout from '../../../ui/layout.module.css';
import { Axes, Checkbox, Choice, Entry, Fold, Types, useForm } from './form';
import { LookFields } from './look-fields';
import { directionWords, MotionFields, speedUnit } from './motion-fields';

function Motion({ axis }: { axis: string }): ReactNode {
  const mode = valueAt(useForm().game, `${axis}.mode`);
  return (
    <>
      <Choice
        path={`${axis}.mode`}
        label="Moves"
        words={{ steady: 'at a steady speed', inertial: 'with inertia', off: 'not at all' }}
      />
      {mode === 'steady' && <Entry path={`${axis}.speed`} label="Speed" unit={speedUnit} />}
      {mode === 'inertial' && (
        <Entry path={`${axis}.acceleration`} label="Acceleration" unit={`${speedUnit}, each frame`} />
      )}
    </>
  );
}

function Gun(): ReactNode {
  const { mode, multiplies } = useForm().game.player.gun;
  return (
    <>
      <Choice
        path="player.gun.mode"
        label="Shoots"
        words={{
          off: 'not at all',
          'one-way': 'one way',
          'two-way': 'two ways',
          'four-way': 'four ways',
          'any-way': 'the way it moves',
        }}
      />
      {mode === 'one-way' && <Choice path="player.gun.direction" label="Direction" words={directionWords} />}
      {mode === 'two-way' && (
        <Choice
          path="player.gun.axis"
          label="Directions"
          words={{ horizontal: 'left and right', vertical: 'up and down' }}
        />
      )}
      {mode === 'any-way' && <Checkbox path="player.gun.multiplies" label="Bullets are faster when the player is" />}
      {mode !== 'off' && (
        <>
          <Entry
            path="player.gun.speed"
            label="Bullet speed"
            unit={mode === 'any-way' && multiplies ? 'times the player’s speed' : speedUnit}
          />
          <Entry path="player.gun.maxBullets" label="Bullets in the air at once" />
          <Types path="player.gun.tiles.die" label="Bullets are stopped by" of="tiles" />
        </>
      )}
    </>
  );
}

export function PlayerSection(): ReactNode {
  const { motion } = useForm().game.player;
  return (
    <>
      <Fold title="Moving" open>
        <MotionFields path="player.motion" isPlayer>
          <Axes path="player.motion">{(axis) => <Motion axis={axis} />}</Axes>
          {(motion.x.mode === 'inertial' || motion.y.mode === 'inertial') && (
            <>
              <Entry path="player.motion.friction" label="Friction" unit="% of speed lost each frame" />
              <Checkbox path="player.motion.stopsAtWalls" label="Walls and edges take its speed away" />
            </>
          )}
        </MotionFields>
      </Fold>
      <Fold title="Look" open>
        <LookFields path="player" />
      </Fold>
      <Fold title="Shooting">
        <Gun />
      </Fold>
      <Fold title="Touching things">
        <Types path="player.objects.collect" label="Picks up" of="objects" />
        <Entry path="player.collectScore" label="Points for each pickup" />
        <Types path="player.objects.die" label="Loses a life to these objects" of="objects" />
        <Types path="player.tiles.die" label="Loses a life on these tiles" of="tiles" />
        <Types path="player.tiles.block" label="Is blocked by" of="tiles" />
      </Fold>
      <Fold title="Start">
        <Entry path="player.safeSeconds" label="Safe at first for" unit="seconds" />
        <p className={layout.hint}>
          A start that is placed on the map takes the place of this one, round which the tiles are cleared.
        </p>
        <Entry path="player.start.x" label="From the left" unit="px" blank="middle" />
        <Entry path="player.start.y" label="From the top" unit="px" blank="middle" />
      </Fold>
    </>
  );
}
