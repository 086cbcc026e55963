import { times } from '@coinop/shared/engine/lists';
import { designOf } from '@coinop/shared/games/maker/file';
import { caps } from '@coinop/shared/games/maker/tuning';
import { t } from '@coinop/shared/i18n/translate';
import { leaderboardSchema } from '@coinop/shared/protocol/routes';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { rich } from '../../../i18n/rich';
import { useKeyLabel } from '../../../input/key-labels';
import { arcadeHref } from '../../../net/address';
import { request } from '../../../net/api';
import { useArcade } from '../../../net/arcade';
import { LocalPlay } from '../../../stage/local-play';
import { useLoading } from '../../../state/loading';
import { useVerified } from '../../../state/verified';
import { Button, LinkButton } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Tabs } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { Name } from '../../../ui/name';
import { Loaded } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { ReportButton } from '../../../ui/report-button';
import { toastError } from '../../../ui/toasts';
import { countPlayers, formatDate, formatNumber } from '../../../ui/wording';
import cabinet from '../cabinet';
import { startDraft } from '../editor/drafts';
import { ExportButtons, withCredit } from '../editor/files';
import { HowToPlay } from '../title';
import styles from './gallery.module.css';
import { CreditLine, EmbedCode, GameLink, NoSuchGame } from './game-link';
import { loadPublishedGame, type PublishedGame, playInRoom } from './requests';

const shownScores = 10;

function HighScores({ hash, revision, game }: PublishedGame): ReactNode {
  const { mode, least, most } = designOf(game).together;
  const sizes = times(mode === 'versus' ? most : Math.min(4, most), (index) => index + 1).filter(
    (size) => size >= least,
  );
  const teamSizes = sizes.map((value) => ({ value, label: countPlayers(value) }));
  const [players, setPlayers] = useState(sizes[0] ?? 1);
  const path = `/api/v1/leaderboards/maker/${mode === 'versus' ? mode : 'play'}?players=${players}&content=${hash}`;
  const board = useVerified(path, () => request('GET', path, { schema: leaderboardSchema }));
  return (
    <Card
      title={t('High scores')}
      aside={<span className={layout.hint}>{t('Revision {revision}', { revision })}</span>}
    >
      <Tabs label={t('Players')} value={players} options={teamSizes} onChange={setPlayers} />
      <Loaded from={board}>
        {({ entries }) => (
          <ol className={layout.list}>
            {entries.length === 0 && <li>{t('Nobody has set a score yet.')}</li>}
            {entries.slice(0, shownScores).map(({ match, names, record }, index) => (
              <li key={match}>
                <span>{`${index + 1}.`}</span>
                <span className={layout.grows}>
                  <Name>{names.join(', ')}</Name>
                </span>
                <strong>{formatNumber(record)}</strong>
                <Link href={arcadeHref(`/replay/${match}`)}>{t('Watch')}</Link>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Card>
  );
}

function remix({ id, title, author, game }: PublishedGame): void {
  const longer = t('{name} remix', { name: game.name });
  const name = longer.length > caps.nameCharacters ? game.name : longer;
  startDraft({ ...designOf(game), name, credit: { title, author } }, { remixOf: { id, title, author } });
}

function Details({ entry }: { entry: PublishedGame }): ReactNode {
  const { id, hash, author, publishedAt, remixOf, mine } = entry;
  const game = designOf(entry.game);
  const { gallery } = useArcade();
  const wish = useMemo(
    () => ({ content: game, bots: times(Math.max(game.together.least, 1), () => 'normal' as const) }),
    [game],
  );
  return (
    <>
      <div>
        <h1 className={styles.name} translate="no">
          {game.name}
        </h1>
        <p className={layout.hint}>
          {rich('By {author}, {date}', { author: <Name>{author}</Name>, date: formatDate(publishedAt) })}
        </p>
        <CreditLine credit={remixOf} />
      </div>
      <div className={layout.columns}>
        <div className={styles.screen}>
          <LocalPlay cabinet={cabinet} wish={wish} />
        </div>
        <div className={layout.stack}>
          <div className={layout.row}>
            <Button kind="primary" size="large" onClick={() => playInRoom(hash, game, 'alone').catch(toastError)}>
              {t('Play')}
            </Button>
            <Button onClick={() => playInRoom(hash, game, 'friends').catch(toastError)}>
              {t('Play with friends')}
            </Button>
            <Button onClick={() => remix(entry)}>{t('Remix')}</Button>
            {mine && <LinkButton href={`/edit/${id}`}>{t('Edit')}</LinkButton>}
            <ExportButtons game={withCredit(entry.game, remixOf)} />
            {!mine && <ReportButton size="normal" about={{ game: { key: id, title: game.name }, names: [author] }} />}
          </div>
          <HowToPlay game={game} keyLabel={useKeyLabel(cabinet)} />
          <GameLink id={id} />
          {gallery !== 'password' && <EmbedCode id={id} />}
          <HighScores {...entry} />
        </div>
      </div>
    </>
  );
}

export function GamePage({ id }: { id: string }): ReactNode {
  const loading = useLoading(id, () => loadPublishedGame(id));
  return (
    <Page title={loading.value?.title ?? 'Game Maker'}>
      <Link href="/">← Game Maker</Link>
      <Loaded from={loading}>
        {(entry) =>
          entry ? (
            <Details entry={entry} />
          ) : (
            <NoSuchGame>{t('It may have been removed, or the link is cut short.')}</NoSuchGame>
          )
        }
      </Loaded>
    </Page>
  );
}
