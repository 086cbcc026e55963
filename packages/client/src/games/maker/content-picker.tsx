import { contentRefSchema } from '@coinop/shared/protocol/room';
import { type ReactNode, useEffect, useState } from 'react';
import * as z from 'zod';
import type { ContentPickerProps } from '../../cabinet/cabinet';
import { withWords } from '../../i18n/language';
import { useLoading } from '../../state/loading';
import { stored } from '../../state/stored';
import { Button } from '../../ui/button';
import { toastError } from '../../ui/toasts';

const remembered = 24;
/** What rooms have held while this browser was in them, so that a game found by its link can be chosen again. */
const history = stored('room games', z.array(contentRefSchema.extend({ room: z.string() })), []);

export function ContentPicker({ room, content, token, label, disabled, choose }: ContentPickerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { hash, title } = content ?? {};
  const { value: chooser, error } = useLoading(isOpen, async () =>
    isOpen ? withWords(import('./gallery/chooser')) : null,
  );
  useEffect(() => {
    if (hash === undefined || title === undefined) return;
    const others = history.get().filter((each) => each.hash !== hash || each.room !== room);
    history.set([{ room, hash, title }, ...others].slice(0, remembered));
  }, [room, hash, title]);
  useEffect(() => {
    if (!error) return;
    toastError(error);
    setOpen(false);
  }, [error]);
  return (
    <>
      <Button size="small" disabled={disabled} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {chooser && !disabled && (
        <chooser.default
          earlier={history.get().filter((each) => each.room === room && each.hash !== hash)}
          token={token}
          onChoose={
            choose &&
            ((chosen) => {
              choose(chosen);
              setOpen(false);
            })
          }
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
