import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { holdsSeat, isBusy, playersOf, type RoomContext } from './room-context';

/** The host starts a match; the other players say that they are ready for it. */
export function StartButton({
  context: { room, me, isHost, send },
  label,
}: {
  context: RoomContext;
  label: string;
}): ReactNode {
  if (isHost) {
    const others = playersOf(room).filter((player) => player !== me && player.id !== room.host && player.bot === null);
    return (
      <>
        {others.length > 0 && (
          <p className={layout.hint} role="status">
            {t('{count} of {all} ready', { count: others.filter(({ ready }) => ready).length, all: others.length })}
          </p>
        )}
        <Button kind="primary" size="large" className={layout.fills} data-first onClick={() => send({ type: 'start' })}>
          {label}
        </Button>
      </>
    );
  }
  return (
    <>
      <p className={layout.hint} role="status">
        {!room.policy.matchmaking
          ? t('Waiting for the host')
          : me?.ready
            ? t('Starting in a moment')
            : t('Ready to play?')}
      </p>
      {me?.role === 'player' && (
        <Button
          kind="primary"
          size="large"
          data-first
          aria-pressed={me.ready}
          onClick={() => send({ type: 'ready', ready: !me.ready })}
        >
          {me.ready && <Icon name="tick" />}
          {t('Ready')}
        </Button>
      )}
    </>
  );
}

/** Among strangers, the next match can be asked for while one is on. */
export function PlayNext({ context }: { context: RoomContext }): ReactNode {
  const { room, me, send } = context;
  const isSeated = room.matches.some((match) => holdsSeat(context, match));
  if (!room.policy.matchmaking || room.matches.length === 0 || me?.role !== 'player' || me.ready || isSeated)
    return null;
  return (
    <Button kind="primary" onClick={() => send({ type: 'ready', ready: true })}>
      {t('Play in the next match')}
    </Button>
  );
}

/** What Enter does between matches. */
export function startOrReady({ room, me, isHost, send }: RoomContext): void {
  if (isHost && !isBusy(room)) send({ type: 'start' });
  else if (room.policy.matchmaking && me?.role === 'player') send({ type: 'ready', ready: true });
}
