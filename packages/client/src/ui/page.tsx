import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useBrowserLocation } from 'wouter/use-browser-location';
import { arcadeHref, basePath } from '../net/address';
import { coin } from '../theme/icons';
import { classNames } from './class-names';
import { MuteButton } from './icon';
import styles from './page.module.css';
import { SpriteImage } from './sprite-image';

const sections = {
  '/leaderboards': 'Leaderboards',
  '/replay': 'Replays',
  '/profile': 'Profile',
  '/settings': 'Settings',
};

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Coinop` : 'Coinop';
  }, [title]);
}

export function Logo(): ReactNode {
  return (
    <span className={styles.logo} translate="no">
      <SpriteImage sprite={coin} />
      <span>COINOP</span>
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
  return (
    <div className={styles.page} data-guarded={isGuarded || undefined}>
      <header className={styles.header}>{header ?? <Navigation />}</header>
      <main className={classNames(styles.main, className)}>
        {heading && <h1>{heading}</h1>}
        {children}
      </main>
    </div>
  );
}

function Navigation(): ReactNode {
  const [location] = useBrowserLocation();
  return (
    <>
      <Link href={arcadeHref('/')} className={styles.home} aria-label="Coinop home">
        <Logo />
      </Link>
      <nav className={styles.links} aria-label="Arcade">
        {Object.entries(sections).map(([path, label]) => (
          <Link key={path} href={arcadeHref(path)} aria-current={location === basePath + path ? 'page' : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <MuteButton />
    </>
  );
}
