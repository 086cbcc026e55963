import { at } from '@coinop/shared/engine/lists';
import type { Ship } from '@coinop/shared/games/invaders/schemas';
import { specOf } from '@coinop/shared/games/invaders/ship';
import { creditOf, priceOf, refuseWare } from '@coinop/shared/games/invaders/shop';
import type { Invaders } from '@coinop/shared/games/invaders/state';
import { wares } from '@coinop/shared/games/invaders/tuning';
import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useEffect, useRef } from 'react';
import type { PanelPlayer } from '../../cabinet/cabinet';
import { rich } from '../../i18n/rich';
import { device } from '../../input/device';
import { useSettled } from '../../input/presses';
import { useStore } from '../../state/store';
import { frameOf } from '../../theme/drawing';
import { liveries, ships as shipSprites, wareIcons } from '../../theme/invaders/ships';
import { wareWords } from '../../theme/invaders/words';
import { Button } from '../../ui/button';
import { KeyCap } from '../../ui/key-cap';
import { Name } from '../../ui/name';
import { SpriteImage } from '../../ui/sprite-image';
import { SharedCounter } from './shared-counter';
import styles from './shop.module.css';
import { cursorSteps, type ShopProps, WareCard, WaveChoices } from './wares';

/** A player who is holding fire needs this long to see that the shop has opened. */
const reactionMs = 500;

export function Shop(props: ShopProps): ReactNode {
  const { selected, players, seats, isController } = props;
  const [first] = players;
  const own = first && players.length === 1 ? at(selected.ships, first.seat) : null;
  const isShopping = players.some(({ seat }) => !at(selected.ships, seat).gear.ready);
  return (
    <section className={styles.shop} aria-label={t('Shop')} data-fills={isController ? '' : undefined}>
      <header className={styles.header}>
        <h2>{t('Shop')}</h2>
        {own && (
          <p>
            {rich('{credit} to spend · hull {hull}', {
              credit: <b className={styles.credit}>{creditOf(own)}</b>,
              hull: `${own.hull}/${specOf('onslaught', own.gear).hull}`,
            })}
          </p>
        )}
        <span role="timer" className={styles.timer} data-late={selected.seconds <= 5 || undefined}>
          {t('{seconds}s', { seconds: selected.seconds })}
        </span>
      </header>
      {isShopping && first && own ? (
        <Counter {...props} {...first} ship={own} />
      ) : isShopping ? (
        <SharedCounter {...props} />
      ) : (
        <ul className={styles.crew}>
          {selected.ships.map(({ gear }, index) => (
            <li key={index}>
              <SpriteImage sprite={frameOf(shipSprites[gear.type], 0)} colours={at(liveries, index)} />
              <Name>{seats[index]?.name ?? ''}</Name>
              {gear.bought.map((ware) => (
                <SpriteImage key={ware} sprite={frameOf(wareIcons[ware], 0)} label={t(wareWords[ware].name)} />
              ))}
              <span>{gear.ready ? t('Ready') : t('Shopping')}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** The game's own actions move the focus among the buttons and press them, so keys and gamepads need nothing more. */
function Counter({
  ship,
  selected,
  live,
  keyLabel,
  send,
  onPress,
}: ShopProps & PanelPlayer<Invaders> & { ship: Ship }): ReactNode {
  const counterRef = useRef<HTMLDivElement>(null);
  const isOpen = useSettled(null, { leastMs: reactionMs }) && live;
  const hasKeys = useStore(device) === 'keyboard';

  useEffect(() => {
    if (!isOpen) return;
    const buttons = [...(counterRef.current?.querySelectorAll('button') ?? [])];
    return onPress((action) => {
      const cursor = buttons.findIndex((button) => button.matches(':focus'));
      const step = cursorSteps[action];
      if (action === 'ready') buttons.at(-1)?.click();
      else if (cursor < 0) buttons[0]?.focus();
      else if (action === 'fire') buttons[cursor]?.click();
      else if (step !== undefined) buttons[Math.min(cursor + step, buttons.length - 1)]?.focus();
    });
  }, [isOpen, onPress]);

  return (
    <div ref={counterRef} className={styles.counter}>
      {wares.map((ware) => {
        const isBought = ship.gear.bought.includes(ware);
        const state = isBought ? 'bought' : refuseWare(ship, ware, selected.ships.length) ? 'out' : 'on-offer';
        return (
          <WareCard key={ware} ware={ware} state={state} isOpen={isOpen} buy={() => send({ buy: ware })}>
            {isBought ? t('✓ Bought') : priceOf(ware, selected.ships.length)}
          </WareCard>
        );
      })}
      <WaveChoices selected={selected} isOpen={isOpen} vote={(next) => send({ next })} />
      <Button kind="primary" className={styles.leave} disabled={!isOpen} onClick={() => send({ ready: true })}>
        <span>{t('Ready for wave {wave}', { wave: selected.wave + 1 })}</span>
        {hasKeys && <KeyCap>{keyLabel('ready')}</KeyCap>}
      </Button>
      {hasKeys && (
        <p className={styles.keys}>
          {rich('{fire} buys, or picks the next wave', { fire: <KeyCap>{keyLabel('fire')}</KeyCap> })}
        </p>
      )}
    </div>
  );
}
