import type { ChatMessage } from '@coinop/shared/protocol/server-messages';
import { chatSchema } from '@coinop/shared/protocol/text';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { playSound } from '../../audio/speaker';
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

export function Chat({ context: { room, me, chat, send } }: { context: RoomContext }): ReactNode {
  const [text, setText] = useState('');
  const logRef = useRef<HTMLDivElement>(null);
  useChime(chat.at(-1));

  if (!room.policy.chat) return <p className={layout.hint}>The host has turned chat off.</p>;

  // A friend who types a hidden code must not put it on a streamer's screen.
  const censor = ({ text: said }: ChatMessage): string =>
    room.code && !shownCode(room) ? said.replace(new RegExp(room.code, 'gi'), '••••••') : said;

  return (
    <Card title="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to scroll it. */}
      <div ref={logRef} className={styles.log} role="log" aria-label="Chat lines" tabIndex={0}>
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
          if (error) toast(error.issues[0]?.message ?? '', 'problem');
          else if (send({ type: 'chat', text: data })) setText('');
          logRef.current?.scrollTo({ top: 0 });
        }}
      >
        <input
          aria-label="Chat message"
          placeholder={me?.muted ? 'The host has muted you' : 'Say something'}
          autoComplete="off"
          enterKeyHint="send"
          disabled={me?.muted}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" disabled={me?.muted}>
          Send
        </Button>
      </form>
    </Card>
  );
}
