import '../theme/base.css';
import { noChoices } from '@coinop/shared/engine/options';
import { createRoot } from 'react-dom/client';
import * as z from 'zod';
import { Synth } from '../audio/synth';
import { LocalPlay } from '../stage/local-play';

// A page for browser tests of the stage and the synth, with a game that only shows a chequered card.

const card = { width: 60, height: 40 };
const chequers = {
  rows: Array.from({ length: card.height }, (_, y) => (y % 2 ? '#o' : 'o#').repeat(card.width / 2)),
  colours: { '#': '#f00', o: '#0f0' },
};
const empty = z.object({});
let isBroken = false;

const cabinet = {
  game: {
    id: 'card',
    title: 'Test card',
    timing: 'world',
    ticksPerSecond: 60,
    modes: [{ id: 'card', options: noChoices, loadout: noChoices }],
    schemas: { intent: empty, publicView: empty, seatView: empty, event: empty },
    create: () => ({}),
    step: () => {},
    publicView: () => ({}),
    seatView: () => ({}),
    outcome: () => null,
  },
  actions: { smash: { label: 'Break the painter', keys: ['KeyB'] } },
  createPainter: () => ({
    size: () => card,
    press: () => {
      isBroken = true;
    },
    paint: (pen) => {
      if (isBroken) throw new Error('The paint ran out.');
      pen.sprite(chequers, 0, 0);
    },
  }),
};

/** A compressor starts out closed. */
const settleMs = 300;

/** The loudest sample when these sounds all start at once, at full volume. */
async function peakOf(sounds) {
  const context = new OfflineAudioContext(1, 44_100, 44_100);
  const synth = new Synth(context);
  synth.setVolume(1, 1);
  for (const sound of sounds) synth.play(sound.map((tone) => ({ ...tone, delayMs: settleMs })));
  return (await context.startRendering())
    .getChannelData(0)
    .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

Object.assign(window, { peakOf });
createRoot(document.getElementById('root')).render(<LocalPlay cabinet={cabinet} wish={{ bots: [null] }} />);
