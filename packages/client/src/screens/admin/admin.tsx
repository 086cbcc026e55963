import { statusSchema } from '@coinop/shared/protocol/admin';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { isApiError } from '../../net/api';
import { messageOf } from '../../state/loading';
import { useStore } from '../../state/store';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Viewer } from '../replay/viewer';
import styles from './admin.module.css';
import { useRead } from './listing';
import { Games, HiddenThings, Log, Records, Reports, Rooms } from './lists';
import { shownReplay } from './look';
import { Now } from './now';
import { Policy } from './policy';
import { adminPassword, signIn } from './requests';

const statusEveryMs = 2000;

/** `/admin` */
export default function Admin(): ReactNode {
  const replay = useStore(shownReplay);
  useEffect(() => () => shownReplay.set(null), []);
  return (
    <>
      {replay && <Viewer opened={replay} isLinked={false} onClose={() => shownReplay.set(null)} />}
      {/* It keeps its list's page and search. */}
      <div hidden={replay !== null}>
        <Page heading="Console">{useStore(adminPassword) === null ? <SignIn /> : <Console />}</Page>
      </div>
    </>
  );
}

function SignIn(): ReactNode {
  const [problem, setProblem] = useState<string>();
  const explain = (error: unknown): void => {
    if (isApiError(error, 'not-found')) setProblem('This arcade has no console. Start it with --admin-password.');
    else setProblem(isApiError(error, 'bad-password') ? 'That is not the password.' : messageOf(error));
  };
  return (
    <form className={styles.signIn} action={(form) => signIn(String(form.get('password')).trim()).catch(explain)}>
      <label htmlFor="operator">The operator's password</label>
      <div className={layout.joined}>
        <input id="operator" name="password" type="password" autoComplete="current-password" maxLength={256} required />
        <Button kind="primary" type="submit">
          Sign in
        </Button>
      </div>
      <p className={layout.problem} role="alert">
        {problem}
      </p>
    </form>
  );
}

function Console(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const status = useRead('/status', statusSchema, statusEveryMs);
  const { reports = 0, waiting = 0 } = status.value ?? {};
  const counting = (label: string, count: number): string => (count > 0 ? `${label} (${count})` : label);
  const tabs = [
    { value: 'now', label: 'Now', body: <Loaded from={status}>{(value) => <Now status={value} />}</Loaded> },
    { value: 'rooms', label: 'Rooms', body: <Rooms /> },
    { value: 'reports', label: counting('Reports', reports), body: <Reports /> },
    { value: 'approvals', label: counting('Approvals', waiting), body: <Games key="waiting" show="waiting" /> },
    { value: 'games', label: 'Games', body: <Games show="published" /> },
    { value: 'records', label: 'Records', body: <Records /> },
    { value: 'hidden', label: 'Hidden', body: <HiddenThings /> },
    { value: 'policy', label: 'Policy', body: <Policy /> },
    { value: 'log', label: 'Log', body: <Log /> },
  ];
  const tab = tabs.find(({ value }) => value === query.get('show')) ?? tabs[0];
  return (
    <>
      <div className={layout.row}>
        <div className={layout.grows}>
          <Tabs
            label="Pages of the console"
            value={tab?.value ?? ''}
            options={tabs}
            onChange={(show) => setQuery({ show })}
          />
        </div>
      </div>
      {tab?.body}
      <Button size="small" className={styles.signOut} onClick={() => adminPassword.set(null)}>
        Sign out
      </Button>
    </>
  );
}
