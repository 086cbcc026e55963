import { t } from '@coinop/shared/i18n/translate';
import type { SceneSource } from '@coinop/shared/netcode/scene';
import { type ReactNode, useMemo } from 'react';
import type { LiveMatch } from '../../net/live-match';
import { PlayArea } from '../../stage/play-area';
import { useLoading } from '../../state/loading';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { Loaded } from '../../ui/notice';
import { formatRecord } from '../../ui/wording';
import { type Opened, openById } from '../replay/open';
import styles from './ghost.module.css';

/** A record's replay beside a live match, at the same tick. */
export default function Ghost({ id, match }: { id: string; match: LiveMatch }): ReactNode {
  const replay = useLoading(id, () => openById(id));
  return (
    <aside className={styles.ghost} aria-label={t('Ghost')}>
      <Loaded from={replay}>{(opened) => <Rival opened={opened} match={match} />}</Loaded>
    </aside>
  );
}

function Rival({ opened: { header, cabinet, player }, match }: { opened: Opened; match: LiveMatch }): ReactNode {
  const source = useMemo(
    (): SceneSource => ({
      scene(nowMs) {
        player.playing = false;
        player.follow(match.snapshot.get()?.tick ?? 0);
        return player.scene(nowMs);
      },
    }),
    [player, match],
  );
  const { seats, record } = header.result;
  return (
    <>
      <p>
        <Name>{seats[0]?.name ?? ''}</Name> {record !== null && formatRecord(record, 'ms')}
      </p>
      {header.rulesVersion !== cabinet.game.rulesVersion && (
        <p className={layout.hint}>{t('Set under earlier rules')}</p>
      )}
      <div className={styles.board}>
        <PlayArea
          cabinet={cabinet}
          setup={player.setup}
          source={source}
          players={[]}
          seats={[{ name: t('Ghost'), bot: null }]}
          use="play"
          keys="none"
          isSilent
        />
      </div>
    </>
  );
}
