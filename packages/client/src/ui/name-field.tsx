import { t } from '@coinop/shared/i18n/translate';
import { nameSchema } from '@coinop/shared/protocol/text';
import { type ReactNode, useId } from 'react';
import { useArcade } from '../net/arcade';
import { useDraft } from '../state/draft';
import { playerName, randomName } from '../state/player';
import { useStore } from '../state/store';
import { IconButton } from './icon';
import layout from './layout.module.css';

interface Props {
  /** Another player on this page, whose name it edits instead. */
  guest?: { id: string; name: string };
  onChange?(name: string): void;
  /** Called when the form is sent with a good name. */
  onEnter?(): void;
  /** Buttons, beside the field. */
  children?: ReactNode;
}

/** Edits the name that this browser plays under. It is kept on Enter, or on leaving the field. */
export function NameField({ guest, onChange, onEnter, children }: Props): ReactNode {
  const ownName = useStore(playerName);
  const name = guest?.name ?? ownName;
  const { text: draft, set: setDraft, ref } = useDraft(guest ? `name ${guest.id}` : 'name');
  const id = useId();
  const { generatedNames } = useArcade();
  const parsed = nameSchema.safeParse(draft ?? name);

  function keep(chosen: string | undefined): void {
    if (chosen === undefined) return;
    setDraft(undefined);
    if (!guest) playerName.set(chosen);
    onChange?.(chosen);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        keep(parsed.data);
        if (parsed.success) onEnter?.();
      }}
    >
      <label htmlFor={id} className={layout.hint}>
        {generatedNames ? t('Your name (only generated ones show here)') : t('Your name')}
      </label>
      <div className={layout.joined}>
        <input
          ref={ref}
          id={id}
          value={draft ?? name}
          readOnly={generatedNames}
          translate="no"
          autoComplete="nickname"
          spellCheck={false}
          aria-invalid={!parsed.success}
          aria-describedby={`${id}-problem`}
          onChange={(event) => setDraft(event.target.value)}
          onBlur={() => draft !== undefined && keep(parsed.data)}
        />
        <IconButton kind="plain" icon="dice" label={t('Roll another name')} onClick={() => keep(randomName())} />
        {children}
      </div>
      <p id={`${id}-problem`} className={layout.problem} aria-live="polite">
        {parsed.error?.issues[0]?.message}
      </p>
    </form>
  );
}
