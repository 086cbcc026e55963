import { type RefCallback, useCallback } from 'react';
import * as z from 'zod';
import { useStore } from './store';
import { stored } from './stored';

const drafts = stored('typing', z.record(z.string(), z.string()), {}, 'sessionStorage');

type Selection = [start: number | null, end: number | null];
/** The field that had the focus as it left the page, until the end of that change of screen. */
let handover: { name: string; selection: Selection } | null = null;

export interface Draft {
  /** Undefined while nothing has been typed. */
  text: string | undefined;
  set(text: string | undefined): void;
  /** For the field. */
  ref: RefCallback<HTMLInputElement>;
}

/** What has been typed and not yet sent. It outlives a change of screen and a reload, and its field keeps the focus. */
export function useDraft(name: string): Draft {
  const ref = useCallback(
    (field: HTMLInputElement) => {
      field.dataset.draft = name;
      if (handover?.name === name) {
        field.focus();
        field.setSelectionRange(...handover.selection);
      }
      return () => {
        if (document.activeElement !== field) return;
        handover = { name, selection: [field.selectionStart, field.selectionEnd] };
        queueMicrotask(() => {
          handover = null;
        });
      };
    },
    [name],
  );
  const set = (text: string | undefined): void => {
    const { [name]: _old, ...others } = drafts.get();
    drafts.set(text === undefined ? others : { ...others, [name]: text });
  };
  return { text: useStore(drafts)[name], set, ref };
}

/** Whether the player is in the middle of typing this. */
export function isDrafting(name: string): boolean {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.dataset.draft === name && field.value !== '';
}
