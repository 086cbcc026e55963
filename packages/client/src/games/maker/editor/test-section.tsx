import { findingsOf, verdictOn } from '@coinop/shared/games/maker/playtest';
import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useMemo } from 'react';
import { Card } from '../../../ui/card';
import layout from '../../../ui/layout.module.css';
import { useBots } from './bots';
import styles from './editor.module.css';
import { useForm } from './form';

/** `proven` are the levels that the author has finished in the preview. */
export function TestSection({ proven }: { proven: readonly number[] }): ReactNode {
  const { game } = useForm();
  const { progress, result, error } = useBots(useMemo(() => ({ game }), [game]));
  const { passed, verdict } = result ? verdictOn(game, result, proven) : { passed: false, verdict: '' };
  const byAuthor = result?.unshown.filter((level) => proven.includes(level)) ?? [];
  const isUnshown = result !== undefined && byAuthor.length < result.unshown.length;
  return (
    <Card title={t('Playtest')}>
      <p className={layout.hint}>
        {t(
          'Bots of three skills play the first level, the best of them play the others, and one player does nothing at all.',
        )}
      </p>
      {!result && !error && (
        <progress className={styles.progress} value={progress} aria-label={t('The bots are playing')} />
      )}
      <div className={layout.stack} role="status">
        {error && <p className={layout.problem}>{error}</p>}
        {result && (
          <>
            <p className={passed ? styles.passed : styles.failed}>
              {`${passed ? (result.goal === 'none' ? t('No goal') : t('Passed')) : t('Not passed')}. ${verdict}`}
            </p>
            {isUnshown && (
              <p>{t('Bots miss many tricks. Press “Play it” and finish such a level yourself, and that proves it.')}</p>
            )}
            {byAuthor.length > 0 && (
              <p>{t('Proved by your own play: level {levels}.', { levels: byAuthor.map(String) })}</p>
            )}
            <ul className={layout.list}>
              {findingsOf(result).map((finding) => (
                <li key={finding}>{finding}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Card>
  );
}
