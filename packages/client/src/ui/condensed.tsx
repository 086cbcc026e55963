import type { ReactNode } from 'react';
import styles from './condensed.module.css';

function fit(frame: HTMLElement | null): (() => void) | undefined {
  const text = frame?.firstElementChild;
  if (!frame || !(text instanceof HTMLElement)) return undefined;
  const observer = new ResizeObserver(() => {
    text.style.scale = text.offsetWidth > frame.clientWidth ? `${frame.clientWidth / text.offsetWidth} 1` : '';
  });
  observer.observe(frame);
  observer.observe(text);
  return () => observer.disconnect();
}

/** Text for a box that cannot grow. It wraps as usual, and is drawn narrower if a word is still too long. */
export function Condensed({ children }: { children: ReactNode }): ReactNode {
  return (
    <span ref={fit} className={styles.frame}>
      <span>{children}</span>
    </span>
  );
}
