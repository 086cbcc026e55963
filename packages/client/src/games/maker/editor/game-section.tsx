import { type MadeGame, type SoundName, soundNames, typeBits } from '@coinop/shared/games/maker/file';
import type { ReactNode } from 'react';
import { playSound } from '../../../audio/speaker';
import { sounds } from '../../../theme/maker/sounds';
import layout from '../../../ui/layout.module.css';
import { describeGoal } from '../legend';
import { Choice, Entry, Fold, Tick, Types, useForm } from './form';

const soundWords = Object.fromEntries(soundNames.map((name) => [name, name]));
const events: Record<keyof MadeGame['sounds'], string> = {
  shoot: 'The player shoots',
  agentShoot: 'An agent shoots',
  collect: 'A pickup',
  destroy: 'An agent dies',
  die: 'A life is lost',
  level: 'A level is won',
};

export function GameSection(): ReactNode {
  const { game } = useForm();
  return (
    <>
      <Fold title="Your game" open>
        <Entry path="name" label="Name" />
        <Entry path="about" label="In a sentence" blank={describeGoal(game)} />
        <Entry path="lives" label="Lives" />
      </Fold>
      <Fold title="How a level ends" open>
        <Tick path="level.removed.enabled" label="When some things are all gone">
          <Types path="level.removed.types" label="These must be gone" of="objects" />
        </Tick>
        <Tick path="level.timeout.enabled" label="When time is up">
          <Entry path="level.timeout.seconds" label="Time" unit="seconds" />
          <Choice
            path="level.timeout.result"
            label="Then the player"
            words={{ win: 'wins the level', lose: 'loses a life' }}
          />
        </Tick>
        <Entry path="level.bonus" label="Bonus for a level" unit="points" />
      </Fold>
      <Fold title="Later levels">
        <Entry path="level.fasterPercent" label="Agents get faster by" unit="% a level" />
        <Entry path="level.morePercent" label="There are more of them by" unit="% a level" />
        <Entry path="level.last" label="The game is won after level" unit="0 for never" />
      </Fold>
      <Fold title="Sounds">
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
            <Entry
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
