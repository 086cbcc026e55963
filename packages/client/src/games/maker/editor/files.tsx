import { exportGame, type MadeGame } from '@coinop/shared/games/maker/file';
import { checkSize, type Imported, importGame } from '@coinop/shared/games/maker/import';
import { type ReactNode, useRef, useState } from 'react';
import { messageOf } from '../../../state/loading';
import { Button, type ButtonLook } from '../../../ui/button';
import { Actions, Dialog } from '../../../ui/dialog';

export function download(game: MadeGame): void {
  const href = URL.createObjectURL(new Blob([exportGame(game)], { type: 'application/json' }));
  const name = game.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'game';
  Object.assign(document.createElement('a'), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ImportButton({ onImport, ...look }: { onImport(imported: Imported): void } & ButtonLook): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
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
        Import a file
      </Button>
      <input ref={ref} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      {refusal && (
        <Dialog title="Not imported" onClose={() => setRefusal(null)}>
          <p>{refusal}</p>
          <Actions>
            <Button onClick={() => setRefusal(null)}>Close</Button>
          </Actions>
        </Dialog>
      )}
    </>
  );
}
