import { times } from '@coinop/shared/engine/lists';
import { en, t } from '@coinop/shared/i18n/translate';
import { type Board, boardSchema, type GameInfo } from '@coinop/shared/protocol/routes';
import { Fragment, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import * as z from 'zod';
import { worded } from '../i18n/tables';
import { goTo } from '../net/address';
import { request } from '../net/api';
import { useArcade } from '../net/arcade';
import { loadGames } from '../net/catalogue';
import { passwordHeaders } from '../net/password';
import { useVerified } from '../state/verified';
import { Card } from '../ui/card';
import { Picker, Tabs } from '../ui/fields';
import layout from '../ui/layout.module.css';
import { Name } from '../ui/name';
import { Loaded } from '../ui/notice';
import { Page } from '../ui/page';
import { accentOf } from './accent';
import { boardPath, type Period } from './board-address';
import { Entries } from './board-entries';
import styles from './leaderboards.module.css';
import { RatingList } from './rating-list';

const periods = [
  { value: 'all', label: en('All time') },
  { value: 'today', label: en('Today') },
] as const;

export default function Leaderboards(): ReactNode {
  const known = useVerified('boards', () =>
    Promise.all([
      loadGames(),
      request('GET', '/api/v1/leaderboards', { schema: z.array(boardSchema), headers: passwordHeaders() }),
    ]),
  );
  return (
    <Page heading={t('Leaderboards')}>
      <Loaded from={known}>{([games, boards]) => <Boards games={games} boards={boards} />}</Loaded>
    </Page>
  );
}

function Boards({ games: all, boards }: { games: GameInfo[]; boards: Board[] }): ReactNode {
  const [query] = useSearchParams();
  const { hiddenCabinets } = useArcade();
  const games = all.filter(({ id }) => !hiddenCabinets.includes(id) || id === query.get('game'));
  const game = games.find(({ id }) => id === query.get('game')) ?? games[0];
  const modes = game?.modes.filter(({ isPractice }) => !isPractice) ?? [];
  const mode = modes.find(({ id }) => id === query.get('mode')) ?? modes[0];
  if (!game || !mode) return null;

  const ofMode = boards.filter((each) => each.game === game.id && each.mode === mode.id);
  const counts = times(mode.maxSeats - mode.minSeats + 1, (index) => mode.minSeats + index);
  const versions = [...new Set([game.rulesVersion, ...ofMode.map(({ rulesVersion }) => rulesVersion)])].sort(
    (one, other) => other - one,
  );
  const contents = new Map(
    [...game.stock, ...ofMode.flatMap(({ content }) => content ?? [])].map((content) => [content.hash, content]),
  );
  // A game that was only just made has no entry to name it by.
  const hash = query.get('content');
  if (hash !== null && !contents.has(hash)) contents.set(hash, { hash, title: t('This game') });
  const period = query.get('period') === 'today' ? 'today' : 'all';
  const board: Board = {
    game: game.id,
    mode: mode.id,
    players: counts.find((count) => count === Number(query.get('players'))) ?? mode.minSeats,
    rulesVersion: versions.find((version) => version === Number(query.get('rulesVersion'))) ?? game.rulesVersion,
    content: contents.get(hash ?? game.stock[0]?.hash ?? '') ?? null,
  };
  const show = (wanted: Partial<Board>, when: Period = period): void =>
    goTo(boardPath(wanted, when), { replace: true });
  const isByRating = mode.hasRatings === true && !query.has('rulesVersion');
  const earlier = ofMode.filter(
    ({ players, rulesVersion, content }) =>
      players === board.players && rulesVersion < board.rulesVersion && content?.hash === board.content?.hash,
  );
  const titled = ({ id, title }: { id: string; title: string }) => ({ value: id, label: title });

  return (
    <div className={styles.boards} style={accentOf(game.id)}>
      <Card title={t('Board')}>
        <Picker label={t('Game')} value={game.id} options={games.map(titled)} onChange={(id) => show({ game: id })} />
        {modes.length > 1 && (
          <Picker
            label={t('Mode')}
            value={mode.id}
            options={modes.map(titled)}
            onChange={(id) => show({ game: game.id, mode: id })}
          />
        )}
        {board.content && (
          <Picker
            label={t('Title')}
            value={board.content.hash}
            options={[...contents.values()].map((content) => ({ value: content.hash, label: content.title }))}
            onChange={(chosen) => show({ ...board, content: contents.get(chosen) })}
          />
        )}
        {mode.hasRatings && (
          <Picker
            label={t('Ranked by')}
            value={isByRating}
            options={[
              { value: true, label: t('Rating') },
              { value: false, label: t("Winner's score") },
            ]}
            onChange={(byRating) => show(byRating ? { game: game.id, mode: mode.id } : board)}
          />
        )}
        {!isByRating && (
          <Picker
            label={t('Players')}
            value={board.players}
            options={counts.map((value) => ({ value, label: String(value) }))}
            onChange={(players) => show({ ...board, players })}
          />
        )}
        {versions.length > 1 && !isByRating && (
          <Picker
            label={t('Rules')}
            value={board.rulesVersion}
            options={versions.map((value) => ({
              value,
              label: value === game.rulesVersion ? t('Current') : t('Version {version}', { version: value }),
            }))}
            onChange={(rulesVersion) => show({ ...board, rulesVersion })}
          />
        )}
        <p className={layout.hint}>
          {isByRating
            ? t('Everyone starts at 1,000. A rating moves with each match between people who play on equal terms.')
            : t('Each record is checked by playing its match again. Matches with bots or changed options set none.')}
        </p>
      </Card>
      {isByRating ? (
        <RatingList game={game.id} mode={mode.id} />
      ) : (
        <Card
          title={t('Records')}
          aside={
            <Tabs<Period>
              label={t('Period')}
              value={period}
              options={periods.map(worded)}
              onChange={(when) => show(board, when)}
            />
          }
        >
          {board.content && (
            <h3>
              <Name>{board.content.title}</Name>
            </h3>
          )}
          <Entries board={board} period={period} unit={mode.ranking.unit} />
          {period === 'all' &&
            earlier
              .toSorted((one, other) => other.rulesVersion - one.rulesVersion)
              .map((each) => (
                <Fragment key={each.rulesVersion}>
                  <h3>{t('Under earlier rules: version {version}', { version: each.rulesVersion })}</h3>
                  <Entries board={each} period={period} unit={mode.ranking.unit} />
                </Fragment>
              ))}
        </Card>
      )}
    </div>
  );
}
