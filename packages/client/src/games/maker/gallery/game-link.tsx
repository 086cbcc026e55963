import type { Credit } from '@coinop/shared/games/maker/gallery';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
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
      <input readOnly value={link} aria-label="Link to the game" onFocus={(event) => event.target.select()} />
      <CopyButton text={link}>Copy link</CopyButton>
    </div>
  );
}

/** The HTML that puts the game into another site. */
export function EmbedCode({ id }: { id: string }): ReactNode {
  const link = useLoading(id, () => publicUrlOf(`/api/v1/maker/games/${id}/embed`)).value;
  const code = link ? `<iframe src="${link}" width="640" height="512" title="A game"></iframe>` : '';
  return (
    <details>
      <summary>Put it on your own site</summary>
      <div className={layout.joined}>
        <input readOnly value={code} aria-label="HTML to embed the game" onFocus={(event) => event.target.select()} />
        <CopyButton text={code}>Copy HTML</CopyButton>
      </div>
    </details>
  );
}

export function CreditLine({ credit }: { credit: Credit | null }): ReactNode {
  if (!credit) return null;
  const title = <Name>{credit.title}</Name>;
  return (
    <p className={layout.hint}>
      A remix of {credit.id ? <Link href={`/g/${credit.id}`}>{title}</Link> : title} by <Name>{credit.author}</Name>
    </p>
  );
}

export function NoSuchGame({ children }: { children: string }): ReactNode {
  const back = (
    <LinkButton kind="primary" href="/">
      See other games
    </LinkButton>
  );
  return (
    <Notice title="No such game" actions={back}>
      <p>{children}</p>
    </Notice>
  );
}
