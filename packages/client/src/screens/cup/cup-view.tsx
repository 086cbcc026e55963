import type { Award, CupInfo } from '@coinop/shared/protocol/cup';
import type { ReactNode } from 'react';
import { useStore } from '../../state/store';
import { Name } from '../../ui/name';
import { counted, formatClock, ordinal } from '../../ui/wording';
import { useChoiceTitle } from '../choice-title';
import { Predictions } from '../heats/audience';
import { RaceBoard } from '../heats/race-board';
import { nameOfRound } from '../heats/round-bar';
import { playersOf, type RoomContext } from '../room/room-context';
import { Podium } from '../room/standings';
import { Ballot } from './ballot';
import styles from './cup.module.css';
import { CupTable } from './cup-table';
import { RoundCard } from './round-card';

export interface CupViewProps {
  context: RoomContext;
  cup: CupInfo;
  /** How many lines of a table fit. */
  most: number;
}

const awardWords: Record<Award['award'], [title: string, figure: (value: number) => string]> = {
  wins: ['Most wins', (value) => `won ${counted(value, 'round')}`],
  seconds: ['So close', (value) => `second in ${counted(value, 'round')}`],
  comeback: ['Comeback', (value) => `climbed ${counted(value, 'place')}`],
  steadiness: ['Steadiest', (value) => `never under ${value} points`],
};

/** A cup when no match is shown, for a page and for the big screen. */
export default function CupView(props: CupViewProps): ReactNode {
  const { context, cup, most } = props;
  const { room } = context;
  const isOver = cup.phase === 'over';
  return (
    <div className={styles.cup} data-phase={cup.phase} data-crowded={room.standings.length > 12 || undefined}>
      {isOver ? <Winners {...props} /> : <Heading {...props} />}
      {cup.phase === 'vote' && <Ballot context={context} cup={cup} />}
      {cup.phase === 'card' && <RoundCard context={context} cup={cup} />}
      {cup.phase === 'play' && <RaceBoard context={context} most={most} />}
      {cup.phase === 'vote' && <LastRound {...props} />}
      {cup.phase !== 'card' && <CupTable key={cup.round} room={room} most={most} />}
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

/** A line on the round that has just been scored. */
function LastRound({ context, cup }: CupViewProps): ReactNode {
  const { room } = context;
  const title = useChoiceTitle()(room);
  const own = room.yours.length === 1 ? room.standings.find(({ member }) => member === room.you)?.last : null;
  const played = room.content?.title ?? title;
  if (cup.round === 1)
    return (
      <p>{`${counted(cup.rounds, 'round')}. First gets 100 points, last gets 10, and the last round counts double.`}</p>
    );
  return (
    <div className={styles.last}>
      <p>
        {`After ${counted(cup.round - 1, 'round')}. `}
        {own && room.finishes.length > 0 && (
          <>
            {`You came ${ordinal(own.place)} of ${own.of} in `}
            <Name>{played}</Name>.
          </>
        )}
      </p>
      <Predictions context={context} />
    </div>
  );
}

function Winners({ context: { room }, cup }: CupViewProps): ReactNode {
  const namesOf = (ids: string[]): string =>
    room.standings.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ');
  const awards = cup.awards.filter(({ entrants }) => namesOf(entrants) !== '');
  return (
    <>
      <header className={styles.heading}>
        <h1>{`The ${cup.kind} is over`}</h1>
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
