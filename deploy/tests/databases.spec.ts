import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { connect } from '../../packages/server/src/store/connect';
import { postgresDialect } from '../../packages/server/src/store/postgres';
import { call } from '../../packages/server/src/testing/http';
import { coinop } from '../../packages/server/src/testing/server-process';
import { SocketClient } from '../../packages/server/src/testing/socket-client';
import { type Site, test } from './site';

async function expectToStore(site: Site, databaseUrl: string, name = 'main'): Promise<void> {
  const server = await site.server([], ['--database-url', databaseUrl, '--name', name]);
  const { code } = (await SocketClient.create(server.url, { game: 'invaders' })).ticket;
  await server.restart('SIGTERM');
  expect((await call(server.url, 'POST', `/rooms/${code}/join`, { name: 'Guest' })).status).toBe(200);
  expect(server.output).not.toMatch(/warning/i);
}

function refusalOf(databaseUrl: string): string {
  const { status, stderr } = coinop(['--port', '0', '--database-url', databaseUrl], { timeout: 15_000 });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^coinop: .*\n$/) });
  return stderr;
}

for (const mode of ['session', 'transaction']) {
  test(`servers start through PgBouncer in ${mode} mode, and an idle transaction is still ended`, async ({ site }) => {
    const postgres = await site.postgres();
    const url = await site.pgBouncer(postgres, mode);
    await expectToStore(site, url, 'one');
    await expectToStore(site, url, 'two');
    expect(postgres.query("select count(*) from pg_locks where locktype = 'advisory'")).toBe('0');
    const db = connect(postgresDialect(url));
    const frozen = db.transaction().execute(async (transaction) => {
      await transaction.insertInto('profiles').values({ id: 'frozen', created_at: 0 }).execute();
      await sleep(5000);
    });
    await expect(frozen.finally(() => db.destroy())).rejects.toThrow();
    expect(postgres.query("select count(*) from profiles where id = 'frozen'")).toBe('0');
  });
}

for (const [whose, columns, row] of [
  ['with names', 'id int, name text', "1, 'create-migrations-table'"],
  ['with none', 'version bigint', '1'],
]) {
  test(`a migrations table ${whose} is left alone in another schema, and named in our own`, async ({ site }) => {
    const postgres = await site.postgres();
    const create = (schema: string) =>
      postgres.query(
        `create schema ${schema}; create table ${schema}.migrations (${columns}); insert into ${schema}.migrations values (${row})`,
      );
    create('storage');
    await expectToStore(site, postgres.url);
    expect(postgres.query('select count(*) from storage.migrations')).toBe('1');
    create('shared');
    expect(refusalOf(`${postgres.url}?options=-csearch_path%3Dshared`)).toContain('of another program');
    postgres.query('create schema arcade');
    await expectToStore(site, `${postgres.url}?options=-csearch_path%3Darcade`);
    expect(postgres.query('select count(*) from arcade.rooms')).toBe('1');
  });
}

test('a private certificate is refused in one line, and both cures in it work', async ({ site }) => {
  const postgres = await site.postgres();
  const certificate = await postgres.useTls();
  const url = `${postgres.url.replace('127.0.0.1', 'localhost')}?sslmode=`;
  expect(refusalOf(`${url}require`)).toMatch(/not trusted.*sslrootcert=FILE.*sslmode=no-verify/);
  await expectToStore(site, `${url}require&sslrootcert=${certificate}`, 'one');
  await expectToStore(site, `${url}no-verify`, 'two');
  const sessions = 'select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)';
  expect(postgres.query(`${sessions} where client_addr is not null and application_name <> 'psql'`)).toBe('t');
});
