import { type SoundName, soundNames } from '@coinop/shared/games/maker/art-names';
import { withValue } from '@coinop/shared/games/maker/fields';
import type { Design } from '@coinop/shared/games/maker/file';
import { typeBits } from '@coinop/shared/games/maker/file-1';
import { shownName } from '@coinop/shared/games/maker/names';
import { en, inContext, t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { playSound } from '../../../audio/speaker';
import { useMusic } from '../../../audio/use-music';
import { sounds } from '../../../theme/maker/sounds';
import { Toggle } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { describeGoal } from '../legend';
import { Checkbox, Choice, Entry, Fold, FormContext, NameEntry, Types, useForm } from './form';

const events: Record<keyof Design['sounds'], string> = {
  shoot: en('The player shoots'),
  agentShoot: en('An agent shoots'),
  collect: en('A pickup'),
  destroy: en('An agent dies'),
  die: en('A life is lost'),
  level: en('A level is won'),
  jump: en('The player jumps'),
};

function Together(): ReactNode {
  const form = useForm();
  const { game } = form;
  const { mode, wins } = game.together;
  const counters = ['Score', ...game.counters.flatMap(({ name, scope }) => (scope === 'player' ? name : []))];
  /** Rivals need telling apart, and there must be two of them. */
  const setMode = (_paths: readonly string[], value: unknown): void => {
    const isVersus = value === 'versus';
    const together = { ...game.together, mode: value, least: isVersus ? 2 : 1, most: isVersus ? 8 : 4 };
    form.change(
      withValue(withValue(game, 'together', together), 'player.ownerColour', isVersus || game.player.ownerColour),
    );
  };
  return (
    <Fold title={t('Playing together')} open>
      <FormContext value={{ ...form, set: setMode }}>
        <Choice
          path="together.mode"
          label={t('Players are')}
          words={{ 'co-op': t('on one side'), versus: t('against each other') }}
        />
      </FormContext>
      {mode === 'versus' && (
        <>
          <Choice
            path="together.teams"
            label={t('Teams')}
            words={{ 0: t('each for themselves'), 2: t('two'), 3: t('three'), 4: t('four') }}
          />
          <Choice
            path="together.wins"
            label={t('A round goes to')}
            words={{ 'last-alive': t('the last one alive'), 'first-to': t('the first to a number') }}
          />
          <Choice
            path="together.counter"
            label={wins === 'first-to' ? t('Counting') : t('When time is up, by lives and then')}
            words={Object.fromEntries(counters.map((name) => [name, shownName(name)]))}
          />
          {wins === 'first-to' && <Entry path="together.target" label={t('Up to')} />}
          <Entry path="together.rounds" label={t('Rounds')} />
          <Entry path="together.roundSeconds" label={t('A round lasts at most')} unit={t('seconds')} />
        </>
      )}
      <Entry path="together.least" label={t('Fewest players')} />
      <Entry
        path="together.most"
        label={t('Most players')}
        unit={mode === 'versus' ? t('up to 8') : t('up to 4 on one side')}
      />
    </Fold>
  );
}

const loadMusic = () => import('../music-cue');

function Music(): ReactNode {
  const { game } = useForm();
  const [isListening, setListening] = useState(false);
  useMusic(isListening, loadMusic, ({ tuneOf }) => {
    const tune = tuneOf(game);
    return tune && { tune, danger: 1 };
  });
  return (
    <>
      <Choice
        path="music.tune"
        label={t('Music')}
        words={{
          seeded: t('composed from a number'),
          none: t('none'),
          stroll: t('Stroll'),
          chase: t('Chase'),
          cavern: t('Cavern'),
        }}
      />
      {game.music.tune === 'seeded' && <Entry path="music.seed" label={t('Tune number')} />}
      <Toggle label={t('Listen to it now')} value={isListening} onChange={setListening} />
    </>
  );
}

export function GameSection(): ReactNode {
  const { game } = useForm();
  return (
    <>
      <Fold title={t('Your game')} open>
        <Entry path="name" label={t('Name')} />
        <Entry path="about" label={t('In a sentence')} blank={describeGoal(game)} />
        <Entry path="lives" label={t('Lives')} />
      </Fold>
      <Together />
      <Fold title={t('How a level ends')} open>
        <Checkbox path="level.removed.enabled" label={t('When some things are all gone')}>
          <Types path="level.removed.types" label={t('These must be gone')} of="objects" />
        </Checkbox>
        <Checkbox path="level.timeout.enabled" label={t('When time is up')}>
          <Entry path="level.timeout.seconds" label={t('Time')} unit={t('seconds')} />
          <Choice
            path="level.timeout.result"
            label={t('Then the player')}
            words={{ win: t('wins the level'), lose: t('loses a life') }}
          />
        </Checkbox>
        <Entry path="level.bonus" label={t('Bonus for a level')} unit={t('points')} />
        <Checkbox path="level.reachable" label={t('Random things land only where a player can go')} />
        <Checkbox path="level.turns" label={t('It is a puzzle: nothing moves until the player does')} />
      </Fold>
      <Fold title={t('Later levels')}>
        <Entry path="level.fasterPercent" label={t('Agents get faster by')} unit={t('% a level')} />
        <Entry path="level.morePercent" label={t('There are more of them by')} unit={t('% a level')} />
        <Entry path="level.last" label={t('The game is won after level')} unit={t('0 for never')} />
      </Fold>
      <Fold title={t('Sounds')}>
        <Music />
        {Object.entries(events).map(([event, label]) => (
          <Choice
            key={event}
            path={`sounds.${event}`}
            label={t(label)}
            words={Object.fromEntries(soundNames.map((name) => [name, inContext('art', name)]))}
            onPick={(name) => playSound(sounds[name as SoundName])}
          />
        ))}
      </Fold>
      <Fold title={t('What things are called')}>
        <p className={layout.hint}>
          {t(
            'Objects and tiles each come in four types. A name does nothing by itself: the tick boxes say what a type does.',
          )}
        </p>
        {(['objects', 'tiles'] as const).map((family) =>
          typeBits.map((bit, index) => (
            <NameEntry
              key={`${family} ${bit}`}
              path={`typeNames.${family}.${bit}`}
              label={
                family === 'objects'
                  ? t('Type {number} of objects', { number: index + 1 })
                  : t('Type {number} of tiles', { number: index + 1 })
              }
            />
          )),
        )}
      </Fold>
    </>
  );
}
