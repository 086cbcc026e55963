import { en, t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useBrowserLocation } from 'wouter/use-browser-location';
import { arcadeHref, basePath } from '../net/address';
import { announcementsOf, refreshArcade, useArcade } from '../net/arcade';
import { coin } from '../theme/icons';
import { classNames } from './class-names';
import { Condensed } from './condensed';
import { MuteButton } from './icon';
import layout from './layout.module.css';
import styles from './page.module.css';
import { SpriteImage } from './sprite-image';

const sections = {
  '/daily': en('Daily'),
  '/leaderboards': en('Leaderboards'),
  '/replay': en('Replays'),
  '/profile': en('Profile'),
  '/settings': en('Settings'),
};

const arcadeEveryMs = 15_000;

export function useTitle(title: string | undefined): void {
  const name = useArcade().name ?? 'Coinop';
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
}

export function Logo(): ReactNode {
  const { name } = useArcade();
  return (
    <span className={styles.logo} translate="no">
      <SpriteImage sprite={coin} />
      <bdi className={name ? styles.own : undefined}>{name ?? 'COINOP'}</bdi>
    </span>
  );
}

interface Props {
  /** Of the browser's tab. */
  title?: string;
  /** The page's heading, if the children bring none. */
  heading?: string;
  /** Takes the place of the links to the rest of the arcade. */
  header?: ReactNode;
  className?: string;
  /** It has just appeared under the player's thumb, and takes no press yet. */
  isGuarded?: boolean;
  children: ReactNode;
}

/** The arcade's header, and a column for the page under it. */
export function Page({ title, heading, header, className, isGuarded, children }: Props): ReactNode {
  useTitle(title ?? heading);
  const arcade = useArcade();
  const { rules, rulesLink } = arcade;
  return (
    <div className={styles.page} data-guarded={isGuarded || undefined}>
      <header className={styles.header}>{header ?? <Navigation />}</header>
      <main className={classNames(styles.main, className)}>
        {announcementsOf(arcade).map((line) => (
          <p key={line} className={classNames(layout.callout, styles.said)} role="status" dir="auto">
            {line}
          </p>
        ))}
        {heading && (
          <h1>
            <Condensed>{heading}</Condensed>
          </h1>
        )}
        {children}
      </main>
      {(rules || rulesLink) && (
        <footer className={classNames(layout.hint, styles.said, styles.rules)}>
          <bdi>{rules}</bdi>{' '}
          {rulesLink && (
            <a href={rulesLink} target="_blank" rel="noreferrer">
              {t('Rules')}
            </a>
          )}
        </footer>
      )}
    </div>
  );
}

function Navigation(): ReactNode {
  const { name } = useArcade();
  const [location] = useBrowserLocation();
  // In a room, which has a header of its own, the socket tells of changes.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refreshArcade(), arcadeEveryMs);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <Link href={arcadeHref('/')} className={styles.home} aria-label={t('{name} home', { name: name ?? 'Coinop' })}>
        <Logo />
      </Link>
      <nav className={styles.links} aria-label={t('Arcade')}>
        {Object.entries(sections).map(([path, label]) => (
          <Link key={path} href={arcadeHref(path)} aria-current={location === basePath + path ? 'page' : undefined}>
            {t(label)}
          </Link>
        ))}
      </nav>
      <MuteButton />
    </>
  );
}
