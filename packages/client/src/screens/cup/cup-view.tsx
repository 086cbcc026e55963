import type { Award, CupInfo } from '@coinop/shared/protocol/cup';
import type { ReactNode } from 'react';
import { useStore } from '../../state/store';
import { Icon } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { counted, formatClock, ordinal } from '../../ui/wording';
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

export interface CupViewProps {
  context: RoomContext;
  cup: CupInfo;
  size: TableSize;
}

const awardWords: Record<Award['award'], [title: string, figure: (value: number) => string]> = {
  wins: ['Most wins', (value) => `won ${counted(value, 'round')}`],
  seconds: ['So close', (value) => `second in ${counted(value, 'round')}`],
  comeback: ['Comeback', (value) => `climbed ${counted(value, 'place')}`],
  steadiness: ['Steadiest', (value) => `never under ${value} points`],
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
  const doing = { vote: 'Vote for the game', card: 'Get ready', play: 'The others are still playing', over: '' };
  const isStuck = cup.phase === 'card' && cup.secondsLeft === 0 && playersOf(room).every(({ link }) => link === 'away');
  return (
    <header className={styles.heading}>
      <h1>{nameOfRound(cup)}</h1>
      <p role="status">{cup.paused ? 'Paused by the host' : isStuck ? 'Waiting for a player' : doing[cup.phase]}</p>
      <strong role="timer">
        {cup.secondsLeft ?? (typeof roundLeft === 'number' && formatClock(1000 * roundLeft))}
      </strong>
    </header>
  );
}

/** How the round that has just been scored went: for the viewer, or else who won it. */
function LastRound({ context: { room }, cup }: CupViewProps): ReactNode {
  const title = useChoiceTitle()(room);
  if (cup.round === 1) return <p>First gets 100 points, and last gets 10. The last round counts double.</p>;
  // After a round that was dropped, the room's game is not the one that was scored.
  if (room.finishes.length === 0) return null;
  const own = room.yours.length === 1 ? room.standings.find(({ member }) => member === room.you)?.last : null;
  const [winner, ...others] = room.standings.filter(({ last }) => last?.place === 1);
  return (
    <p>
      <Name>{room.content?.title ?? title}</Name>
      {': '}
      {own ? (
        <strong>{`you came ${ordinal(own.place)} of ${own.of}.`}</strong>
      ) : winner && others.length === 0 ? (
        <strong>
          <Name>{winner.name}</Name> won.
        </strong>
      ) : (
        `round ${cup.round - 1} is over.`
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
          <span className={layout.handicap}>
            <Icon name="weight" />
          </span>{' '}
          is a handicap: a harder game.
        </p>
      )}
    </div>
  );
}

function Winners({ context: { room }, cup }: CupViewProps): ReactNode {
  const namesOf = (ids: string[]): string =>
    room.standings.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ');
  const champions = room.standings.filter(({ place }) => place === 1);
  const awards = cup.awards.filter(({ entrants }) => namesOf(entrants) !== '');
  return (
    <>
      <header className={styles.heading}>
        <h1>
          <Name>
            {champions.length > 2 ? String(champions.length) : champions.map(({ name }) => name).join(' and ')}
          </Name>
          {` ${champions.length > 1 ? 'share' : 'wins'} the ${cup.kind}`}
        </h1>
        {cup.finalists.length > 0 && <p>The final decided the first places</p>}
      </header>
      <div className={styles.winners}>
        <Podium table={room.standings} label="Podium" showsPoints={cup.finalists.length === 0} />
        <dl aria-label="Awards">
          {awards.map(({ award, entrants, value }) => (
            <div key={award}>
              <dt>{awardWords[award][0]}</dt>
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
