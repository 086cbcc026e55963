import { t } from '@coinop/shared/i18n/translate';
import type { ChatMessage } from '@coinop/shared/protocol/server-messages';
import { chatSchema } from '@coinop/shared/protocol/text';
import { type ReactNode, useEffect, useRef } from 'react';
import * as z from 'zod';
import { playSound } from '../../audio/speaker';
import { useDraft } from '../../state/draft';
import { useStore } from '../../state/store';
import { stored } from '../../state/stored';
import { sounds } from '../../theme/sounds';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { toast } from '../../ui/toasts';
import styles from './chat.module.css';
import { shownCode } from './invite';
import type { RoomContext } from './room-context';

const quietMs = 1000;

/** Chimes for a new line, but not for the history that comes on entering, nor for each line of a flurry. */
function useChime(newest: ChatMessage | undefined): void {
  const lastAtMs = useRef(Infinity);
  useEffect(() => {
    if (newest && performance.now() - lastAtMs.current > quietMs) playSound(sounds.chat);
    lastAtMs.current = performance.now();
  }, [newest]);
}

/** The newest line that has been on this tab's screen. */
const lastRead = stored('read', z.string().nullable(), null, 'sessionStorage');

export function useUnread({ chat, me }: RoomContext): number {
  const read = useStore(lastRead);
  return chat.slice(chat.findIndex(({ id }) => id === read) + 1).filter(({ member }) => member !== me?.id).length;
}

export function chatDraft({ id }: RoomContext['room']): string {
  return `chat ${id}`;
}

export function Chat({ context, onSent }: { context: RoomContext; onSent?(): void }): ReactNode {
  const { room, me, chat, send } = context;
  const { text = '', ...draft } = useDraft(chatDraft(room));
  const logRef = useRef<HTMLDivElement>(null);
  const newest = chat.at(-1);
  useChime(newest);
  useEffect(() => newest && lastRead.set(newest.id), [newest]);

  if (!room.policy.chat) return <p className={layout.hint}>{t('The host has turned chat off.')}</p>;

  // A friend who types a hidden code must not put it on a streamer's screen.
  const censor = ({ text: said }: ChatMessage): string =>
    room.code && !shownCode(room) ? said.replace(new RegExp(room.code, 'gi'), '••••••') : said;

  return (
    <Card title={t('Chat')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to scroll it. */}
      <div ref={logRef} className={styles.log} role="log" aria-label={t('Chat lines')} tabIndex={0}>
        <div>
          {chat.map((line) => (
            <p key={line.id}>
              <strong>
                <Name>{line.name}</Name>
              </strong>{' '}
              <bdi>{censor(line)}</bdi>
            </p>
          ))}
        </div>
      </div>
      <form
        className={layout.joined}
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() === '') return;
          const { data, error } = chatSchema.safeParse(text);
          if (error) return toast(error.issues[0]?.message ?? '', 'problem');
          if (!send({ type: 'chat', text: data })) return;
          draft.set(undefined);
          logRef.current?.scrollTo({ top: 0 });
          onSent?.();
        }}
      >
        <input
          ref={draft.ref}
          aria-label={t('Chat message')}
          placeholder={me?.muted ? t('The host has muted you') : t('Say something')}
          autoComplete="off"
          enterKeyHint="send"
          disabled={me?.muted}
          value={text}
          onChange={(event) => draft.set(event.target.value)}
        />
        <Button type="submit" disabled={me?.muted}>
          {t('Send')}
        </Button>
      </form>
    </Card>
  );
}
