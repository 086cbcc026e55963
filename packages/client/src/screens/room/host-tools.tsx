import type { Policy } from '@coinop/shared/protocol/room';
import { type ReactNode, useState } from 'react';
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
  { name: 'autoHandicaps', label: 'Automatic handicaps', hint: 'Winners get a harder game in the next round.' },
  { name: 'audience', label: 'Reactions and predictions', hint: 'For those who watch. They change no play.' },
  { name: 'listed', label: 'List the room', hint: 'Anyone can watch from the home page.' },
  { name: 'open', label: 'Open to anyone', hint: 'Anyone can join from the home page, unless the code is hidden.' },
  { name: 'locked', label: 'Lock the room', hint: 'Newcomers are refused, even with the code.' },
  { name: 'hideCode', label: 'Hide the code', hint: 'Keeps it off every screen, for streaming.' },
  { name: 'chat', label: 'Chat', hint: 'Members can write to each other.' },
  { name: 'generatedNames', label: 'Generated names only', hint: 'Nobody goes by a name they typed.' },
  { name: 'shelf', label: 'Shelf', hint: 'Members can bring made games, which only this room sees.' },
  { name: 'outsideBots', label: 'Outside bots', hint: 'Programs may join with the code.' },
];

const seatings = [
  { value: 'fixed', label: 'They wait' },
  { value: 'rotate', label: 'Take turns' },
  { value: 'heats', label: 'Play in heats' },
] as const;

/** Each takes something away for good. */
const deeds = [
  {
    type: 'new-code',
    label: 'New code',
    loss: 'The old code and invite link will let nobody in. Everyone here stays, but big screens must be opened again.',
    done: 'The old code lets nobody in now.',
  },
  {
    type: 'new-watch-key',
    label: 'New watch link',
    loss: 'The old watch link will let nobody in, and everyone who came by it is sent away.',
    done: 'The old watch link lets nobody in now.',
  },
  {
    type: 'reset-points',
    label: 'Reset points',
    loss: 'Everyone goes back to 0 points.',
    done: "The evening's score starts again.",
  },
] as const;

/** A button, and the dialog that it opens. */
export function HostTools({ context }: { context: RoomContext }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        Host tools
      </Button>
      {isOpen && <Tools context={context} onClose={() => setOpen(false)} />}
    </>
  );
}

function Tools({ context: { room, send }, onClose }: { context: RoomContext; onClose(): void }): ReactNode {
  const [policy, change] = useEcho(room.policy, (changed) => send({ type: 'policy', ...changed }));
  const { generatedNames } = useArcade();
  const [asked, ask] = useState<(typeof deeds)[number] | null>(null);
  if (asked) {
    const { type, label, loss, done } = asked;
    return (
      <Confirm
        title={`${label}?`}
        action={label}
        onConfirm={() => send({ type }) && toast(done)}
        onClose={() => ask(null)}
      >
        {loss}
      </Confirm>
    );
  }
  return (
    <Dialog title="Host tools" onClose={onClose}>
      <Picker<Policy['seating']>
        label="More players than seats"
        value={policy.seating}
        options={seatings}
        disabled={isBusy(room)}
        onChange={(seating) => change({ ...policy, seating })}
      />
      {switches.map(({ name, ...words }) => (
        <Toggle
          key={name}
          {...words}
          value={policy[name] ?? name === 'shelf'}
          disabled={name === 'generatedNames' && generatedNames}
          onChange={(value) => change({ ...policy, [name]: value })}
        />
      ))}
      <Actions>
        {deeds.map((deed) => (
          <Button key={deed.type} onClick={() => ask(deed)}>
            {deed.label}
          </Button>
        ))}
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </Actions>
    </Dialog>
  );
}
