import { en, listOf, t } from '@coinop/shared/i18n/translate';
import type { Award, CupInfo } from '@coinop/shared/protocol/cup';
import type { ReactNode } from 'react';
import { rich } from '../../i18n/rich';
import { useStore } from '../../state/store';
import { Icon } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { formatClock } from '../../ui/wording';
import { useChoiceTitle } from '../choice-title';
import { Predictions } from '../heats/audience';
import { RaceBoard, useRacers } from '../heats/race-board';
import { nameOfRound } from '../heats/round-bar';
import { playersOf, type RoomContext } from '../room/room-context';
import { Podium } from '../room/standings';
import { Ballot } from './ballot';
import styles from './cup.module.css';
import { CupTable, type TableSize } from './cup-table';
import { RoundCard } from './round-card';
import { describePlace } from './round-place';

export interface CupViewProps {
  context: RoomContext;
  cup: CupInfo;
  size: TableSize;
}

const awardWords: Record<Award['award'], [title: string, figure: (value: number) => string]> = {
  wins: [en('Most wins'), (value) => t('won {rounds, plural, one {# round} other {# rounds}}', { rounds: value })],
  seconds: [
    en('So close'),
    (value) => t('second in {rounds, plural, one {# round} other {# rounds}}', { rounds: value }),
  ],
  comeback: [
    en('Comeback'),
    (value) => t('climbed {places, plural, one {# place} other {# places}}', { places: value }),
  ],
  steadiness: [
    en('Steadiest'),
    (value) => t('never under {points, plural, one {# point} other {# points}}', { points: value }),
  ],
};

/** A cup when no match is shown, for a page and for the big screen. */
export default function CupView(props: CupViewProps): ReactNode {
  const { context, cup, size } = props;
  const { room } = context;
  const isOver = cup.phase === 'over';
  const isRacing = useRacers(context).length > 0 && cup.phase === 'play';
  return (
    <div className={styles.cup} data-phase={cup.phase} data-crowded={room.standings.length > 12 || undefined}>
      {isOver ? <Winners {...props} /> : <Heading {...props} />}
      {cup.phase === 'vote' && <LastRound {...props} />}
      {cup.phase === 'vote' && <Ballot context={context} cup={cup} />}
      {cup.phase === 'card' && <RoundCard context={context} cup={cup} />}
      {isRacing && <RaceBoard context={context} most={size.most} />}
      {cup.phase === 'vote' && cup.round > 1 && <Key {...props} />}
      {cup.phase !== 'card' && !isRacing && <CupTable key={cup.round} room={room} size={size} />}
    </div>
  );
}

function Heading({ context: { room, session }, cup }: CupViewProps): ReactNode {
  const roundLeft = useStore(session.progress)?.secondsLeft;
  const doing = {
    vote: t('Vote for the game'),
    card: t('Get ready'),
    play: t('The others are still playing'),
    over: '',
  };
  const isStuck = cup.phase === 'card' && cup.secondsLeft === 0 && playersOf(room).every(({ link }) => link === 'away');
  return (
    <header className={styles.heading}>
      <h1>{nameOfRound(cup)}</h1>
      <p role="status">
        {cup.paused ? t('Paused by the host') : isStuck ? t('Waiting for a player') : doing[cup.phase]}
      </p>
      <strong role="timer">
        {cup.secondsLeft ?? (typeof roundLeft === 'number' && formatClock(1000 * roundLeft))}
      </strong>
    </header>
  );
}

/** How the round that has just been scored went: for the viewer, or else who won it. */
function LastRound({ context: { room }, cup }: CupViewProps): ReactNode {
  const title = useChoiceTitle()(room);
  if (cup.round === 1) return <p>{t('First gets 100 points, and last gets 10. The last round counts double.')}</p>;
  // After a round that was dropped, the room's game is not the one that was scored.
  if (room.finishes.length === 0) return null;
  const own = room.yours.length === 1 ? room.standings.find(({ member }) => member === room.you)?.last : null;
  const [winner, ...others] = room.standings.filter(({ last }) => last?.place === 1);
  return (
    <p>
      <Name>{room.content?.title ?? title}</Name>
      {': '}
      {own ? (
        <strong>{describePlace(own, room.standings)}</strong>
      ) : winner && others.length === 0 ? (
        <strong>{rich('{name} won.', { name: <Name>{winner.name}</Name> })}</strong>
      ) : (
        t('round {round} is over.', { round: cup.round - 1 })
      )}
    </p>
  );
}

/** What the table's marks mean, and what the audience had expected. */
function Key({ context }: CupViewProps): ReactNode {
  return (
    <div className={styles.last}>
      <Predictions context={context} />
      {context.room.members.some(({ handicap }) => handicap > 0) && (
        <p className={layout.hint}>
          {rich('{sign} is a handicap: a harder game.', {
            sign: (
              <span className={layout.handicap}>
                <Icon name="weight" />
              </span>
            ),
          })}
        </p>
      )}
    </div>
  );
}

function Winners({ context: { room }, cup }: CupViewProps): ReactNode {
  const namesOf = (ids: string[]): string =>
    listOf(room.standings.flatMap(({ id, name }) => (ids.includes(id) ? name : [])));
  const champions = room.standings.filter(({ place }) => place === 1);
  const named = champions.length > 2 ? String(champions.length) : listOf(champions.map(({ name }) => name));
  const winners = { count: champions.length, names: <Name>{named}</Name> };
  const awards = cup.awards.filter(({ entrants }) => namesOf(entrants) !== '');
  return (
    <>
      <header className={styles.heading}>
        <h1>
          {cup.kind === 'cup'
            ? rich('{count, plural, =1 {{names} wins the cup} other {{names} share the cup}}', winners)
            : rich('{count, plural, =1 {{names} wins the tournament} other {{names} share the tournament}}', winners)}
        </h1>
        {cup.finalists.length > 0 && <p>{t('The final decided the first places')}</p>}
      </header>
      <div className={styles.winners}>
        <Podium table={room.standings} label={t('Podium')} showsPoints={cup.finalists.length === 0} />
        <dl aria-label={t('Awards')}>
          {awards.map(({ award, entrants, value }) => (
            <div key={award}>
              <dt>{t(awardWords[award][0])}</dt>
              <dd>
                <Name>{namesOf(entrants)}</Name> <span>{awardWords[award][1](value)}</span>
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}
