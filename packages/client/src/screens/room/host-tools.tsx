import { en, t } from '@coinop/shared/i18n/translate';
import type { Policy } from '@coinop/shared/protocol/room';
import { type ReactNode, useState } from 'react';
import { worded } from '../../i18n/tables';
import { useArcade } from '../../net/arcade';
import { useEcho } from '../../state/echo';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { Actions, Dialog } from '../../ui/dialog';
import { Picker, Toggle } from '../../ui/fields';
import { toast } from '../../ui/toasts';
import { isBusy, type RoomContext } from './room-context';

const switches: readonly {
  name: Exclude<keyof Policy, 'seating' | 'devices' | 'matchmaking'>;
  label: string;
  hint: string;
}[] = [
  { name: 'autoHandicaps', label: en('Automatic handicaps'), hint: en('Winners get a harder game in the next round.') },
  { name: 'audience', label: en('Reactions and predictions'), hint: en('For those who watch. They change no play.') },
  { name: 'listed', label: en('List the room'), hint: en('Anyone can watch from the home page.') },
  {
    name: 'open',
    label: en('Open to anyone'),
    hint: en('Anyone can join from the home page, unless the code is hidden.'),
  },
  { name: 'locked', label: en('Lock the room'), hint: en('Newcomers are refused, even with the code.') },
  { name: 'hideCode', label: en('Hide the code'), hint: en('Keeps it off every screen, for streaming.') },
  { name: 'chat', label: en('Chat'), hint: en('Members can write to each other.') },
  { name: 'generatedNames', label: en('Generated names only'), hint: en('Nobody goes by a name they typed.') },
  { name: 'shelf', label: en('Shelf'), hint: en('Members can bring made games, which only this room sees.') },
  { name: 'outsideBots', label: en('Outside bots'), hint: en('Programs may join with the code.') },
];

const seatings = [
  { value: 'fixed', label: en('They wait') },
  { value: 'rotate', label: en('Take turns') },
  { value: 'heats', label: en('Play in heats') },
] as const;

/** Each takes something away for good. */
const actions = [
  {
    type: 'new-code',
    label: en('New code'),
    loss: en(
      'The old code and invite link will let nobody in. Everyone here stays, but big screens must be opened again.',
    ),
    done: en('The old code lets nobody in now.'),
  },
  {
    type: 'new-watch-key',
    label: en('New watch link'),
    loss: en('The old watch link will let nobody in, and everyone who came by it is sent away.'),
    done: en('The old watch link lets nobody in now.'),
  },
  {
    type: 'reset-points',
    label: en('Reset points'),
    loss: en('Everyone goes back to 0 points.'),
    done: en("The evening's score starts again."),
  },
] as const;

/** A button, and the dialog that it opens. */
export function HostTools({ context }: { context: RoomContext }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('Host tools')}
      </Button>
      {isOpen && <Tools context={context} onClose={() => setOpen(false)} />}
    </>
  );
}

function Tools({ context: { room, send }, onClose }: { context: RoomContext; onClose(): void }): ReactNode {
  const [policy, change] = useEcho(room.policy, (changed) => send({ type: 'policy', ...changed }));
  const { generatedNames } = useArcade();
  const [asked, ask] = useState<(typeof actions)[number] | null>(null);
  if (asked) {
    const { type, label, loss, done } = worded(asked);
    return (
      <Confirm
        title={t('{action}?', { action: label })}
        action={label}
        onConfirm={() => send({ type }) && toast(t(done))}
        onClose={() => ask(null)}
      >
        {t(loss)}
      </Confirm>
    );
  }
  return (
    <Dialog title={t('Host tools')} onClose={onClose}>
      <Picker<Policy['seating']>
        label={t('More players than seats')}
        value={policy.seating}
        options={seatings.map(worded)}
        disabled={isBusy(room)}
        onChange={(seating) => change({ ...policy, seating })}
      />
      {switches.map(({ name, ...words }) => (
        <Toggle
          key={name}
          {...worded(words)}
          value={policy[name] ?? name === 'shelf'}
          disabled={name === 'generatedNames' && generatedNames}
          onChange={(value) => change({ ...policy, [name]: value })}
        />
      ))}
      <Actions>
        {actions.map((action) => (
          <Button key={action.type} onClick={() => ask(action)}>
            {t(action.label)}
          </Button>
        ))}
        <Button kind="primary" onClick={onClose}>
          {t('Done')}
        </Button>
      </Actions>
    </Dialog>
  );
}
