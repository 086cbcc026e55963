import { at } from '@coinop/shared/engine/lists';
import { isStanding } from '@coinop/shared/games/knight/damage';
import { departure, notesOf, relicNote } from '@coinop/shared/games/knight/expedition/story';
import { difficultyRules } from '@coinop/shared/games/knight/expedition/tuning';
import { heroClasses } from '@coinop/shared/games/knight/heroes';
import type { Knight, QuestView } from '@coinop/shared/games/knight/schemas';
import { heroNames, narrate, prologue, situation } from '@coinop/shared/games/knight/story';
import { tuning } from '@coinop/shared/games/knight/tuning';
import { t } from '@coinop/shared/i18n/translate';
import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import type { Panel } from '../../cabinet/cabinet';
import { colourOfSeat } from '../../theme/seats';
import layout from '../../ui/layout.module.css';
import { Menu, type QuestProps } from './menu';
import styles from './panel.module.css';

export const panel: Panel<Knight, QuestView> = { place: 'beside', select: (view) => view, Component: QuestPanel };

function QuestPanel(props: QuestProps): ReactNode {
  const { selected: view, players, seats, live, isController } = props;
  const [first] = players;
  const isShared = players.length > 1;
  const isNamed = seats[first?.seat ?? -1]?.local !== undefined;
  const names = heroNames(view.heroes, seats);
  const lines = view.log.map((event) => ({ ...event, ...narrate(event, view.heroes, names) }));
  const last = lines.at(-1);
  const news = lines.filter(({ turn }) => turn === last?.turn).map(({ text }) => text);
  const notes = view.journey ? notesOf(view, view.journey, first?.seat ?? 0) : [];
  const logRef = useRef<HTMLElement>(null);
  useEffect(() => {
    const log = logRef.current;
    if (!log) return;
    // The newest line stays in sight when a phone is turned, or the menu takes more room.
    const observer = new ResizeObserver(() => log.scrollTo(0, log.scrollHeight));
    log.scrollTo(0, log.scrollHeight);
    observer.observe(log);
    return () => observer.disconnect();
  }, [last?.id]);

  return (
    <div
      className={styles.panel}
      data-stage={view.stage}
      data-turn={view.turn}
      data-use={isController ? 'controller' : isShared ? 'shared' : undefined}
    >
      {first && isNamed && !isShared && <Heading seat={first.seat} names={names} />}
      {first && !isShared && <Sheet view={view} seat={first.seat} />}
      {view.heroes.length > 1 && <Waiting view={view} names={names} />}
      {first && !isShared && <Menu selected={view} live={live} {...first} isPointed={isNamed} />}
      {isShared && (
        <div className={styles.party}>
          {players.map((player) => (
            <section
              key={player.seat}
              aria-label={names[player.seat]}
              style={{ '--focus': colourOfSeat(player.seat) } as CSSProperties}
            >
              <Heading seat={player.seat} names={names} />
              <Menu selected={view} live={live} {...player} isPointed />
            </section>
          ))}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section ref={logRef} className={styles.log} aria-label={t('Battle log')} tabIndex={0}>
        {(lines[0]?.id ?? 1) === 1 && (
          <p data-new={!last}>{view.journey ? `${t(prologue)} ${t(departure)}` : t(prologue)}</p>
        )}
        {lines.map(({ id, turn, mood, text }, index) => (
          <p key={id} data-mood={mood} data-new={turn === last?.turn} data-first={turn !== lines[index - 1]?.turn}>
            {text}
          </p>
        ))}
        {notes.map((note) => (
          <p key={note} className={layout.hint}>
            {note}
          </p>
        ))}
      </section>
      <p className={layout.unseen} role="status" aria-label={t('This turn')}>
        {[...news, ...situation(view, names), ...notes].join(' ')}
      </p>
    </div>
  );
}

function Heading({ seat, names }: { seat: number; names: string[] }): ReactNode {
  return (
    <h2
      className={styles.heading}
      style={{ color: colourOfSeat(seat) }}
      translate="no"
    >{`${seat + 1} ${names[seat]}`}</h2>
  );
}

function Sheet({ view, seat }: { view: QuestView; seat: number }): ReactNode {
  const hero = at(view.heroes, seat);
  const { weapon, armour } = heroClasses[hero.kind];
  const upgraded = (title: string, upgrades: number): string => (upgrades > 0 ? `${title} +${upgrades}` : title);
  const nextLevel = tuning.levelExperience[view.level];
  return (
    <div className={styles.sheet}>
      <b data-mood="help">{t('HP {hp}/{maxHp}', { hp: hero.hp, maxHp: hero.maxHp })}</b>
      <b data-mood="hero">{t('Mana {mana}/{maxMana}', { mana: hero.mana, maxMana: hero.maxMana })}</b>
      <span>
        {t('XP {experience}', { experience: nextLevel ? `${view.experience}/${nextLevel}` : view.experience })}
      </span>
      <small>
        {[
          upgraded(t(weapon.title), hero.weaponUpgrades),
          upgraded(t(armour.title), hero.armourUpgrades),
          ...(view.journey && view.stage === 'fight' ? [] : [t('Flask ×{flasks}', { flasks: hero.flasks })]),
          view.journey ? t('{gold} gold', { gold: hero.gold }) : t('Turns {rounds}', { rounds: view.rounds }),
        ].join(' · ')}
      </small>
      {view.journey && hero.relics.length > 0 && (
        <details className={styles.relics}>
          <summary>
            {t('Relics {relics}/{slots}', { relics: hero.relics.length, slots: difficultyRules(view.journey).slots })}
          </summary>
          {hero.relics.map((id) => (
            <p key={id}>{relicNote(id)}</p>
          ))}
        </details>
      )}
    </div>
  );
}

function Waiting({ view, names }: { view: QuestView; names: string[] }): ReactNode {
  const awaited = names.filter((_, seat) => !at(view.heroes, seat).choice && isStanding(at(view.heroes, seat)));
  const lead = ['fight', 'spoils', 'shop'].includes(view.stage)
    ? t('Everyone chooses at once.')
    : t('The party votes.');
  const isWaiting = view.secondsLeft !== null && awaited.length > 0;
  return (
    <p className={styles.waiting} translate={isWaiting ? 'no' : undefined}>
      {isWaiting ? t('{seconds} s · Waiting for {names}', { seconds: view.secondsLeft ?? 0, names: awaited }) : lead}
    </p>
  );
}
