import { type SoundName, soundNames } from '@coinop/shared/games/maker/art-names';
import { withValue } from '@coinop/shared/games/maker/fields';
import type { Design } from '@coinop/shared/games/maker/file';
import { typeBits } from '@coinop/shared/games/maker/file-1';
import { type ReactNode, useState } from 'react';
import { playSound } from '../../../audio/speaker';
import { useMusic } from '../../../audio/use-music';
import { sounds } from '../../../theme/maker/sounds';
import { Toggle } from '../../../ui/fields';
import layout from '../../../ui/layout.module.css';
import { describeGoal } from '../legend';
import { Checkbox, Choice, Entry, Fold, FormContext, NameEntry, Types, useForm } from './form';

const soundWords = Object.fromEntries(soundNames.map((name) => [name, name]));
const events: Record<keyof Design['sounds'], string> = {
  shoot: 'The player shoots',
  agentShoot: 'An agent shoots',
  collect: 'A pickup',
  destroy: 'An agent dies',
  die: 'A life is lost',
  level: 'A level is won',
  jump: 'The player jumps',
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
    <Fold title="Playing together" open>
      <FormContext value={{ ...form, set: setMode }}>
        <Choice
          path="together.mode"
          label="Players are"
          words={{ 'co-op': 'on one side', versus: 'against each other' }}
        />
      </FormContext>
      {mode === 'versus' && (
        <>
          <Choice
            path="together.teams"
            label="Teams"
            words={{ 0: 'each for themselves', 2: 'two', 3: 'three', 4: 'four' }}
          />
          <Choice
            path="together.wins"
            label="A round goes to"
            words={{ 'last-alive': 'the last one alive', 'first-to': 'the first to a number' }}
          />
          <Choice
            path="together.counter"
            label={wins === 'first-to' ? 'Counting' : 'When time is up, by lives and then'}
            words={Object.fromEntries(counters.map((name) => [name, name]))}
          />
          {wins === 'first-to' && <Entry path="together.target" label="Up to" />}
          <Entry path="together.rounds" label="Rounds" />
          <Entry path="together.roundSeconds" label="A round lasts at most" unit="seconds" />
        </>
      )}
      <Entry path="together.least" label="Fewest players" />
      <Entry path="together.most" label="Most players" unit={mode === 'versus' ? 'up to 8' : 'up to 4 on one side'} />
    </Fold>
  );
}

const loadScore = () => import('../score');

function Music(): ReactNode {
  const { game } = useForm();
  const [isListening, setListening] = useState(false);
  useMusic(isListening, loadScore, ({ tuneOf }) => {
    const tune = tuneOf(game);
    return tune && { tune, danger: 1 };
  });
  return (
    <>
      <Choice
        path="music.tune"
        label="Music"
        words={{ seeded: 'composed from a number', none: 'none', stroll: 'Stroll', chase: 'Chase', cavern: 'Cavern' }}
      />
      {game.music.tune === 'seeded' && <Entry path="music.seed" label="Tune number" />}
      <Toggle label="Listen to it now" value={isListening} onChange={setListening} />
    </>
  );
}

export function GameSection(): ReactNode {
  const { game } = useForm();
  return (
    <>
      <Fold title="Your game" open>
        <Entry path="name" label="Name" />
        <Entry path="about" label="In a sentence" blank={describeGoal(game)} />
        <Entry path="lives" label="Lives" />
      </Fold>
      <Together />
      <Fold title="How a level ends" open>
        <Checkbox path="level.removed.enabled" label="When some things are all gone">
          <Types path="level.removed.types" label="These must be gone" of="objects" />
        </Checkbox>
        <Checkbox path="level.timeout.enabled" label="When time is up">
          <Entry path="level.timeout.seconds" label="Time" unit="seconds" />
          <Choice
            path="level.timeout.result"
            label="Then the player"
            words={{ win: 'wins the level', lose: 'loses a life' }}
          />
        </Checkbox>
        <Entry path="level.bonus" label="Bonus for a level" unit="points" />
        <Checkbox path="level.reachable" label="Random things land only where a player can go" />
        <Checkbox path="level.turns" label="It is a puzzle: nothing moves until the player does" />
      </Fold>
      <Fold title="Later levels">
        <Entry path="level.fasterPercent" label="Agents get faster by" unit="% a level" />
        <Entry path="level.morePercent" label="There are more of them by" unit="% a level" />
        <Entry path="level.last" label="The game is won after level" unit="0 for never" />
      </Fold>
      <Fold title="Sounds">
        <Music />
        {Object.entries(events).map(([event, label]) => (
          <Choice
            key={event}
            path={`sounds.${event}`}
            label={label}
            words={soundWords}
            onPick={(name) => playSound(sounds[name as SoundName])}
          />
        ))}
      </Fold>
      <Fold title="What things are called">
        <p className={layout.hint}>
          Objects and tiles each come in four types. A name does nothing by itself: the tick boxes say what a type does.
        </p>
        {(['objects', 'tiles'] as const).map((family) =>
          typeBits.map((bit, index) => (
            <NameEntry
              key={`${family} ${bit}`}
              path={`typeNames.${family}.${bit}`}
              label={`Type ${index + 1} of ${family}`}
            />
          )),
        )}
      </Fold>
    </>
  );
}
