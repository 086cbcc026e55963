import { pageOf } from '@coinop/shared/protocol/admin';
import { type ReactNode, useState } from 'react';
import type * as z from 'zod';
import { type Loading, useLoading } from '../../state/loading';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import styles from './admin.module.css';
import { actionsTaken, read } from './requests';

/** Loads again after each action, and keeps what it has until then. */
export function useRead<Answer>(path: string, schema: z.ZodType<Answer>, everyMs?: number): Loading<Answer> {
  return useLoading(path, () => read(path, schema), everyMs, useStore(actionsTaken));
}

interface Props<Row> {
  label: string;
  path: string;
  query?: Record<string, string>;
  row: z.ZodType<Row>;
  /** What the search box takes, if there is one. */
  searches?: string;
  empty: string;
  keyOf(row: Row): string | number;
  children(row: Row): ReactNode;
}

/** One of the console's lists. It never changes by itself, so that no row moves away under a press. */
export function Listing<Row>({ label, path, query, row, searches, empty, keyOf, children }: Props<Row>): ReactNode {
  const [{ search, page }, setAsked] = useState({ search: '', page: 1 });
  const loading = useRead(`${path}?${new URLSearchParams({ ...query, search, page: String(page) })}`, pageOf(row));
  return (
    <section className={layout.stack} aria-label={label}>
      <div className={layout.joined}>
        {searches && (
          <input
            type="search"
            aria-label={searches}
            placeholder={searches}
            maxLength={200}
            value={search}
            onChange={({ target }) => setAsked({ search: target.value, page: 1 })}
          />
        )}
        <Button onClick={loading.reload}>Refresh</Button>
      </div>
      <Loaded from={loading}>
        {({ rows, more }) => (
          <>
            {rows.length === 0 && <p>{search ? 'Nothing matches that.' : page > 1 ? 'There are no more.' : empty}</p>}
            <ul className={styles.rows}>
              {rows.map((each) => (
                <li key={keyOf(each)}>{children(each)}</li>
              ))}
            </ul>
            <div className={layout.row}>
              {page > 1 && <Button onClick={() => setAsked({ search, page: page - 1 })}>Previous</Button>}
              {more && <Button onClick={() => setAsked({ search, page: page + 1 })}>Next</Button>}
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}

/** A row's words, and then its buttons. */
export function Row({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <>
      <div className={styles.words}>
        <strong>{title}</strong>
        <div className={layout.hint}>{detail}</div>
      </div>
      <div className={layout.row}>{children}</div>
    </>
  );
}
