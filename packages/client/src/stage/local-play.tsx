import type { BotLevel } from '@coinop/shared/engine/game';
import { type SetupWish, setupFor } from '@coinop/shared/engine/options';
import { t } from '@coinop/shared/i18n/translate';
import { LocalMatch } from '@coinop/shared/netcode/local-match';
import { wordsOfProblem } from '@coinop/shared/protocol/errors';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Cabinet } from '../cabinet/cabinet';
import type { SeatLabel, Surroundings } from '../cabinet/painter';
import { Boundary } from '../ui/boundary';
import { toast } from '../ui/toasts';
import { PlayArea } from './play-area';
import { type Player, playerOf } from './player';

/** A null among the bots is the viewer's seat. */
export type LocalWish = SetupWish & { bots: readonly (BotLevel | null)[] };

interface Props {
  cabinet: Cabinet;
  /** The cabinet's preview by default. Another object starts another match, so keep it the same between renders. */
  wish?: LocalWish;
  /** By default `play` if the viewer has a seat, and `preview` if not. */
  use?: Surroundings['use'];
}

const restartMs = 2500;

/** Plays a game in the page with no server, again and again. It fills its parent, which must have a height. */
export function LocalPlay(props: Props): ReactNode {
  return (
    <Boundary resetKey={props.wish}>
      <Rounds {...props} />
    </Boundary>
  );
}

function Rounds({ cabinet, wish = cabinet.preview, use }: Props): ReactNode {
  const [round, setRound] = useState(0);
  const { match, player, seats } = useMemo(
    () => createRound(cabinet, wish, `${round} ${Math.random()}`),
    [cabinet, wish, round],
  );
  useEffect(() => {
    let hadEnded = false;
    const timer = setInterval(() => {
      if (hadEnded) setRound((count) => count + 1);
      hadEnded = match.outcome !== null;
    }, restartMs / 2);
    return () => clearInterval(timer);
  }, [match]);

  return (
    <PlayArea
      cabinet={cabinet}
      setup={match.client.setup}
      source={match}
      players={player ? [player] : []}
      seats={seats}
      use={use ?? (player ? 'play' : 'preview')}
      keys={player ? 'focus' : 'none'}
    />
  );
}

function createRound(
  { game }: Cabinet,
  wish: LocalWish,
  seed: string,
): { match: LocalMatch; player: Player | null; seats: SeatLabel[] } {
  const match = new LocalMatch(game, setupFor(game, { ...wish, seats: wish.bots.length }), seed, wish.bots);
  match.onRefusal = (refusal) => toast(wordsOfProblem(refusal), 'problem');
  return {
    match,
    player: wish.bots.includes(null) ? playerOf(wish.bots.indexOf(null), match) : null,
    seats: wish.bots.map((bot, seat) =>
      bot ? { name: t('Bot {number}', { number: seat + 1 }), bot: 'bot' } : { name: t('You'), bot: null },
    ),
  };
}
