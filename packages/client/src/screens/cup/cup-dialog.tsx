import { type CupPlan, cupPlanSchema, usualPlan } from '@coinop/shared/protocol/cup';
import { limits } from '@coinop/shared/protocol/limits';
import { type ReactNode, useState } from 'react';
import { useEcho } from '../../state/echo';
import { useStore } from '../../state/store';
import { stored } from '../../state/stored';
import { Button } from '../../ui/button';
import { Actions, Dialog } from '../../ui/dialog';
import { Picker, Slider, Tabs, Toggle } from '../../ui/fields';
import layout from '../../ui/layout.module.css';
import { counted, formatClock } from '../../ui/wording';
import type { RoomContext } from '../room/room-context';
import { PoolChooser, usePool } from './pool-chooser';

const lastPlan = stored('cup plan', cupPlanSchema, usualPlan);
const kinds = [
  { value: 'cup', label: 'Cup' },
  { value: 'tournament', label: 'Tournament' },
] as const;
const blurbs = {
  cup: 'Short rounds of games that you vote for. Everyone plays every round, and the last counts double.',
  tournament: 'Each round puts you with those who stand next to you. The best meet in a final, and the rest play on.',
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
    <Dialog title="Game night" onClose={onClose}>
      <Tabs<CupPlan['kind']>
        label="Kind"
        value={plan.kind}
        options={kinds}
        onChange={(kind) => lastPlan.patch({ kind })}
      />
      <p>{blurbs[plan.kind]}</p>
      <Slider
        label="Rounds"
        min={2}
        max={limits.cupRounds}
        value={plan.rounds}
        onChange={(rounds) => lastPlan.patch({ rounds })}
      />
      <Picker
        label="Time for a round"
        value={plan.seconds}
        options={lengths}
        onChange={(seconds) => lastPlan.patch({ seconds })}
      />
      <Toggle
        label="Automatic handicaps"
        hint="Winners get a harder game in the next round."
        value={policy.autoHandicaps}
        onChange={(autoHandicaps) => change({ ...policy, autoHandicaps })}
      />
      {lacksKeyboards && (
        <Toggle
          label="Keyboard games on touch and gamepads"
          hint="Without this, they are left out while someone has no keyboard."
          value={policy.devices === true}
          onChange={(devices) => change({ ...policy, devices })}
        />
      )}
      <details>
        <summary>{`Games (${pool.chosen.length})`}</summary>
        <PoolChooser context={context} pool={pool} />
      </details>
      <p className={layout.hint}>
        {pool.error ?? `It runs itself, and takes at most ${counted(minutes, 'minute')}.`}
        {room.cup && ` The table of the last ${room.cup.kind} goes.`}
      </p>
      <Actions>
        <Button kind="primary" data-first disabled={pool.chosen.length === 0 && pool.games.length > 0} onClick={start}>
          Start
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </Actions>
    </Dialog>
  );
}
