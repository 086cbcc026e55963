import { en, t } from '@coinop/shared/i18n/translate';
import { type CupPlan, cupPlanSchema, usualPlan } from '@coinop/shared/protocol/cup';
import { limits } from '@coinop/shared/protocol/limits';
import { type ReactNode, useState } from 'react';
import { worded } from '../../i18n/tables';
import { useEcho } from '../../state/echo';
import { useStore } from '../../state/store';
import { stored } from '../../state/stored';
import { Button } from '../../ui/button';
import { Actions, Dialog } from '../../ui/dialog';
import { Picker, Slider, Tabs, Toggle } from '../../ui/fields';
import layout from '../../ui/layout.module.css';
import { formatClock } from '../../ui/wording';
import type { RoomContext } from '../room/room-context';
import { PoolChooser, usePool } from './pool-chooser';

const lastPlan = stored('cup plan', cupPlanSchema, usualPlan);
const kinds = [
  { value: 'cup', label: en('Cup') },
  { value: 'tournament', label: en('Tournament') },
] as const;
const blurbs = {
  cup: en('Short rounds of games that you vote for. Everyone plays every round, and the last counts double.'),
  tournament: en(
    'Each round puts you with those who stand next to you. The best meet in a final, and the rest play on.',
  ),
};
const lengths = [15, 30, 60, 90, 120, 180, 300].map((value) => ({ value, label: formatClock(1000 * value) }));
const secondsBetweenRounds = 20;

export default function CupDialog({ context, onClose }: { context: RoomContext; onClose(): void }): ReactNode {
  const { room, send } = context;
  const plan = useStore(lastPlan);
  const pool = usePool(room);
  const [policy, change] = useEcho(room.policy, (changed) => send({ type: 'policy', ...changed }));
  const [lacksKeyboards] = useState(room.members.some(({ device = 'keyboard' }) => device !== 'keyboard'));
  const minutes = Math.ceil((plan.rounds * (plan.seconds + secondsBetweenRounds)) / 60);
  const start = (): void => {
    if (send({ type: 'cup', ...plan, pool: pool.games.length > 0 ? pool.chosen.map(({ entry }) => entry) : undefined }))
      onClose();
  };
  return (
    <Dialog title={t('Game night')} onClose={onClose}>
      <Tabs<CupPlan['kind']>
        label={t('Kind')}
        value={plan.kind}
        options={kinds.map(worded)}
        onChange={(kind) => lastPlan.patch({ kind })}
      />
      <p>{t(blurbs[plan.kind])}</p>
      <Slider
        label={t('Rounds')}
        min={2}
        max={limits.cupRounds}
        value={plan.rounds}
        onChange={(rounds) => lastPlan.patch({ rounds })}
      />
      <Picker
        label={t('Time for a round')}
        value={plan.seconds}
        options={lengths}
        onChange={(seconds) => lastPlan.patch({ seconds })}
      />
      <Toggle
        label={t('Automatic handicaps')}
        hint={t('Winners get a harder game in the next round.')}
        value={policy.autoHandicaps}
        onChange={(autoHandicaps) => change({ ...policy, autoHandicaps })}
      />
      {lacksKeyboards && (
        <Toggle
          label={t('Keyboard games on touch and gamepads')}
          hint={t('Without this, they are left out while someone has no keyboard.')}
          value={policy.devices === true}
          onChange={(devices) => change({ ...policy, devices })}
        />
      )}
      <details>
        <summary>{t('Games ({count})', { count: pool.chosen.length })}</summary>
        <PoolChooser context={context} pool={pool} />
      </details>
      <p className={layout.hint}>
        {pool.error ??
          t('It runs itself, and takes at most {minutes, plural, one {# minute} other {# minutes}}.', { minutes })}{' '}
        {room.cup && t('The last table goes.')}
      </p>
      <Actions>
        <Button kind="primary" data-first disabled={pool.chosen.length === 0 && pool.games.length > 0} onClick={start}>
          {t('Start')}
        </Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </Actions>
    </Dialog>
  );
}
