import type { Mode } from '@coinop/shared/engine/game';
import { findMode } from '@coinop/shared/engine/options';
import { t } from '@coinop/shared/i18n/translate';
import type { Choices } from '@coinop/shared/protocol/room';
import type { ReactNode } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { listings } from '../../games/registry';
import { labelsOfAction, useKeyLabel } from '../../input/key-labels';
import { useShortcut } from '../../input/shortcut';
import { loadContent, loadGames } from '../../net/catalogue';
import { useLoading } from '../../state/loading';
import { Boundary } from '../../ui/boundary';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ChoiceForm } from '../../ui/choice-form';
import { Tabs } from '../../ui/fields';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import { countPlayers, reasonOf } from '../../ui/wording';
import { loadCabinet, titleOf, useListings } from '../cabinets';
import { modeOf } from '../choice-title';
import { CupButton } from '../cup/cup-button';
import { usePlayed } from '../use-played';
import { KeyboardOnly } from './keyboard-only';
import styles from './lobby.module.css';
import { OpeningNote } from './opening-note';
import { UnusualOptions } from './options';
import { isBusy, playersOf, type RoomContext, tokenOf } from './room-context';
import { SeatingOffer } from './seating-offer';
import { StartButton, startOrReady } from './start-button';

interface Props {
  context: RoomContext;
  onWatch(): void;
  onResults(): void;
}

export function Lobby({ context, onWatch, onResults }: Props): ReactNode {
  const { room, result, isHost, send } = context;
  const cabinet = useLoading(room.game, () => loadCabinet(room.game));
  const mode = cabinet.value && findMode(cabinet.value.game, room.mode);
  const canChoose = isHost && !isBusy(room);
  const offered = useListings();
  useShortcut('Enter', () => startOrReady(context));

  return (
    <>
      <h1 className={layout.unseen}>{t('Lobby')}</h1>
      <Tabs
        label={t('Game')}
        value={room.game}
        options={listings
          .filter((listing) => listing.id === room.game || (isHost && offered.includes(listing)))
          .map(({ id, title }) => ({ value: id, label: title }))}
        disabled={!canChoose}
        onChange={(game) => send({ type: 'choose', game })}
      />
      {result?.result === 'abandoned' && (
        <div className={layout.callout} role="status">
          <p>{reasonOf(result)}</p>
        </div>
      )}
      {cabinet.value && <KeyboardOnly context={context} cabinet={cabinet.value} />}
      <SeatingOffer context={context} />
      <section className={styles.title} aria-label={titleOf(room.game)}>
        <Boundary resetKey={room.game}>
          <Loaded from={cabinet}>
            {(loaded) => <TitleScreen key={room.game} context={context} cabinet={loaded} />}
          </Loaded>
        </Boundary>
      </section>
      <div className={styles.bar}>
        {cabinet.value && mode && (
          <ModePicker
            context={context}
            cabinet={cabinet.value}
            mode={mode}
            disabled={!canChoose}
            onChoose={(id) => send({ type: 'choose', mode: id })}
          />
        )}
        <div className={styles.start}>
          {room.matches.length > 0 ? (
            <>
              <p className={layout.grows}>{t('A match is on.')}</p>
              <Button kind="primary" size="large" data-first onClick={onWatch}>
                {t('Watch')}
              </Button>
            </>
          ) : (
            <>
              {(room.cup || (result && result.result !== 'abandoned')) && (
                <Button onClick={onResults}>{t('Results')}</Button>
              )}
              <CupButton context={context} />
              <StartButton context={context} label={t('Start')} />
            </>
          )}
        </div>
      </div>
      {mode && (
        <Forms
          key={`${room.game} ${mode.id}`}
          context={context}
          devicesOption={cabinet.value?.game.devicesOption}
          mode={mode}
          disabled={!canChoose}
        />
      )}
    </>
  );
}

function TitleScreen({ context, cabinet }: { context: RoomContext; cabinet: Cabinet }): ReactNode {
  const { room, me, isHost, send, session } = context;
  const content = useLoading(room.content?.hash, () => loadContent(cabinet.game, room.content));
  const keyLabel = useKeyLabel(cabinet);
  function start(options?: Choices): void {
    if (!isHost || isBusy(room)) return;
    if (options) send({ type: 'choose', options: { ...room.options, ...options } });
    send({ type: 'start' });
  }
  if (content.error) return <Loaded from={content}>{() => null}</Loaded>;
  return (
    <cabinet.Title
      mode={room.mode}
      options={room.options}
      loadout={me?.role === 'player' ? me.loadout : null}
      content={content.value ?? null}
      players={playersOf(room).length}
      isHost={isHost}
      keyLabel={keyLabel}
      keyLabels={(action) => labelsOfAction(cabinet, action)}
      setLoadout={session.setLoadout}
      start={start}
    />
  );
}

interface ModeProps {
  context: RoomContext;
  mode: Mode;
  disabled: boolean;
}

function ModePicker({
  context,
  cabinet,
  mode,
  disabled,
  onChoose,
}: ModeProps & { cabinet: Cabinet; onChoose(mode: string): void }): ReactNode {
  const { room, send, isHost } = context;
  const token = tokenOf(context);
  const { game, ContentPicker } = cabinet;
  const { minSeats, maxSeats } = usePlayed(room)?.mode ?? mode;
  return (
    <div className={styles.mode}>
      {game.modes.length > 1 && (
        <Tabs
          label={t('Mode')}
          value={mode.id}
          options={game.modes.map(({ id, title }) => ({ value: id, label: t(title) }))}
          disabled={disabled}
          onChange={onChoose}
        />
      )}
      {ContentPicker && room.content && token && (isHost || room.policy.shelf !== false) && (
        <ContentPicker
          room={room.id}
          content={room.content}
          token={token}
          label={isHost ? t('Choose another game') : t('Bring a game')}
          disabled={isHost && disabled}
          choose={isHost ? (content) => send({ type: 'choose', content }) : undefined}
        />
      )}
      <p
        className={layout.hint}
      >{`${t(mode.blurb)} ${t('For {players}.', { players: countPlayers(maxSeats, minSeats) })}`}</p>
      <OpeningNote context={context} />
      <UnusualOptions context={context} cabinet={cabinet} />
    </div>
  );
}

function Forms({
  context: { room, me, send, session },
  mode,
  disabled,
  devicesOption = '',
}: ModeProps & { devicesOption?: string }): ReactNode {
  const games = useLoading('games', loadGames);
  const described = modeOf(games.value ?? [], room);
  if (!described) return games.error ? <Loaded from={games}>{() => null}</Loaded> : null;
  const setOptions = (options: Choices): void => {
    const devices = options[devicesOption];
    if (devices !== room.options[devicesOption]) send({ type: 'policy', devices: devices === true });
    send({ type: 'choose', options });
  };
  const hasFields = ({ shape }: Mode['options']): boolean => Object.keys(shape).length > 0;
  return (
    <div className={styles.forms} data-last>
      {hasFields(mode.options) && (
        <Card title={t('Options')} className={styles.options}>
          <ChoiceForm schema={described.options} choices={room.options} disabled={disabled} onChange={setOptions} />
        </Card>
      )}
      {me?.role === 'player' && hasFields(mode.loadout) && (
        <Card title={t('Your set-up')}>
          <ChoiceForm
            schema={described.loadout}
            beside={room.options}
            choices={me.loadout}
            onChange={(choices) => session.setLoadout(choices)}
          />
        </Card>
      )}
    </div>
  );
}
