import { t } from '@coinop/shared/i18n/translate';
import { tidyPath } from '@coinop/shared/protocol/links';
import { type ReactNode, useEffect } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useBrowserLocation } from 'wouter/use-browser-location';
import { listings } from './games/registry';
import { withWords } from './i18n/language';
import { basePath, goTo } from './net/address';
import { Home } from './screens/home/home';
import { PasswordPrompt } from './screens/password-prompt';
import { Boundary } from './ui/boundary';
import { LinkButton } from './ui/button';
import { Notice } from './ui/notice';
import { onDemand } from './ui/on-demand';
import { Page } from './ui/page';
import { Toasts } from './ui/toasts';

const RoomRoute = onDemand(() => withWords(import('./screens/room/room-route'), 'server'));
const Channel = onDemand(() => withWords(import('./screens/tv/channel'), 'server'));
const Replays = onDemand(() => withWords(import('./screens/replay/replays'), 'server'));
const Leaderboards = onDemand(() => import('./screens/leaderboards'));
const Daily = onDemand(() => import('./screens/daily'));
const Profile = onDemand(() => withWords(import('./screens/profile/profile'), 'server'));
const Settings = onDemand(() => import('./screens/settings/settings'));
const Admin = onDemand(() => import('./screens/admin/admin'));
const gamePages = listings.flatMap(({ id, pages }) => (pages ? [{ id, Pages: onDemand(pages.load) }] : []));

export function App(): ReactNode {
  const [location] = useBrowserLocation();
  useEffect(() => void window.scrollTo(0, 0), [location]);
  // A link that a chat or a sentence has marked is read as the one that was meant.
  const path = tidyPath(location.slice(basePath.length));
  if (basePath + path !== location) return <Tidy path={path} />;
  return (
    <Router base={basePath}>
      <Boundary resetKey={location}>
        <Switch>
          <Route path="/" component={Home} />
          <Route path={/^\/(r|room|w)\/([^/]+)(\/tv)?$/} component={RoomRoute} />
          <Route path="/tv" component={Channel} />
          <Route path="/replay/:id?" component={Replays} />
          <Route path="/leaderboards" component={Leaderboards} />
          <Route path="/daily" component={Daily} />
          <Route path="/profile" component={Profile} />
          <Route path="/settings" component={Settings} />
          <Route path="/admin" component={Admin} />
          {gamePages.map(({ id, Pages }) => (
            <Route key={id} path={`/${id}`} nest>
              <Pages />
            </Route>
          ))}
          <Route component={NotFound} />
        </Switch>
      </Boundary>
      <PasswordPrompt />
      <Toasts />
    </Router>
  );
}

function Tidy({ path }: { path: string }): ReactNode {
  useEffect(() => goTo(path + location.search + location.hash, { replace: true }), [path]);
  return null;
}

function NotFound(): ReactNode {
  return (
    <Page title={t('Page not found')}>
      <Notice
        title={t('Page not found')}
        actions={
          <LinkButton kind="primary" href="/">
            {t('Back to the arcade')}
          </LinkButton>
        }
      >
        <p>{t('There is nothing at this address.')}</p>
      </Notice>
    </Page>
  );
}
