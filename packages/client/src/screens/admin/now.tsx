import type { ProcessStatus, Sample, Status } from '@coinop/shared/protocol/admin';
import type { ReactNode } from 'react';
import { examine } from '../../setup/examine';
import { useLoading } from '../../state/loading';
import { Card } from '../../ui/card';
import { Chart } from '../../ui/chart';
import { download } from '../../ui/download';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import { toastError } from '../../ui/toasts';
import { formatNumber } from '../../ui/wording';
import { ActionButton } from './actions';
import styles from './admin.module.css';
import { act, readFile } from './requests';
import { counted } from './wording';

const hourMs = 3_600_000;
const megabytes = (bytes: number): string => `${formatNumber(Math.round((bytes / 2 ** 20) * 10) / 10)} MB`;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const most = (values: number[]): number => Math.max(0, ...values);

const charts: {
  field: Exclude<keyof Sample, 'at'>;
  title: string;
  leastTop: number;
  of: typeof sum;
  format(value: number): string;
}[] = [
  { field: 'rooms', title: 'Rooms', leastTop: 5, of: sum, format: formatNumber },
  { field: 'players', title: 'Players and watchers', leastTop: 10, of: sum, format: formatNumber },
  { field: 'load', title: 'Load', leastTop: 1, of: most, format: (share) => `${Math.round(100 * share)}%` },
  { field: 'lateMs', title: 'Tick lateness, p99', leastTop: 17, of: most, format: (ms) => `${ms} ms` },
  {
    field: 'unsavedMs',
    title: 'Oldest unsaved change',
    leastTop: 1000,
    of: most,
    format: (ms) => `${(ms / 1000).toFixed(1)} s`,
  },
  { field: 'storedBytes', title: 'Stored', leastTop: 2 ** 20, of: most, format: megabytes },
];

function troubleOf(status: ProcessStatus | null): string | null {
  if (!status) return 'It does not answer. Check its --address.';
  if (status.damaged) return 'Its database file is damaged. Stop it, and restore a backup.';
  if (!status.saving) return 'It is not saving. Play goes on, and its log has the cause.';
  return status.overloaded ? 'It is too busy for more rooms and matches.' : null;
}

export function Now({ status }: { status: Status }): ReactNode {
  const answered = status.processes.flatMap(({ name, status }) => (status ? { name, ...status } : []));
  const nowMs = most(answered.map(({ now }) => now.at));
  return (
    <>
      <Card title="The last hour">
        <ul aria-label="Processes">
          {status.processes.map(({ name, status: own }) => (
            <li key={name} className={troubleOf(own) ? layout.problem : undefined}>
              {`Process ${name}: ${troubleOf(own) ?? 'Running, and saving.'}`}
            </li>
          ))}
        </ul>
        <div className={styles.charts}>
          {charts.map(({ field, of, ...chart }) => (
            <Chart
              key={field}
              {...chart}
              figure={chart.format(of(answered.map(({ now }) => now[field])))}
              from={{ x: nowMs - hourMs, label: '1 h ago' }}
              to={{ x: nowMs, label: 'now' }}
              lines={answered.map(({ name, history, now }) => ({
                name,
                points: [...history, now]
                  .filter(({ at }) => at >= nowMs - hourMs)
                  .map((sample) => [sample.at, sample[field]]),
              }))}
            />
          ))}
        </div>
      </Card>
      <div className={layout.columns}>
        <Storage {...status} />
        <Upgrade processes={answered} />
        <Setup />
      </div>
    </>
  );
}

function Storage({ storage: { replays, data, diskBytes, largest }, engine }: Status): ReactNode {
  const backUp = async (): Promise<void> =>
    download(await readFile('POST', '/backup'), `coinop-${new Date().toISOString().slice(0, 10)}.db`);
  return (
    <Card title="Storage">
      {Object.entries({ Replays: replays, 'All else': data }).map(([name, { bytes, maxBytes }]) => (
        <label key={name} className={styles.meter}>
          {`${name}: ${megabytes(bytes)} of ${megabytes(maxBytes)}`}
          <meter value={bytes} max={maxBytes} />
        </label>
      ))}
      <p
        className={layout.hint}
      >{`The database takes ${megabytes(diskBytes)} on disk. These are measured every two minutes.`}</p>
      {largest.length > 0 && (
        <details>
          <summary>Profiles with the largest games</summary>
          <ul className={layout.list}>
            {largest.map(({ profile, bytes }) => (
              <li key={profile}>
                <span className={layout.grows}>{`${profile}: ${megabytes(bytes)}`}</span>
                <ActionButton kind="danger" run={() => act('POST', '/hide', { kind: 'profile', key: profile })}>
                  Bar
                </ActionButton>
              </li>
            ))}
          </ul>
        </details>
      )}
      {engine === 'sqlite' ? (
        <ActionButton size="normal" run={() => backUp().catch(toastError)}>
          Download a backup
        </ActionButton>
      ) : (
        <p className={layout.hint}>Back PostgreSQL up with pg_dump.</p>
      )}
    </Card>
  );
}

function Upgrade({ processes }: { processes: ProcessStatus[] }): ReactNode {
  const draining = processes.filter((each) => each.draining);
  const matches = sum(draining.map((each) => each.matches));
  const left = processes.length > 1 ? ` ${draining.length} of ${processes.length} processes have yet to restart.` : '';
  return (
    <Card title="Upgrade">
      <p role="status">
        {draining.length === 0
          ? 'A drain lets running matches end, and starts no new room or match until the server has restarted.'
          : matches > 0
            ? `Draining: ${matches} ${matches === 1 ? 'match is' : 'matches are'} still running.`
            : `Drained. It is safe to stop and upgrade.${left}`}
      </p>
      <p
        className={layout.hint}
      >{`${counted(new Set(processes.map(({ build }) => build)).size, 'build')} running: ${[...new Set(processes.map(({ build }) => build))].join(', ')}`}</p>
      <ActionButton size="normal" run={() => act('PUT', '/drain', { draining: draining.length === 0 })}>
        {draining.length === 0 ? 'Begin a drain' : 'End the drain'}
      </ActionButton>
    </Card>
  );
}

function Setup(): ReactNode {
  return (
    <Card title="Set-up">
      <Loaded from={useLoading('setup', examine)}>
        {(findings) => {
          const wrong = findings.filter(({ verdict }) => verdict !== 'works');
          if (wrong.length === 0)
            return <p>The base path, origin, socket, forwarded address and invitations all work.</p>;
          return wrong.map(({ check, verdict, detail, fix }) => (
            <div key={check}>
              <h3 className={verdict === 'broken' ? layout.problem : undefined}>{check}</h3>
              <p>{detail}</p>
              {fix && <pre className={styles.fix}>{fix.join('\n')}</pre>}
            </div>
          ));
        }}
      </Loaded>
    </Card>
  );
}
