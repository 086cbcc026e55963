import { limits } from '@coinop/shared/protocol/limits';
import type { Profile as ProfileData } from '@coinop/shared/protocol/routes';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { goTo } from '../net/address';
import { profileSecret } from '../net/api';
import { loadGames } from '../net/catalogue';
import { claimProfile, createTransferLink, deleteProfile, loadProfile } from '../net/profile';
import { messageOf, useLoading } from '../state/loading';
import { useStore } from '../state/store';
import { Button, LinkButton } from '../ui/button';
import { Card } from '../ui/card';
import { Confirm } from '../ui/confirm';
import { Actions, Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { Loaded } from '../ui/notice';
import { Page } from '../ui/page';
import { CopyButton, QrCode } from '../ui/share';
import { toast, toastError } from '../ui/toasts';
import { capitalised, counted, formatDate, formatNumber, formatRecord, ordinal } from '../ui/wording';
import { boardPath } from './board-address';
import { modeOf, useChoiceTitle } from './choice-title';
import { SavedRuns } from './home/saved-runs';

export default function Profile(): ReactNode {
  const secret = useStore(profileSecret);
  const profile = useLoading(secret, loadProfile);
  const key = useLocationProperty(() => fromLink('key'));
  return (
    <Page heading="Profile">
      <SavedRuns key={secret} />
      <div className={layout.columns}>
        <Card title="Matches">
          <Loaded from={profile}>{({ matches }) => <Matches matches={matches} />}</Loaded>
        </Card>
        <Card title="Bests">
          <Loaded from={profile}>{({ bests }) => <Bests bests={bests} />}</Loaded>
        </Card>
        <Keeping hasProfile={secret !== null} />
      </div>
      {key !== null && <Claim transferKey={key} replaces={secret !== null} />}
    </Page>
  );
}

function Matches({ matches }: Pick<ProfileData, 'matches'>): ReactNode {
  const titleOf = useChoiceTitle();
  if (matches.length === 0)
    return <p className={layout.hint}>The matches that you finish appear here, each with its replay.</p>;
  return (
    <ul className={layout.list} aria-label="Matches">
      {matches.map((match) => {
        const { place = 0, score = 0 } = match.seats[match.seat] ?? {};
        const isContest = match.result === 'finished' && match.seats.length > 1;
        const played = isContest ? `${ordinal(place)} of ${match.seats.length}` : capitalised(match.result);
        const outcome = match.seats[match.seat]?.forfeited ? 'Forfeited' : played;
        return (
          <li key={`${match.match} ${match.seat}`}>
            <div className={layout.grows}>
              <strong>{titleOf(match, match.content?.title)}</strong>
              <p className={layout.hint}>{`${outcome} · score ${formatNumber(score)} · ${formatDate(match.at)}`}</p>
            </div>
            {match.replay && (
              <LinkButton size="small" href={`/replay/${match.match}`}>
                Replay
              </LinkButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Bests({ bests }: Pick<ProfileData, 'bests'>): ReactNode {
  const titleOf = useChoiceTitle();
  const games = useLoading('games', loadGames).value ?? [];
  if (bests.length === 0)
    return <p className={layout.hint}>Finish a match with no bots and standard options to set one.</p>;
  return (
    <ul className={layout.list} aria-label="Bests">
      {bests.map((best) => (
        <li key={boardPath(best)}>
          <div className={layout.grows}>
            <strong>{formatRecord(best.record, modeOf(games, best)?.ranking.unit ?? '')}</strong>
            <p className={layout.hint}>
              <Link
                href={boardPath(best)}
              >{`${titleOf(best, best.content?.title)} · ${counted(best.players, 'player')}`}</Link>
            </p>
          </div>
          {best.replay && (
            <LinkButton size="small" href={`/replay/${best.match}`}>
              Replay
            </LinkButton>
          )}
        </li>
      ))}
    </ul>
  );
}

function Keeping({ hasProfile }: { hasProfile: boolean }): ReactNode {
  const [link, setLink] = useState<string | null>(null);
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Card title="This browser">
      <p>
        There are no accounts. Your matches, records, saved runs and made games belong to a secret that this browser
        keeps.
      </p>
      <Actions>
        <Button disabled={!hasProfile} onClick={() => createTransferLink().then(setLink, toastError)}>
          Move to another device
        </Button>
        <Button kind="danger" disabled={!hasProfile} onClick={() => setDeleting(true)}>
          Delete everything
        </Button>
      </Actions>
      {link !== null && (
        <Dialog title="Move your profile" onClose={() => setLink(null)}>
          <p>{`Open this link on the other device. It works once, for ${limits.transferMinutes} minutes, and whoever opens it gets your profile.`}</p>
          <QrCode link={link} label="QR code of the transfer link" className={layout.centred} />
          <input aria-label="Transfer link" readOnly value={link} onFocus={(event) => event.target.select()} />
          <Actions>
            <CopyButton kind="primary" text={link}>
              Copy link
            </CopyButton>
            <Button onClick={() => setLink(null)}>Close</Button>
          </Actions>
        </Dialog>
      )}
      {isDeleting && (
        <Confirm
          title="Delete everything?"
          action="Delete"
          onClose={() => setDeleting(false)}
          onConfirm={() => deleteProfile().then(() => toast('Your profile is deleted.'), toastError)}
        >
          Your matches, records, saved runs and made games are removed from this arcade for good. A match that others
          played in stays, without your name.
        </Confirm>
      )}
    </Card>
  );
}

function fromLink(field: 'key' | 'name'): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(field);
}

/** It asks first: a link must not swap someone's profile just by being opened. */
function Claim({ transferKey, replaces }: { transferKey: string; replaces: boolean }): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const close = (): void => goTo('/profile', { replace: true });
  return (
    <Dialog title="Use this profile here?" onClose={close}>
      <p>
        {replaces
          ? 'This browser has a profile of its own, and will lose it.'
          : 'This link brings a profile from another device.'}
      </p>
      {problem && (
        <p className={layout.problem} role="alert">
          {problem}
        </p>
      )}
      <Actions>
        <Button
          kind="primary"
          onClick={() =>
            claimProfile(transferKey, fromLink('name')).then(close, (error) => setProblem(messageOf(error)))
          }
        >
          Use it here
        </Button>
        <Button onClick={close}>Cancel</Button>
      </Actions>
    </Dialog>
  );
}
