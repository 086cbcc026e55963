import { t } from '@coinop/shared/i18n/translate';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../state/loading';
import styles from './boundary.module.css';
import { Button } from './button';

interface Props {
  /** When it changes, the children get another try. */
  resetKey?: unknown;
  children: ReactNode;
}

interface State {
  message: string | null;
}

/** Keeps a fault in one part of the page from taking the rest with it. */
export class Boundary extends Component<Props, State> {
  override state: State = { message: null };

  static getDerivedStateFromError(error: unknown): State {
    return { message: messageOf(error) };
  }

  override componentDidUpdate(before: Props, { message }: State): void {
    if (message !== null && before.resetKey !== this.props.resetKey) this.setState({ message: null });
  }

  override render(): ReactNode {
    const { message } = this.state;
    return message === null ? this.props.children : <Fault message={message} />;
  }
}

export function Fault({ message }: { message: string }): ReactNode {
  return (
    <div className={styles.fault} role="alert">
      <strong>{t('This part stopped working.')}</strong>
      <p>{message}</p>
      <Button size="small" onClick={() => location.reload()}>
        {t('Reload')}
      </Button>
    </div>
  );
}
