import { serverInfoSchema } from '@coinop/shared/protocol/routes';
import { request } from './api';

const key = 'coinop:reloaded-for';

/** Reloads a page that is not of the server's build. It tries once for each build, since a cache may be in the way. */
export function followBuild(serverBuild: string): void {
  if (serverBuild === COINOP_BUILD || import.meta.env.DEV) return;
  try {
    if (sessionStorage.getItem(key) === serverBuild) return;
    sessionStorage.setItem(key, serverBuild);
    location.reload();
  } catch {
    // With nowhere to note the attempt, reloading could go on for ever.
  }
}

/** For when a part of the page fails to load: an upgrade removes the files of the build before. */
export function checkBuild(): void {
  request('GET', '/api/v1/server', { schema: serverInfoSchema }).then(
    ({ build }) => followBuild(build),
    () => {},
  );
}
