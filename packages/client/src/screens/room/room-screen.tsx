import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import * as z from 'zod';
import { playSound, prepareSound } from '../../audio/speaker';
import { rememberSolo } from '../../state/last-solo';
import { useStore } from '../../state/store';
import { stored } from '../../state/stored';
import { sounds } from '../../theme/sounds';
import { onDemand } from '../../ui/on-demand';
import { accentOf } from '../accent';
import { Lobby } from './lobby';
import { MatchScreen } from './match-screen';
import { Results } from './results';
import { playsAlone, useRetryKey } from './retry';
import { isPlayedHere, type RoomContext } from './room-context';
import { RoomFrame } from './room-frame';

const CupPage = onDemand(() => import('../cup/cup-page'));

/** The match or the cup whose results this tab has put away. */
const dismissed = stored('dismissed', z.string().nullable(), null, 'sessionStorage');

/** Chooses between the match, a cup's screens, results and the lobby. */
export function RoomScreen({ context }: { context: RoomContext }): ReactNode {
  const { room, match, result, witnessed, round, send } = context;
  const dismissedId = useStore(dismissed);
  // The matches that this viewer has stepped away from, and the results that they have asked for.
  const [leftIds, setLeftIds] = useState<string[]>([]);
  const [recalledId, setRecalledId] = useState<string | null>(null);
  useJoinSound(room.members.length);
  useEffect(releaseClickedControls, []);
  useEffect(prepareSound, []);

  const concernsViewer =
    result && ([witnessed, recalledId].includes(result.match) || result.members.some((id) => room.yours.includes(id)));
  const showsResults = !room.cup && concernsViewer && result.result !== 'abandoned' && result.match !== dismissedId;
  useRetryKey(context, match !== null || Boolean(showsResults));
  useSoloMemory(context);
  const stepAway = (): void => setLeftIds([...room.matches, ...(match ? [match.info] : [])].map(({ id }) => id));
  const watch = (): void => {
    setLeftIds([]);
    if (!room.match) send({ type: 'watch', matches: room.matches.slice(0, 1).map(({ id }) => id) });
  };
  const recall = (): void => {
    dismissed.set(null);
    setRecalledId(result?.match ?? null);
  };

  return (
    <div style={accentOf(room.game)}>
      {match && (!leftIds.includes(match.info.id) || isPlayedHere(context)) ? (
        <MatchScreen key={round} context={context} match={match} onBack={stepAway} />
      ) : room.cup && room.cup.id !== dismissedId ? (
        <RoomFrame context={context} screen="cup">
          <CupPage
            context={context}
            cup={room.cup}
            onWatch={watch}
            onBack={() => dismissed.set(room.cup?.id ?? null)}
          />
        </RoomFrame>
      ) : showsResults ? (
        <RoomFrame context={context} screen="results">
          <Results context={context} result={result} onWatch={watch} onBack={() => dismissed.set(result.match)} />
        </RoomFrame>
      ) : (
        <RoomFrame context={context} screen="lobby">
          <Lobby context={context} onWatch={watch} onResults={recall} />
        </RoomFrame>
      )}
    </div>
  );
}

/** For "Play" on the home page. */
function useSoloMemory(context: RoomContext): void {
  const { room, isAlone } = context;
  const remember = useEffectEvent(() => {
    const bots = room.members.flatMap(({ bot }) => (bot === null || bot === 'outside' ? [] : bot));
    if (isAlone && playsAlone(context) && !room.daily && !room.takeover)
      rememberSolo(room.game, { mode: room.mode, content: room.content?.hash, bots });
  });
  const running = room.match?.id;
  useEffect(() => void (running && remember()), [running]);
}

function useJoinSound(members: number): void {
  const before = useRef(members);
  useEffect(() => {
    if (members > before.current) playSound(sounds.join);
    before.current = members;
  }, [members]);
}

/** A button or a list that was worked with a pointer would otherwise keep the focus, and with it the next Enter. */
function releaseClickedControls(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let isPointing = false;
  const release = ({ type, target, isTrusted }: Event): void => {
    if (!isPointing || !isTrusted || !(target instanceof Element) || target.closest('dialog')) return;
    target.closest<HTMLElement>(type === 'click' ? 'button' : 'select')?.blur();
  };
  const note = ({ type }: Event): void => {
    isPointing = type === 'pointerdown';
  };
  for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, note, options);
  for (const type of ['click', 'change']) window.addEventListener(type, release, options);
  return () => listening.abort();
}
