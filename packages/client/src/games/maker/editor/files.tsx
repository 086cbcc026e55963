import { designOf, exportGame, type MadeGame } from '@coinop/shared/games/maker/file';
import type { Credit } from '@coinop/shared/games/maker/gallery';
import type { Imported } from '@coinop/shared/games/maker/import';
import { gameSlot, pageWith } from '@coinop/shared/games/maker/page';
import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useRef, useState } from 'react';
import { exportWords, withWords } from '../../../i18n/language';
import { baseUrl } from '../../../net/address';
import { messageOf } from '../../../state/loading';
import { Button, type ButtonLook } from '../../../ui/button';
import { Actions, Dialog } from '../../../ui/dialog';
import { download } from '../../../ui/download';
import { toastError } from '../../../ui/toasts';

/** The letters, marks and digits of a title, in any script. */
function fileNameOf(title: string): string {
  return title.replace(/[^\p{L}\p{M}\p{N}\u200c\u200d]+/gu, '-').replace(/^-|-$/g, '') || 'game';
}

/** A remix that was saved before files held their credit takes it along too. */
export function withCredit(game: MadeGame, remixOf: Credit | null): MadeGame {
  const design = designOf(game);
  return remixOf && !design.credit ? { ...design, credit: { title: remixOf.title, author: remixOf.author } } : game;
}

export function ExportButtons({ game }: { game: MadeGame }): ReactNode {
  const name = fileNameOf(game.name);
  async function exportPage(): Promise<void> {
    const answer = await fetch(new URL(`assets/maker-page-${COINOP_BUILD}.txt`, baseUrl)).catch(() => null);
    const template = await answer?.text();
    if (!template?.includes(gameSlot))
      throw new Error(t('The page could not be made. Check the connection, reload and try again.'));
    download(pageWith(template, designOf(game), await exportWords('page')), `${name}.html`, 'text/html');
  }
  return (
    <>
      <Button onClick={() => download(exportGame(game), `${name}.json`, 'application/json')}>
        {t('Export as JSON')}
      </Button>
      <Button onClick={() => exportPage().catch(toastError)}>{t('Export as a page')}</Button>
    </>
  );
}

export function ImportButton({ onImport, ...look }: { onImport(imported: Imported): void } & ButtonLook): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { checkSize, importGame } = await withWords(import('@coinop/shared/games/maker/import'));
      checkSize(file.size);
      onImport(importGame(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      setRefusal(`${file.name}: ${messageOf(error)}`);
    }
    // So that the same file can be chosen again, once it has been put right.
    input.value = '';
  }

  return (
    <>
      <Button {...look} onClick={() => ref.current?.click()}>
        {t('Import a file')}
      </Button>
      <input ref={ref} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      {refusal && (
        <Dialog title={t('Not imported')} onClose={() => setRefusal(null)}>
          <p>{refusal}</p>
          <Actions>
            <Button onClick={() => setRefusal(null)}>{t('Close')}</Button>
          </Actions>
        </Dialog>
      )}
    </>
  );
}
