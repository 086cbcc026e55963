import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useId, useState } from 'react';
import { rich } from '../../i18n/rich';
import { baseUrl } from '../../net/address';
import { addressChoice, type Reach, readAddress } from '../../net/reach';
import { Button } from '../../ui/button';
import { Picker } from '../../ui/fields';
import layout from '../../ui/layout.module.css';

/** An address as someone would read it out. */
export function spoken(url: string): string {
  return url.replace(/^https?:\/\//, '').replace(/\/$/, '');
}

/** Stands in place of a QR code that would lead nowhere: the cause, and its cure. */
export function NoAddress({ reach, mayAsk }: { reach: Reach; mayAsk: boolean }): ReactNode {
  if (reach.is === 'unknown' && mayAsk) return <AddressForm />;
  return (
    <p role="note">
      {reach.is === 'closed'
        ? rich('Only this computer can reach the arcade. To let others in, start it with {flag}', {
            flag: <code translate="no">--host&nbsp;0.0.0.0</code>,
          })
        : reach.is === 'offline'
          ? t('This computer is on no network. Connect it to the wifi that the others use.')
          : t('The arcade does not know its address on your network. Give it under Share in a room.')}
    </p>
  );
}

/** For a page on loopback: which of this computer's addresses its invitations use. */
export function AddressChoice({ reach }: { reach: Reach }): ReactNode {
  const { is, home, offered } = reach;
  const isTyped = is === 'chosen' && offered.every(({ url }) => url !== home);
  const options = offered.map(({ name, url }) => ({ value: url, label: `${spoken(url)} (${name})` }));
  if (is === 'public') return null;
  return (
    <>
      {offered.length > 1 && !isTyped && (
        <Picker
          label={t('Address')}
          hint={t('Choose the network that the others are on.')}
          value={home}
          options={options}
          onChange={(url) => addressChoice.set({ url, isTyped: false })}
        />
      )}
      {isTyped ? (
        <Button onClick={() => addressChoice.set(null)}>{t('Forget {address}', { address: spoken(home) })}</Button>
      ) : is === 'unknown' ? (
        <AddressForm />
      ) : (
        <details>
          <summary>{t('Use another address')}</summary>
          <AddressForm />
        </details>
      )}
    </>
  );
}

function AddressForm(): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const id = useId();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const read = readAddress(text, baseUrl);
        if ('url' in read) addressChoice.set({ url: read.url, isTyped: true });
        else setProblem(read.problem);
      }}
    >
      <label htmlFor={id}>{t("This computer's address on your network")}</label>
      <div className={layout.joined}>
        <input
          id={id}
          value={text}
          placeholder="192.168.1.20"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          aria-invalid={problem !== null}
          aria-describedby={`${id}-help`}
          onChange={(event) => {
            setText(event.target.value);
            setProblem(null);
          }}
        />
        <Button type="submit">{t('Use it')}</Button>
      </div>
      <p id={`${id}-help`} className={problem ? layout.problem : layout.hint} aria-live="polite">
        {problem ?? t('Other devices need it to join. Your wifi or network settings show it.')}
      </p>
    </form>
  );
}
