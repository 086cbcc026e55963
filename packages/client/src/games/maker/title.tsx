import type { Design, MadeGame } from '@coinop/shared/games/maker/file';
import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import type { TitleProps } from '../../cabinet/cabinet';
import { KeyCap } from '../../ui/key-cap';
import { appears, describeGoal, describeKeys, describeRole } from './legend';
import { spriteOf } from './looks';
import { Picture } from './picture';
import { shownDesign } from './stock-words';
import { Thumbnail } from './thumbnail';
import styles from './title.module.css';

const mostShown = 8;

/** Who is who, and which keys do what. It is worked out from the game, so an author need not explain. */
export function HowToPlay({ game, keyLabel }: { game: Design; keyLabel(action: string): string }): ReactNode {
  const cast = [
    {
      look: game.player,
      name: t('You'),
      role: game.level.turns ? '' : t('{lives, plural, one {# life} other {# lives}}', { lives: game.lives }),
    },
    ...game.agents
      .filter((_, index) => appears(game, index))
      .map((agent) => ({ look: agent, name: agent.name, role: describeRole(game, agent) }))
      .filter(({ role }) => role !== '')
      .slice(0, mostShown),
  ];
  return (
    <div className={styles.how}>
      <p>{game.about ?? describeGoal(game)}</p>
      <ul className={styles.cast}>
        {[...cast.entries()].map(([place, { look, name, role }]) => (
          <li key={place}>
            <Picture sprite={spriteOf(look)} />
            <strong>{name}</strong>
            <span>{role}</span>
          </li>
        ))}
      </ul>
      <ul className={styles.keys}>
        {describeKeys(game).map(({ actions, does }) => (
          <li key={does}>
            {actions.map((action) => (
              <KeyCap key={action}>{keyLabel(action)}</KeyCap>
            ))}
            <span>{does}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Title({ content, keyLabel }: TitleProps): ReactNode {
  if (!content) return <p>{t('Loading the game…')}</p>;
  const game = shownDesign(content as MadeGame);
  return (
    <div className={styles.title}>
      <h2 translate="no">{game.name}</h2>
      <Thumbnail game={game} />
      <HowToPlay game={game} keyLabel={keyLabel} />
    </div>
  );
}
