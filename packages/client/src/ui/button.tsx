import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './button.module.css';
import { classNames } from './class-names';

export interface ButtonLook {
  /** A screen has one `primary` button. A `quiet` one has no frame until it is pointed at. */
  kind?: 'plain' | 'primary' | 'danger' | 'quiet';
  size?: 'small' | 'normal' | 'large';
  className?: string;
}

/** For an element that must look like a button and cannot be one, such as a download link. */
export function buttonClass({ kind = 'plain', size = 'normal', className }: ButtonLook = {}): string {
  return classNames(styles.button, styles[kind], styles[size], className);
}

export function Button({ kind, size, className, ...rest }: ButtonLook & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={buttonClass({ kind, size, className })} {...rest} />;
}

/** A link within the arcade that looks like a button. */
export function LinkButton({
  kind,
  size,
  className,
  ...rest
}: ButtonLook & { href: string; children: ReactNode; 'aria-label'?: string }): ReactNode {
  return <Link className={buttonClass({ kind, size, className })} {...rest} />;
}
