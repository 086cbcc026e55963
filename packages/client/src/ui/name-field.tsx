import { nameSchema } from '@coinop/shared/protocol/text';
import { type ReactNode, useId, useState } from 'react';
import { playerName, randomName } from '../state/player';
import { useStore } from '../state/store';
import { IconButton } from './icon';
import layout from './layout.module.css';

/** Edits the name that this browser plays under. It is kept on Enter, or on leaving the field. */
export function NameField({ onChange }: { onChange?(name: string): void }): ReactNode {
  const name = useStore(playerName);
  const [draft, setDraft] = useState<string | null>(null);
  const id = useId();
  const parsed = nameSchema.safeParse(draft ?? name);

  function keep(chosen: string | undefined): void {
    if (chosen === undefined) return;
    setDraft(null);
    playerName.set(chosen);
    onChange?.(chosen);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        keep(parsed.data);
      }}
    >
      <label htmlFor={id} className={layout.hint}>
        Your name
      </label>
      <div className={layout.joined}>
        <input
          id={id}
          value={draft ?? name}
          translate="no"
          autoComplete="nickname"
          spellCheck={false}
          aria-invalid={!parsed.success}
          aria-describedby={`${id}-problem`}
          onChange={(event) => setDraft(event.target.value)}
          onBlur={() => draft !== null && keep(parsed.data)}
        />
        <IconButton kind="plain" icon="dice" label="Roll another name" onClick={() => keep(randomName())} />
      </div>
      <p id={`${id}-problem`} className={layout.problem} aria-live="polite">
        {parsed.error?.issues[0]?.message}
      </p>
    </form>
  );
}
