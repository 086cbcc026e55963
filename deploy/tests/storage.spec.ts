import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { bearer, call } from '../../packages/server/src/testing/http';
import { cleanEnv, coinop, coinopBin } from '../../packages/server/src/testing/server-process';
import { requireProgram } from './daemon';
import { test } from './site';

/** Stands in for `docker compose exec` and `cp`. The container's /tmp is a folder that lasts from night to night. */
const docker = `#!/bin/bash
set -- "\${@//\\/tmp\\//$CONTAINER_TMP/}"
verb=$2; shift 2
if [ "$verb" = cp ]; then exec cp "\${1#server:}" "$2"; fi
while [ "$1" != server ]; do shift; done
exec "\${@:2}"
`;

test("the manual's compose backup works every night", async ({ site }) => {
  const server = await site.server([]);
  const [bin, container, host] = ['bin', 'container', 'host'].map((name) => join(site.folder, name));
  for (const folder of [bin, container, host]) mkdirSync(folder);
  writeFileSync(join(bin, 'docker'), docker, { mode: 0o755 });
  writeFileSync(join(bin, 'coinop'), `#!/bin/sh\nexec node "${coinopBin}" "$@"`, { mode: 0o755 });
  const [command] = /^docker compose exec .*coinop backup(.*\\\n)*.*/m.exec(readFileSync('docs/data.md', 'utf8'));
  const env = cleanEnv({
    PATH: bin + delimiter + process.env.PATH,
    CONTAINER_TMP: container,
    COINOP_DATA: server.data,
  });
  const backUp = () => spawnSync('sh', ['-c', command], { cwd: host, env, encoding: 'utf8' });

  expect(backUp()).toMatchObject({ status: 0, stderr: '' });
  const { secret } = (await call(server.url, 'POST', '/profiles')).body;
  expect(backUp()).toMatchObject({ status: 0, stderr: '' });
  const data = join(site.folder, 'restored');
  expect(coinop(['restore', join(host, readdirSync(host).sort().at(-1)), '--data', data]).status).toBe(0);
  const restored = await site.server([], ['--data', data]);
  expect((await call(restored.url, 'GET', '/profile', undefined, bearer(secret))).status).toBe(200);
});

for (const [what, prepare] of [
  ['a new data folder', ':'],
  ['the database of the first release', `gunzip <"${resolve('packages/server/fixtures/1.0.0.db.gz')}" >coinop.db`],
  ['a database that has been served', 'serve'],
  ['a database that has room to open but not to write', 'serve; head -c 36k /dev/zero >spare'],
]) {
  test(`a full disk under ${what} is named in one line, and it starts once there is room`, ({ site }) => {
    // A small disk that only this script sees. `serve` stops the server once it has greeted.
    const script = `set -o pipefail
      mount -t tmpfs -o size=4m none "$1" && cd "$1" || exit
      serve() {
        (echo $BASHPID; exec node "${coinopBin}" --port 0 --data .) |
          { read pid; read greeting && echo "$greeting" && kill $pid; cat; }
      }
      { ${prepare}; } >/dev/null
      cat /dev/zero >filler 2>/dev/null
      rm -f spare
      serve; echo "exit $?"
      rm filler; serve`;
    const args = ['--map-root-user', '--mount', 'bash', '-c', script, 'bash', site.folder];
    const { stdout, stderr } = spawnSync(requireProgram('unshare'), args, { env: cleanEnv(), encoding: 'utf8' });
    expect({ stdout, stderr }).toEqual({
      stdout: expect.stringMatching(/^exit 1\nCoinop is running/),
      stderr: expect.stringMatching(/^coinop: The disk that holds \. is full\. .*\n$/),
    });
  });
}
