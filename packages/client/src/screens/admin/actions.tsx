import type { Labelled, PlayerRow } from '@coinop/shared/protocol/admin';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { Actions, Dialog } from '../../ui/dialog';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { act } from './requests';

interface Props extends Omit<ComponentProps<typeof Button>, 'children'> {
  run(): Promise<unknown>;
  /** What is lost, if it cannot be undone. */
  warning?: string;
  children: string;
}

/** The second press of a double tap must not land on the button that takes this one's place. */
const settleMs = 600;
let pressedAtMs = -Infinity;

export function ActionButton({ run, warning, children, ...look }: Props): ReactNode {
  const [state, setState] = useState<'idle' | 'asking' | 'busy'>('idle');
  const go = (): void => {
    setState('busy');
    void run().finally(() => setState('idle'));
  };
  return (
    <>
      <Button
        size="small"
        aria-busy={state === 'busy'}
        {...look}
        onClick={({ detail, timeStamp }) => {
          if (state === 'busy' || (detail > 1 && timeStamp - pressedAtMs < settleMs)) return;
          pressedAtMs = timeStamp;
          if (warning) setState('asking');
          else go();
        }}
      >
        {children}
      </Button>
      {state === 'asking' && (
        <Confirm title={`${children}?`} action={children} onConfirm={go} onClose={() => setState('idle')}>
          {warning}
        </Confirm>
      )}
    </>
  );
}

export function HideButton({
  subject,
  hidden,
}: {
  subject: Pick<Labelled, 'kind' | 'key'>;
  hidden: boolean;
}): ReactNode {
  return (
    <ActionButton kind={hidden ? 'plain' : 'danger'} run={() => act('POST', hidden ? '/restore' : '/hide', subject)}>
      {hidden ? 'Restore' : 'Hide'}
    </ActionButton>
  );
}

/** A player's name, which opens what can be done about them. */
export function Person({ name, profile }: PlayerRow): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button size="small" kind="quiet" className={layout.link} onClick={() => setOpen(true)}>
        <Name>{name}</Name>
      </Button>
      {isOpen && (
        <Dialog title="Player" onClose={close}>
          <strong>
            <Name>{name}</Name>
          </strong>
          <p>A hidden name gives way to a generated one, for everyone who uses it.</p>
          <p>
            {profile
              ? 'A barred profile cannot play or publish. Its games, and the matches that it played alone, are hidden.'
              : 'They have no profile to bar.'}
          </p>
          <Actions>
            <ActionButton
              size="normal"
              kind="danger"
              run={() => act('POST', '/hide', { kind: 'name', key: name }).then(close)}
            >
              Hide the name
            </ActionButton>
            {profile && (
              <ActionButton
                size="normal"
                kind="danger"
                run={() => act('POST', '/hide', { kind: 'profile', key: profile }).then(close)}
              >
                Bar the profile
              </ActionButton>
            )}
            <Button data-first onClick={close}>
              Cancel
            </Button>
          </Actions>
        </Dialog>
      )}
    </>
  );
}

export function People({ people }: { people: readonly PlayerRow[] }): ReactNode {
  return [...people.entries()].map(([index, person]) => <Person key={index} {...person} />);
}
