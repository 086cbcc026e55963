import { en, t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';

export const tourSteps = [
  { section: 'Game', text: en('Give your game a name. It already works: a bot is playing it in the preview.') },
  { section: 'Player', text: en('Pick a sprite and a colour for your hero. The preview follows each change.') },
  { section: 'Rules', text: en('Press “+ Key and door”. It writes three rules, which you can read and change.') },
  { section: 'Map', text: en('Pick Wall and paint a room. Then pick Door to close it, and put the Key outside.') },
  {
    section: 'Test',
    text: en('Bots are trying your game. Press “Play it” to try it yourself, and “Share” when it is fun.'),
  },
] as const;

/** At step 0 the tour is only offered. `onGo` gets null when it ends. */
export function Tour({ step, onGo }: { step: number; onGo(step: number | null): void }): ReactNode {
  const isLast = step === tourSteps.length;
  return (
    <section className={layout.callout} aria-label={t('Tour')}>
      <p className={layout.grows} role="status">
        {step === 0
          ? t('New here? Five short steps end with a game of your own.')
          : `${t('{step} of {steps}.', { step, steps: tourSteps.length })} ${t(tourSteps[step - 1]?.text ?? '')}`}
      </p>
      <Button size="small" onClick={() => onGo(isLast ? null : step + 1)}>
        {step === 0 ? t('Take the tour') : isLast ? t('Done') : t('Next')}
      </Button>
      {!isLast && (
        <Button kind="quiet" size="small" onClick={() => onGo(null)}>
          {step === 0 ? t('No thanks') : t('End the tour')}
        </Button>
      )}
    </section>
  );
}
