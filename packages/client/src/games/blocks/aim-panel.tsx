import type { Seat } from '@coinop/shared/engine/game';
import { items } from '@coinop/shared/games/blocks/items';
import type { Blocks } from '@coinop/shared/games/blocks/state';
import { isLiving, seatsByNumber, targetAction } from '@coinop/shared/games/blocks/targets';
import { sidesOf } from '@coinop/shared/games/blocks/teams';
import { t } from '@coinop/shared/i18n/translate';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import type { Panel, PanelPlayer, PanelProps } from '../../cabinet/cabinet';
import { colourOfSeat } from '../../theme/seats';
import { Button } from '../../ui/button';
import styles from './aim-panel.module.css';

/** By seat: whether its board is in play, and the item that it fires next. */
type Boards = { isLiving: boolean; item: number | null }[];

/** A controller chooses its own target, which the big screen then need not show. */
export const aimPanel: Panel<Blocks, Boards> = {
  place: 'beside',
  select: (view) =>
    view.boards.map((board, seat) => ({ isLiving: isLiving(view, seat), item: board.items[0] ?? null })),
  Component(props: PanelProps<Blocks, Boards>): ReactNode {
    const [player] = props.players;
    return player && props.setup.options.items === true && <Aim {...props} {...player} />;
  },
};

function Aim({
  selected: boards,
  setup,
  seats,
  live,
  seat,
  hold,
  onPress,
}: PanelProps<Blocks, Boards> & PanelPlayer<Blocks>): ReactNode {
  const [wished, wish] = useState<Seat | null>(null);
  const order = seatsByNumber(seat, boards.length);
  const sides = sidesOf(setup);
  const opponents = order.filter((each) => sides[each] !== sides[seat]);
  const target = [wished ?? -1, ...opponents].find((each) => boards[each]?.isLiving) ?? seat;
  const action = targetAction(order.indexOf(target) + 1);
  useEffect(() => (live ? hold(action) : undefined), [live, hold, action]);
  // A dialog or a hidden page lets go of everything, so each press takes the aim up again.
  useEffect(() => onPress(() => hold(action)), [onPress, hold, action]);
  const item = items[boards[seat]?.item ?? -1];
  return (
    <fieldset className={styles.aim} aria-label={t('Aim at')}>
      <p>{item ? t('Aim {name} at', { name: t(item.name) }) : t('No item yet. Aim at')}</p>
      {order.map((each) => (
        <Button
          key={each}
          size="small"
          style={{ '--colour': colourOfSeat(each) } as CSSProperties}
          aria-pressed={each === target}
          disabled={!boards[each]?.isLiving}
          onPointerDown={() => wish(each)}
          onClick={() => wish(each)}
        >
          <bdi translate="no">{each === seat ? t('Me') : seats[each]?.name}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}
