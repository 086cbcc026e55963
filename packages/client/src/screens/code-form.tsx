import { codeLength, isCode, readCode } from '@coinop/shared/protocol/codes';
import { type ReactNode, useId, useState } from 'react';
import { goTo } from '../net/address';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import styles from './code-form.module.css';

export function CodeForm(): ReactNode {
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);
  const id = useId();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const code = readCode(text);
        if (isCode(code)) goTo(`/r/${code}`);
        else setWrong(true);
      }}
    >
      <label htmlFor={id} className={layout.hint}>
        Room code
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
          Join
        </Button>
      </div>
      <p id={`${id}-problem`} className={layout.problem} aria-live="polite">
        {isWrong && `A code is ${codeLength} letters, with no vowels or digits. Check it, or paste the link.`}
      </p>
    </form>
  );
}
