import { inContext, t, translated } from '@coinop/shared/i18n/translate';
import { ranked } from '@coinop/shared/protocol/cup';
import type { MemberInfo, Result, SeatResult } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import { teams } from '../../theme/seats';
import { classNames } from '../../ui/class-names';
import { Icon } from '../../ui/icon';
import layout from '../../ui/layout.module.css';
import { BotBadge, Name } from '../../ui/name';
import { TeamBadge } from '../../ui/team-badge';
import { formatNumber, ordinal } from '../../ui/wording';
import styles from './standings.module.css';

const mostOnAStep = 4;

/** `seat` is the viewer's, or -1. */
export function headlineOf({ result, seats }: Result, seat: number): string {
  if (result === 'won') return seat < 0 || seats[seat]?.forfeited ? t('Victory') : t('You win');
  if (result === 'timeout') return t('Time is up');
  if (result !== 'finished') return t('Game over');
  const winners = seats.filter(({ place }) => place === 1);
  const [winner] = winners;
  if (!winner || seats.length === 1) return t('Finished');
  const team = teams[winner.team ?? -1];
  if (team && winners.every((each) => each.team === winner.team))
    return seats[seat]?.team === winner.team ? t('Your team wins') : t('Team {team} wins', { team: t(team.name) });
  if (winners.length > 1) return t('A draw');
  return winner === seats[seat] ? t('You win') : t('{name} wins', { name: winner.name });
}

function figureOf(stat: SeatResult['stats'][number] | undefined): string | undefined {
  const decimals = /^\d+\.(\d+)$/.exec(stat?.value ?? '')?.[1]?.length;
  return stat && (decimals ? formatNumber(Number(stat.value), decimals) : translated(stat.value, stat.phrase));
}

export function ResultTable({ result: { seats }, seat }: { result: Result; seat: number }): ReactNode {
  const labels = [...new Set(seats.flatMap(({ stats }) => stats.map(({ label }) => label)))];
  const isContest = seats.length > 1;
  const rows = seats
    .map((each, index) => ({ ...each, index }))
    .sort(
      (one, other) =>
        one.place - other.place || Number(one.forfeited ?? 0) - Number(other.forfeited ?? 0) || other.score - one.score,
    );
  return (
    <section className={styles.scores} aria-label={t('Scores')}>
      <table className={layout.table}>
        <thead>
          <tr>
            {isContest && <th>{inContext('rank', 'Place')}</th>}
            <th>{t('Player')}</th>
            {[t('Score'), ...labels.map((label) => t(label))].map((label) => (
              <th key={label} className={layout.number}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ index, place, name, bot, score, stats, forfeited, team }) => (
            <tr
              key={index}
              className={classNames(index === seat && styles.mine)}
              aria-current={index === seat || undefined}
            >
              {isContest && <td className={styles.place}>{forfeited ? '–' : ordinal(place)}</td>}
              <td className={styles.player}>
                <div>
                  <Name>{name}</Name> {bot && <BotBadge />}
                  <TeamBadge team={team} />
                </div>
              </td>
              <td className={classNames(layout.number, styles.score)}>
                {forfeited ? t('Forfeited') : formatNumber(score)}
              </td>
              {labels.map((label) => (
                <td key={label} className={layout.number} data-label={t(label)}>
                  {figureOf(stats.find((stat) => stat.label === label))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export interface Placed {
  id: string;
  name: string;
  points: number;
  place: number;
}

/** Those who have points this evening, best first. Equal points share a place. */
export function rankEvening(members: readonly MemberInfo[]): (MemberInfo & Placed)[] {
  const scorers = members.filter(({ points }) => points > 0);
  return ranked(scorers, (one, other) => other.points - one.points).map(([member, place]) => ({ ...member, place }));
}

/** A step for each of the first three places that anyone has, with everyone who shares it. */
export function podiumOf(table: readonly Placed[]): { place: number; points: number; people: Placed[] }[] {
  return [1, 2, 3].flatMap((place) => {
    const people = table.filter((each) => each.place === place);
    return people[0] ? { place, points: people[0].points, people } : [];
  });
}

/** Shows nothing until two have points. */
export function EveningPodium({ members }: { members: readonly MemberInfo[] }): ReactNode {
  const table = rankEvening(members);
  return (
    table.length > 1 && (
      <Podium table={table} label={t("Tonight's podium")} caption={t("Tonight's score, over all games")} />
    )
  );
}

/** With `showsPoints` false, for a table that a final has decided. */
export function Podium({
  table,
  label,
  caption,
  showsPoints = true,
}: {
  table: readonly Placed[];
  label: string;
  caption?: string;
  showsPoints?: boolean;
}): ReactNode {
  return (
    <figure className={styles.evening}>
      <ol className={styles.podium} aria-label={label}>
        {podiumOf(table).map(({ people, points, place }) => (
          <li key={place} data-place={place}>
            {place === 1 && <Icon name="crown" />}
            <div className={styles.people}>
              {people.slice(0, mostOnAStep).map(({ id, name }) => (
                <Name key={id}>{name}</Name>
              ))}
              {people.length > mostOnAStep && <span>{t('{count} more', { count: people.length - mostOnAStep })}</span>}
            </div>
            <div className={styles.step}>
              <strong>{ordinal(place)}</strong> {showsPoints && <span>{t('{points} pt', { points })}</span>}
            </div>
          </li>
        ))}
      </ol>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
