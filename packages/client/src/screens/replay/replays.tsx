import { t } from '@coinop/shared/i18n/translate';
import { replayExtension } from '@coinop/shared/replay/file';
import { type ReactNode, useRef, useState } from 'react';
import { useParams } from 'wouter';
import { useLoading } from '../../state/loading';
import { Button, LinkButton } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { open, openById } from './open';
import styles from './replay.module.css';
import { Viewer } from './viewer';

/** `/replay/:id`, and `/replay` for a file. */
export default function Replays(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  const [file, setFile] = useState<File | null>(null);
  const inputRef = useRef<HTMLInputElement>(null);
  const source = file ?? id ?? null;
  const { value, error } = useLoading(source, async () =>
    source === null ? null : typeof source === 'string' ? openById(source) : open(source),
  );
  if (value) return <Viewer opened={value} isLinked={file === null} onClose={() => setFile(null)} />;

  const actions = (
    <>
      <Button kind="primary" onClick={() => inputRef.current?.click()}>
        {t('Open a file')}
      </Button>
      <LinkButton href="/profile">{t('Your matches')}</LinkButton>
      <LinkButton href="/leaderboards">{t('Leaderboards')}</LinkButton>
    </>
  );
  return (
    <Page heading={t('Replays')}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: dropping a file is a shortcut for the button within. */}
      <div
        className={styles.drop}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          setFile(event.dataTransfer.files[0] ?? null);
        }}
      >
        {error ? (
          <Notice title={t('Cannot play this')} actions={actions}>
            <p className={layout.problem}>{error}</p>
          </Notice>
        ) : source === null ? (
          <Notice title={t('Watch it again')} actions={actions}>
            <p>
              {t(
                'Every finished match has a replay. Follow its link, or drop a {replayExtension} file here. The file stays on your device.',
                { replayExtension },
              )}
            </p>
          </Notice>
        ) : (
          <Notice title={t('Rewinding')} busy />
        )}
        <input ref={inputRef} type="file" hidden onChange={(event) => setFile(event.target.files?.[0] ?? null)} />
      </div>
    </Page>
  );
}
