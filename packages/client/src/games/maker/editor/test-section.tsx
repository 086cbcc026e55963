import { findingsOf } from '@coinop/shared/games/maker/playtest';
import { type ReactNode, useMemo } from 'react';
import { Card } from '../../../ui/card';
import layout from '../../../ui/layout.module.css';
import { useBots } from './bots';
import styles from './editor.module.css';
import { useForm } from './form';

export function TestSection(): ReactNode {
  const { game } = useForm();
  const { progress, result, error } = useBots(useMemo(() => ({ game }), [game]));
  return (
    <Card title="Playtest">
      <p className={layout.hint}>Bots of three skills play the first level, and one player does nothing at all.</p>
      {!result && !error && <progress className={styles.progress} value={progress} aria-label="The bots are playing" />}
      <div className={layout.stack} role="status">
        {error && <p className={layout.problem}>{error}</p>}
        {result && (
          <>
            <p className={result.passed ? styles.passed : styles.failed}>
              {`${result.passed ? 'Passed' : 'Not passed'}. ${result.verdict}`}
            </p>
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
