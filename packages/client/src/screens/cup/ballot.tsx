import { t } from '@coinop/shared/i18n/translate';
import type { CupInfo } from '@coinop/shared/protocol/cup';
import type { Choice } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import { device } from '../../input/device';
import { useDigitKeys } from '../../input/shortcut';
import { useStore } from '../../state/store';
import { Icon } from '../../ui/icon';
import { KeyCap } from '../../ui/key-cap';
import { Name } from '../../ui/name';
import { countVotes } from '../../ui/wording';
import { accentOf } from '../accent';
import { useChoiceTitle } from '../choice-title';
import { Swatch } from '../room/couch';
import { isShared, type RoomContext } from '../room/room-context';
import { usePlayed } from '../use-played';
import styles from './cup.module.css';
import { Preview } from './preview';

const directions = ['←', '↑', '→'];

export function Ballot({ context, cup }: { context: RoomContext; cup: CupInfo }): ReactNode {
  const { me, send } = context;
  const vote = (pick: number): void => {
    if (me?.role === 'player' && pick >= 0 && pick < cup.ballot.length) send({ type: 'vote', pick });
  };
  useDigitKeys((digit) => vote(digit - 1));
  return (
    <fieldset className={styles.ballot} aria-label={t('Vote for the next game')}>
      {[...cup.ballot.entries()].map(([pick, choice]) => (
        <Candidate
          key={pick}
          context={context}
          choice={choice}
          pick={pick}
          votes={cup.votes[pick] ?? 0}
          onVote={() => vote(pick)}
        />
      ))}
    </fieldset>
  );
}

interface CandidateProps {
  context: RoomContext;
  choice: Choice;
  pick: number;
  votes: number;
  onVote(): void;
}

function Candidate({ context: { room, me }, choice, pick, votes, onVote }: CandidateProps): ReactNode {
  const title = useChoiceTitle()(choice);
  const used = useStore(device);
  const voters = room.members.filter(({ id }) => room.picks[id] === pick);
  const key = room.yours.length > 1 || used === 'gamepad' ? directions[pick] : used === 'keyboard' && pick + 1;
  const mayVote = me?.role === 'player';
  return (
    <button
      type="button"
      className={styles.candidate}
      style={accentOf(choice.game)}
      aria-pressed={!isShared(room) && voters.length > 0}
      aria-disabled={!mayVote}
      data-first={pick === 0 || undefined}
      onClick={onVote}
    >
      <Preview played={usePlayed(choice)} />
      <strong>
        {key && room.yours.length > 0 && <KeyCap>{key}</KeyCap>} <Name>{choice.content?.title ?? title}</Name>
      </strong>
      <span>
        {isShared(room)
          ? voters.map((member) => <Swatch key={member.id} room={room} member={member} />)
          : voters.length > 0 && <Icon name="tick" />}
        {countVotes(votes)}
      </span>
    </button>
  );
}
