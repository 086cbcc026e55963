import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { unconfirmedName } from '../../net/admission';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { NameField } from '../../ui/name-field';
import { ordinal } from '../../ui/wording';
import type { RoomContext } from './room-context';
import styles from './welcome.module.css';

/** What a newcomer needs first: their name, if they came by a link, and their place in the queue. */
export function Welcome({ context: { room, me, send } }: { context: RoomContext }): ReactNode {
  const isUnconfirmed = useStore(unconfirmedName) === room.id;
  const queue = room.members.filter(({ queued, link }) => queued && link !== 'away');
  if (!me) return null;
  return (
    <>
      {(isUnconfirmed || me.renamed) && !room.policy.generatedNames && !me.muted && (
        <section className={styles.welcome} aria-label={t('Welcome')}>
          {me.renamed && (
            <p role="status">
              {t('This arcade does not allow your name. You are {name} until you choose another.', { name: me.name })}
            </p>
          )}
          <NameField onChange={(name) => send({ type: 'name', name })} onEnter={() => unconfirmedName.set(null)}>
            <Button kind="primary" type="submit">
              {t("That's me")}
            </Button>
          </NameField>
        </section>
      )}
      {me.queued && (
        <p className={layout.callout} role="status">
          {t('Every seat is taken. You watch for now, and are {place} in the queue.', {
            place: ordinal(Math.max(0, queue.indexOf(me)) + 1),
          })}
        </p>
      )}
    </>
  );
}
