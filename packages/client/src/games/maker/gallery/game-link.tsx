import type { Credit } from '@coinop/shared/games/maker/gallery';
import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { rich } from '../../../i18n/rich';
import { publicUrlOf } from '../../../net/reach';
import { useLoading } from '../../../state/loading';
import { LinkButton } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { Name } from '../../../ui/name';
import { Notice } from '../../../ui/notice';
import { CopyButton } from '../../../ui/share';

export function GameLink({ id }: { id: string }): ReactNode {
  const link = useLoading(id, () => publicUrlOf(`/maker/g/${id}`)).value ?? '';
  return (
    <div className={layout.joined}>
      <input readOnly value={link} aria-label={t('Link to the game')} onFocus={(event) => event.target.select()} />
      <CopyButton text={link}>{t('Copy link')}</CopyButton>
    </div>
  );
}

/** The HTML that puts the game into another site. */
export function EmbedCode({ id }: { id: string }): ReactNode {
  const link = useLoading(id, () => publicUrlOf(`/api/v1/maker/games/${id}/embed`)).value;
  const code = link ? `<iframe src="${link}" width="640" height="512" title="${t('A game')}"></iframe>` : '';
  return (
    <details>
      <summary>{t('Put it on your own site')}</summary>
      <div className={layout.joined}>
        <input
          readOnly
          value={code}
          aria-label={t('HTML to embed the game')}
          onFocus={(event) => event.target.select()}
        />
        <CopyButton text={code}>{t('Copy HTML')}</CopyButton>
      </div>
    </details>
  );
}

export function CreditLine({ credit }: { credit: Credit | null }): ReactNode {
  if (!credit) return null;
  const title = <Name>{credit.title}</Name>;
  return (
    <p className={layout.hint}>
      {rich('A remix of {title} by {author}', {
        title: credit.id ? <Link href={`/g/${credit.id}`}>{title}</Link> : title,
        author: <Name>{credit.author}</Name>,
      })}
    </p>
  );
}

export function NoSuchGame({ children }: { children: string }): ReactNode {
  const back = (
    <LinkButton kind="primary" href="/">
      {t('See other games')}
    </LinkButton>
  );
  return (
    <Notice title={t('No such game')} actions={back}>
      <p>{children}</p>
    </Notice>
  );
}
