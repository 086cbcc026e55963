import { at } from '@coinop/shared/engine/lists';
import { creditOf, priceOf, refuseWare } from '@coinop/shared/games/invaders/shop';
import type { Invaders } from '@coinop/shared/games/invaders/state';
import { wares } from '@coinop/shared/games/invaders/tuning';
import { choicesAfter } from '@coinop/shared/games/invaders/waves';
import { t } from '@coinop/shared/i18n/translate';
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { PanelPlayer } from '../../cabinet/cabinet';
import { rich } from '../../i18n/rich';
import { useSettled } from '../../input/presses';
import { colourOfSeat } from '../../theme/seats';
import { KeyCap } from '../../ui/key-cap';
import styles from './shop.module.css';
import { cursorSteps, type ShopProps, WareCard, WaveChoices } from './wares';

function colourStyle(seat: number): CSSProperties {
  return { '--colour': colourOfSeat(seat) } as CSSProperties;
}

/** One counter for all who share the screen, each with a cursor in their own colour. A click is the first player's. */
export function SharedCounter(props: ShopProps): ReactNode {
  const { selected, players, live } = props;
  const { ships } = selected;
  const [cursors, setCursors] = useState<Record<number, number>>({});
  const shopping = players.filter(({ seat }) => !at(ships, seat).gear.ready);
  const cursorsAt = (index: number): ReactNode =>
    shopping.map(
      ({ seat }) =>
        cursors[seat] === index && (
          <span key={seat} className={styles.cursor} style={colourStyle(seat)} data-seat={seat}>
            {seat + 1}
          </span>
        ),
    );
  return (
    <>
      <div className={styles.counter}>
        {wares.map((ware, index) => {
          const isOnOffer = shopping.some(({ seat }) => !refuseWare(at(ships, seat), ware, ships.length));
          const owners = players.filter(({ seat }) => at(ships, seat).gear.bought.includes(ware));
          return (
            <WareCard
              key={ware}
              ware={ware}
              state={isOnOffer ? 'on-offer' : 'out'}
              isOpen={live}
              buy={() => shopping[0]?.send({ buy: ware })}
            >
              {priceOf(ware, ships.length)}
              {owners.map(({ seat }) => (
                <span key={seat} className={styles.owner} style={colourStyle(seat)}>{` ✓${seat + 1}`}</span>
              ))}
              {cursorsAt(index)}
            </WareCard>
          );
        })}
        <WaveChoices
          selected={selected}
          isOpen={live}
          vote={(next) => shopping[0]?.send({ next })}
          marks={(index) => cursorsAt(wares.length + index)}
        />
      </div>
      <ul className={styles.shoppers}>
        {players.map((player) => (
          <Shopper
            key={player.seat}
            {...props}
            player={player}
            cursor={cursors[player.seat]}
            point={(cursor) => setCursors((before) => ({ ...before, [player.seat]: cursor }))}
          />
        ))}
      </ul>
    </>
  );
}

interface ShopperProps extends ShopProps {
  player: PanelPlayer<Invaders>;
  /** Undefined until their first press. */
  cursor: number | undefined;
  point(cursor: number): void;
}

function Shopper({ selected, seats, live, player, cursor, point }: ShopperProps): ReactNode {
  const { seat, keyLabel, send, onPress } = player;
  const ship = at(selected.ships, seat);
  const isOpen = useSettled(null, { onPress }) && live && !ship.gear.ready;
  const press = useEffectEvent((action: string): void => {
    if (!isOpen) return;
    const next = (cursor ?? 0) + (cursorSteps[action] ?? 0);
    const offers = [...wares.map((buy) => ({ buy })), ...choicesAfter(selected.wave).map((kind) => ({ next: kind }))];
    if (action === 'ready') send({ ready: true });
    else if (cursor === undefined) point(0);
    else if (action === 'fire') send(at(offers, cursor));
    else if (next >= 0) point(Math.min(next, offers.length - 1));
  });
  useEffect(() => onPress((action) => press(action)), [onPress]);
  return (
    <li style={colourStyle(seat)}>
      <b>
        {`${seat + 1} `}
        <bdi translate="no">{seats[seat]?.name}</bdi>
      </b>
      <span>{t('{credit} to spend · hull {hull}', { credit: creditOf(ship), hull: ship.hull })}</span>
      {ship.gear.ready ? (
        <span>{t('✓ Ready')}</span>
      ) : (
        <span>
          {rich('{fire} buys {ready} ready', {
            fire: <KeyCap>{keyLabel('fire')}</KeyCap>,
            ready: <KeyCap>{keyLabel('ready')}</KeyCap>,
          })}
        </span>
      )}
    </li>
  );
}
