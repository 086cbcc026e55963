import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { Button, type ButtonLook } from './button';
import { SpriteImage } from './sprite-image';
import { toast } from './toasts';

/** Dark on light, whatever the theme: that is what cameras read best. */
const qrColours = { '#': '#000', o: '#fff' };

export function QrCode({ link, label, className }: { link: string; label: string; className?: string }): ReactNode {
  const rows = useMemo(
    () => encode(link, { border: 2 }).data.map((row) => row.map((dark) => (dark ? '#' : 'o')).join('')),
    [link],
  );
  return <SpriteImage sprite={{ rows, colours: qrColours }} scale={4} label={label} className={className} />;
}

/** A page on plain HTTP has no clipboard API, but can still copy a selection. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  Object.assign(field.style, { position: 'fixed', opacity: '0' });
  button.after(field);
  field.select();
  const isCopied = document.execCommand('copy');
  field.remove();
  button.focus();
  return isCopied;
}

export function CopyButton({ text, children, ...look }: { text: string; children: ReactNode } & ButtonLook): ReactNode {
  async function copy(button: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyBySelection(text, button)) return toast(t('This browser does not let the page copy.'), 'problem');
    }
    toast(t('Copied.'));
  }
  return (
    <Button {...look} onClick={(event) => copy(event.currentTarget)}>
      {children}
    </Button>
  );
}
