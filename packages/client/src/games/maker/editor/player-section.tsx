import { valueAt } from '@coinop/shared/games/maker/fields';
import { inContext, t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { wordedValues } from '../../../i18n/tables';
import layout from '../../../ui/layout.module.css';
import { Axes, Checkbox, Choice, Entry, Fold, Types, useForm } from './form';
import { LookFields } from './look-fields';
import { directionWords, MotionFields } from './motion-fields';

function Motion({ axis }: { axis: string }): ReactNode {
  const mode = valueAt(useForm().game, `${axis}.mode`);
  return (
    <>
      <Choice
        path={`${axis}.mode`}
        label={t('Moves')}
        words={{ steady: t('at a steady speed'), inertial: t('with inertia'), off: t('not at all') }}
      />
      {mode === 'steady' && <Entry path={`${axis}.speed`} label={t('Speed')} unit={t('px a frame')} />}
      {mode === 'inertial' && (
        <Entry path={`${axis}.acceleration`} label={t('Acceleration')} unit={t('px a frame, each frame')} />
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
        label={t('Shoots')}
        words={{
          off: t('not at all'),
          'one-way': t('one way'),
          'two-way': t('two ways'),
          'four-way': t('four ways'),
          'any-way': t('the way it moves'),
        }}
      />
      {mode === 'one-way' && (
        <Choice path="player.gun.direction" label={t('Direction')} words={wordedValues(directionWords)} />
      )}
      {mode === 'two-way' && (
        <Choice
          path="player.gun.axis"
          label={t('Directions')}
          words={{ horizontal: t('left and right'), vertical: t('up and down') }}
        />
      )}
      {mode === 'any-way' && (
        <Checkbox path="player.gun.multiplies" label={t('Bullets are faster when the player is')} />
      )}
      {mode !== 'off' && (
        <>
          <Entry
            path="player.gun.speed"
            label={t('Bullet speed')}
            unit={mode === 'any-way' && multiplies ? t('times the player’s speed') : t('px a frame')}
          />
          <Entry path="player.gun.maxBullets" label={t('Bullets in the air at once')} />
          <Types path="player.gun.tiles.die" label={t('Bullets are stopped by')} of="tiles" />
        </>
      )}
    </>
  );
}

export function PlayerSection(): ReactNode {
  const { motion } = useForm().game.player;
  return (
    <>
      <Fold title={t('Moving')} open>
        <MotionFields path="player.motion" isPlayer>
          <Axes path="player.motion">{(axis) => <Motion axis={axis} />}</Axes>
          {(motion.x.mode === 'inertial' || motion.y.mode === 'inertial') && (
            <>
              <Entry path="player.motion.friction" label={t('Friction')} unit={t('% of speed lost each frame')} />
              <Checkbox path="player.motion.stopsAtWalls" label={t('Walls and edges take its speed away')} />
            </>
          )}
        </MotionFields>
      </Fold>
      <Fold title={t('Look')} open>
        <LookFields path="player" />
      </Fold>
      <Fold title={t('Shooting')}>
        <Gun />
      </Fold>
      <Fold title={t('Touching things')}>
        <Types path="player.objects.collect" label={t('Picks up')} of="objects" />
        <Entry path="player.collectScore" label={t('Points for each pickup')} />
        <Types path="player.objects.die" label={t('Loses a life to these objects')} of="objects" />
        <Types path="player.tiles.die" label={t('Loses a life on these tiles')} of="tiles" />
        <Types path="player.tiles.block" label={t('Is blocked by')} of="tiles" />
      </Fold>
      <Fold title={inContext('place', 'Start')}>
        <Entry path="player.safeSeconds" label={t('Safe at first for')} unit={t('seconds')} />
        <p className={layout.hint}>
          {t('A start that is placed on the map takes the place of this one, round which the tiles are cleared.')}
        </p>
        <Entry path="player.start.x" label={t('From the left')} unit={t('px')} blank={t('middle')} />
        <Entry path="player.start.y" label={t('From the top')} unit={t('px')} blank={t('middle')} />
      </Fold>
    </>
  );
}
