// Runs in a page: renders the theme's music through the real synthesiser, with no sound card.
import { Sequencer } from '../../packages/client/src/audio/sequencer';
import { Synth } from '../../packages/client/src/audio/synth';
import { barMs, barsOf, scales } from '../../packages/client/src/audio/tune';
import * as blocksMusic from '../../packages/client/src/theme/blocks/music';
import * as blocks from '../../packages/client/src/theme/blocks/sounds';
import * as invadersMusic from '../../packages/client/src/theme/invaders/music';
import * as invaders from '../../packages/client/src/theme/invaders/sounds';
import * as knightMusic from '../../packages/client/src/theme/knight/music';
import * as knight from '../../packages/client/src/theme/knight/sounds';
import { compose } from '../../packages/client/src/theme/maker/composer';
import * as makerMusic from '../../packages/client/src/theme/maker/music';
import * as maker from '../../packages/client/src/theme/maker/sounds';
import * as arcadeMusic from '../../packages/client/src/theme/music';
import * as arcade from '../../packages/client/src/theme/sounds';

const rate = 22_050;
const seeded = Object.fromEntries(['1', '2', '3', '4'].map((seed) => [`seed ${seed}`, compose(seed)]));
const sets = {
  arcade: [arcadeMusic.tunes, arcade.sounds],
  invaders: [invadersMusic.tunes, invaders.sounds],
  blocks: [blocksMusic.tunes, blocks.sounds],
  knight: [knightMusic.tunes, knight.sounds],
  maker: [{ ...makerMusic.tunes, ...seeded }, maker.sounds],
};

/** Both volumes are at their loudest, and every part plays. */
async function render(seconds: number, { tune = null, sounds = [] }) {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * rate), rate);
  const synth = new Synth(context);
  synth.setVolume(1, 1);
  for (const sound of sounds) synth.play(sound);
  const sequencer = tune && Object.assign(new Sequencer(synth, tune), { danger: 2 });
  // An offline context walks every node that it has been given, so each bar is fed when it is due, as in play.
  for (let now = 0.15; sequencer && now < seconds - 0.01; now += 0.15) {
    void context.suspend(now).then(() => {
      sequencer.feed(context.currentTime);
      return context.resume();
    });
  }
  sequencer?.feed(0);
  return (await context.startRendering()).getChannelData(0);
}

/** By Goertzel's method, under a Hann window. */
function powerAt(samples: Float32Array, hz: number): number {
  const factor = 2 * Math.cos((2 * Math.PI * hz) / rate);
  let [last, before] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    const shaped = samples[index] * Math.sin((Math.PI * index) / samples.length) ** 2;
    [last, before] = [shaped + factor * last - before, last];
  }
  return last * last + before * before - factor * last * before;
}

function windowsOf(samples: Float32Array, seconds: number): Float32Array[] {
  const size = Math.round(seconds * rate);
  return Array.from({ length: Math.floor(samples.length / size) }, (_, at) =>
    samples.subarray(at * size, (at + 1) * size),
  );
}

/** Of the power at the semitones of four octaves, the share that is on the notes of a key. */
function shareInKey(samples: Float32Array, { key, scale }): number {
  const powers = Array(12).fill(0);
  for (const window of windowsOf(samples, 0.4))
    for (let note = 45; note < 93; note++)
      powers[(note - key + 120) % 12] += powerAt(window, 440 * 2 ** ((note - 69) / 12));
  return scales[scale].reduce((sum, step) => sum + powers[step], 0) / powers.reduce((sum, power) => sum + power);
}

const bandsHz = [90, 180, 360, 720, 1440, 2880, 5760];

/** For each band of about an octave, the power in each 25 ms, from the lowest up. */
async function levelsOf(samples: Float32Array): Promise<number[][]> {
  const context = new OfflineAudioContext(bandsHz.length, samples.length, rate);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const merger = new ChannelMergerNode(context, { numberOfInputs: bandsHz.length });
  for (const [band, frequency] of bandsHz.entries())
    source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 2 })).connect(merger, 0, band);
  merger.connect(context.destination);
  source.start();
  const bands = await context.startRendering();
  return bandsHz.map((_, band) =>
    windowsOf(bands.getChannelData(band), 0.025)
      .map((window) => window.reduce((sum, sample) => sum + sample * sample, 0))
      .sort((one, other) => one - other),
  );
}

function largestStep(samples: Float32Array): number {
  return samples.reduce((most, sample, index) => Math.max(most, Math.abs(sample - (samples[index - 1] ?? sample))), 0);
}

const peakOf = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export async function measure(set: string) {
  const [tunes, sounds] = sets[set];
  const effects = [];
  for (const [name, sound] of Object.entries(sounds).filter(([, each]) => each.length > 0)) {
    // The limiter needs a moment to open.
    const late = sound.map((tone) => ({ ...tone, delayMs: 400 + (tone.delayMs ?? 0) }));
    effects.push({ name, late, levels: await levelsOf(await render(1.4, { sounds: [late] })) });
  }
  const measured = [];
  for (const [name, tune] of Object.entries(tunes)) {
    const [barSeconds, loopSeconds] = [barMs(tune) / 1000, (barsOf(tune) * barMs(tune)) / 1000];
    const samples = await render(loopSeconds + barSeconds, { tune });
    const around = (seconds: number) =>
      samples.subarray(Math.round((seconds - 0.02) * rate), Math.round((seconds + 0.02) * rate));
    const barLines = Array.from({ length: barsOf(tune) - 1 }, (_, bar) => largestStep(around((bar + 1) * barSeconds)));
    const music = (await levelsOf(samples)).map((levels) => levels[Math.floor(0.9 * levels.length)]);
    const margins = effects.map(({ name: effect, levels }) => ({
      effect,
      decibels: Math.max(...levels.map((band, index) => 10 * Math.log10(band.at(-1) / music[index]))),
    }));
    measured.push({
      name,
      loopStepShare: largestStep(around(loopSeconds)) / Math.max(...barLines),
      peakAfterLoop: peakOf(samples.subarray(Math.round((loopSeconds + 0.1) * rate))),
      isSting: tune.isSting === true,
      inKey: shareInKey(samples, tune),
      inKeyAbove: shareInKey(samples, { ...tune, key: tune.key + 1 }),
      peak: peakOf(samples),
      peakOfAll: peakOf(await render(2, { tune, sounds: effects.map(({ late }) => late) })),
      faintest: margins.toSorted((one, other) => one.decibels - other.decibels)[0],
    });
  }
  return measured;
}
