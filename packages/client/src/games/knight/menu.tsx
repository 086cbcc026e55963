import { at } from '@coinop/shared/engine/lists';
import { aimOf, type MenuItem, menuOf } from '@coinop/shared/games/knight/menu';
import { isSameChoice } from '@coinop/shared/games/knight/quest';
import type { Choice, Knight, QuestView } from '@coinop/shared/games/knight/schemas';
import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { PanelPlayer, PanelProps } from '../../cabinet/cabinet';
import { useSettled } from '../../input/presses';
import { useStore } from '../../state/store';
import { Condensed } from '../../ui/condensed';
import { KeyCap } from '../../ui/key-cap';
import { countVotes } from '../../ui/wording';
import { actionOfKey, wishedAims } from './choosing';

import styles from './panel.module.css';

export type QuestProps = PanelProps<Knight, QuestView>;

/** A press this soon after a choice, or after the menu has changed, is the other half of a double tap. */
const doubleTapMs = 300;
const spoilsQuietMs = 600;

/** `isPointed` shows the cursor from the start. */
export function Menu({
  selected: view,
  seat,
  live,
  keyLabel,
  send,
  onPress,
  isPointed,
}: Pick<QuestProps, 'selected' | 'live'> & PanelPlayer<Knight> & { isPointed: boolean }): ReactNode {
  const wished = useStore(wishedAims)[seat] ?? 0;
  const items = menuOf(view, seat, wished);
  const { choice } = at(view.heroes, seat);
  const [cursor, setCursor] = useState(isPointed ? 0 : null);
  const [sent, setSent] = useState(0);
  // The key that struck the last blow may still be hammered, and must not take a relic.
  const quietMs = view.stage === 'spoils' ? spoilsQuietMs : 0;
  const isSettled = useSettled(`${view.turn} ${sent}`, { quietMs, leastMs: doubleTapMs, onPress });
  useEffect(() => wishedAims.patch({ [seat]: 0 }), [view.stage, seat]);

  const choose = (item: MenuItem | undefined): void => {
    if (!item || !live) return;
    if (!item.intent) wishedAims.patch({ [seat]: aimOf(view, aimOf(view, wished) + 1) });
    if (!item.intent || !isSettled) return;
    setSent(sent + 1);
    send(item.intent);
  };
  const press = useEffectEvent((action: string): void => {
    const step = action === 'next' ? 1 : action === 'previous' ? -1 : 0;
    if (cursor === null && (step !== 0 || action === 'confirm')) setCursor(0);
    else if (step !== 0) setCursor((pointed + step + items.length) % items.length);
    else choose(action === 'confirm' ? items[pointed] : items.find(({ key }) => actionOfKey(key) === action));
  });
  useEffect(() => onPress((action) => press(action)), [onPress]);
  const hasPartyMoves = view.stage === 'fight' && items.length > 7;
  const pointed = Math.min(cursor ?? -1, items.length - 1);

  return (
    <fieldset className={styles.menu} aria-label={t('Your choice')} aria-busy={!isSettled}>
      {items.map((item, index) => {
        const { key, title, cost, effect, refusal, intent } = item;
        const isPicked = (vote: Choice | null): boolean =>
          vote !== null && intent !== null && isSameChoice(vote, { target: 0, ...intent });
        const votes = ['fight', 'spoils', 'shop'].includes(view.stage)
          ? 0
          : view.heroes.filter((hero) => isPicked(hero.choice)).length;
        return (
          <button
            key={key}
            type="button"
            aria-disabled={!live || refusal !== null}
            aria-current={isPicked(choice)}
            data-pointed={index === pointed}
            title={hasPartyMoves && key > 6 ? (refusal ?? effect) : undefined}
            data-minor={(hasPartyMoves && key > 6) || undefined}
            onClick={() => choose(item)}
          >
            {keyLabel(actionOfKey(key)) !== '–' && <KeyCap>{keyLabel(actionOfKey(key))}</KeyCap>}{' '}
            <b>
              <Condensed>{title}</Condensed>
            </b>{' '}
            <i>{votes > 0 ? countVotes(votes) : cost !== null && t('{cost} mana', { cost })}</i>{' '}
            <small>{isPicked(choice) ? t('Chosen') : choice ? effect : (refusal ?? effect)}</small>
          </button>
        );
      })}
    </fieldset>
  );
}
