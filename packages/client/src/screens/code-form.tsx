import { t } from '@coinop/shared/i18n/translate';
import { codeLength, isCode } from '@coinop/shared/protocol/codes';
import { pathOf, readLink, tidyPath } from '@coinop/shared/protocol/links';
import { type ReactNode, useId, useState } from 'react';
import { listings } from '../games/registry';
import { basePath, goTo } from '../net/address';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import styles from './code-form.module.css';

/** Where a code or a link leads: to a room, a replay, or one of a game's own pages. */
function pathIn(text: string): string | undefined {
  const link = readLink(text);
  if (link) return link.kind !== 'r' || isCode(link.name) ? pathOf(link) : undefined;
  const start = listings.map(({ id }) => text.indexOf(`${basePath}/${id}/`)).find((index) => index >= 0);
  return start === undefined ? undefined : tidyPath(text.slice(start + basePath.length).split(/[?#\s]/, 1)[0] ?? '');
}

export function CodeForm(): ReactNode {
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);
  const id = useId();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const path = pathIn(text);
        if (path) goTo(path, { state: { isTyped: true } });
        else setWrong(true);
      }}
    >
      <label htmlFor={id} className={layout.hint}>
        {t('Room code')}
      </label>
      <div className={layout.joined}>
        <input
          id={id}
          className={styles.code}
          value={text}
          placeholder={'-'.repeat(codeLength)}
          translate="no"
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          aria-invalid={isWrong}
          aria-describedby={`${id}-problem`}
          onChange={(event) => {
            setText(event.target.value);
            setWrong(false);
          }}
        />
        <Button kind="primary" type="submit">
          {t('Join')}
        </Button>
      </div>
      <p id={`${id}-problem`} className={layout.problem} aria-live="polite">
        {isWrong &&
          t('A code is {codeLength} letters, with no vowels or digits. Check it, or paste the link.', { codeLength })}
      </p>
    </form>
  );
}
