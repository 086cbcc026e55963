import '../../../content-policy';
import { type CommonLevel, commonLevels } from '@coinop/shared/engine/game';
import { at, times } from '@coinop/shared/engine/lists';
import { designOf, madeGameSchema } from '@coinop/shared/games/maker/file';
import { addMessages, setLanguage, t } from '@coinop/shared/i18n/translate';
import { Sequencer } from '../../../audio/sequencer';
import { Synth } from '../../../audio/synth';
import type { Bindings } from '../../../input/bindings';
import { Controls } from '../../../input/controls';
import { device } from '../../../input/device';
import { listenToKeys } from '../../../input/keyboard';
import { createPen } from '../../../stage/pen';
import { levelNames } from '../../../ui/wording';
import { actions, touchFor } from '../controls';
import { describeGoal, describeKeys } from '../legend';
import { LocalGame } from '../local-game';
import { pickCue } from '../music-cue';
import { createPainter } from '../painter';

// The exported page: one made game, with no server and no framework. The author's text only ever becomes text nodes.

const words = JSON.parse(document.getElementById('coinop-words')?.textContent || 'null');
if (words) {
  document.documentElement.lang = words.language;
  setLanguage(words.language);
  addMessages(words.messages);
}

const game = designOf(madeGameSchema.parse(JSON.parse(document.getElementById('coinop-game')?.textContent ?? '')));
const { mode, least, most } = game.together;

const alone: Bindings = Object.fromEntries(Object.entries(actions).map(([name, { keys }]) => [name, keys]));
/** For several people at one keyboard: left, right, up, down and fire. */
const corners = [
  'ArrowLeft ArrowRight ArrowUp ArrowDown Enter',
  'KeyA KeyD KeyW KeyS KeyQ',
  'KeyJ KeyL KeyI KeyK KeyU',
  'Numpad4 Numpad6 Numpad8 Numpad5 Numpad0',
].map(
  (keys): Bindings =>
    Object.fromEntries(
      ['left', 'right', 'up', 'down', 'fire'].map((action, index) => [action, [at(keys.split(' '), index)]]),
    ),
);
const arrows: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
const labelOf = (bindings: Bindings, action: string): string => {
  const code = bindings[action]?.[0] ?? '';
  return arrows[code] ?? code.replace('Key', '').replace('Numpad', 'Num ');
};

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
  tag: Tag,
  ...children: (string | Node)[]
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  element.append(...children);
  return element;
}

const canvas = add(document.body, 'canvas');
const pad = add(document.body, 'nav');
const menu = add(document.body, 'form');
add(menu, 'h1', game.name);
add(menu, 'p', game.about ?? describeGoal(game));
if (game.credit) add(menu, 'p', t('A remix of {title} by {author}', game.credit));
const result = Object.assign(add(menu, 'p'), { role: 'status' });
const choose = (
  label: string,
  values: readonly (CommonLevel | number)[],
  value: string | number,
): HTMLSelectElement => {
  const row = Object.assign(add(menu, 'label', `${label} `), { hidden: values.length < 2 });
  return add(
    row,
    'select',
    ...values.map(
      (each) =>
        new Option(
          typeof each === 'number' ? String(each) : t(levelNames[each]),
          String(each),
          each === value,
          each === value,
        ),
    ),
  );
};
const people = choose(
  t('People'),
  times(Math.min(most, corners.length), (index) => index + 1),
  1,
);
const bots = choose(
  t('Bots'),
  times(most, (index) => index),
  Math.max(least - 1, mode === 'versus' ? Math.min(most, 3) - 1 : 0),
);
const skill = choose(t('Bots play'), most > 1 ? commonLevels : ['normal'], 'normal');
const help = add(menu, 'div');
const play = add(menu, 'button', t('Play'));
add(menu, 'p', t('Esc comes back here. M turns the sound off and on.'));
document.title = game.name;
Object.assign(canvas, { role: 'img', ariaLabel: game.name });

const bindingsFor = (count: number): Bindings[] => (count === 1 ? [alone] : corners.slice(0, count));

function showKeys(): void {
  help.replaceChildren();
  for (const [seat, bindings] of device.get() === 'touch' ? [] : bindingsFor(Number(people.value)).entries()) {
    const keys = describeKeys(game).filter(({ actions }) => actions.every((action) => bindings[action]));
    add(
      help,
      'div',
      `${t('Player {number}', { number: seat + 1 })}:  ${keys.map(({ actions, does }) => `${actions.map((action) => labelOf(bindings, action)).join(' ')} ${does}`).join(' · ')}`,
    );
  }
}

function showPad(controls: Controls | undefined): void {
  pad.replaceChildren();
  if (!controls || device.get() !== 'touch') return;
  const faces = { left: '←', up: '↑', down: '↓', right: '→' };
  for (const cluster of Object.values(touchFor(game))) {
    const buttons =
      'rows' in cluster
        ? cluster.rows.flat()
        : Object.entries(faces).map(([way, face]) => ({ action: cluster.stick[way as keyof typeof faces], face }));
    for (const { action, face } of buttons) {
      const button = add(pad, 'button', face);
      button.onpointerdown = ({ pointerId }) => controls.press(`finger ${pointerId}`, action);
      button.onpointerup = button.onpointercancel = ({ pointerId }) => controls.release(`finger ${pointerId}`);
    }
  }
}

let audio: AudioContext | undefined;
let synth: Synth | undefined;
let isMuted = false;
let stop = (): void => {};

/** Plays until it is over. With no people, bots play behind the menu. */
function run(levels: (CommonLevel | null)[]): void {
  stop();
  const source = new LocalGame(game, levels, String(Math.random()));
  const bindings = levels.includes(null) ? bindingsFor(levels.lastIndexOf(null) + 1) : [];
  const controllers = bindings.map(
    (_, seat) =>
      new Controls({ input: at(source.inputs, seat), letGo: (nowMs) => at(source.inputs, seat).releaseAll(nowMs) }),
  );
  const unbind = controllers.map((controls, seat) => listenToKeys(controls, at(bindings, seat), null));
  const seats = levels.map((level, seat) => ({
    name: level ? t('Bot {number}', { number: seat + 1 }) : t('Player {number}', { number: seat + 1 }),
    bot: level && ('bot' as const),
    // The camera keeps all who share the keyboard in view.
    ...(!level && bindings.length > 1 && { local: 'other' as const }),
  }));
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const painter = createPainter({
    setup: source.setup,
    seats,
    use: 'play',
    reducedMotion,
    play: (sound) => controllers.length > 0 && !isMuted && synth?.play(sound),
    keyLabel: (action) => labelOf(alone, action),
  });
  source.isPaused = reducedMotion && controllers.length === 0;
  menu.hidden = controllers.length > 0;
  showPad(controllers[0]);

  let sequencer: Sequencer | undefined;
  const onFrame = (): void => {
    request = requestAnimationFrame(onFrame);
    const room = {
      width: Math.round(canvas.clientWidth * devicePixelRatio),
      height: Math.round(canvas.clientHeight * devicePixelRatio),
    };
    const size = painter.size(room);
    const scale = Math.min(room.width / size.width, room.height / size.height);
    const context = Object.assign(canvas, room).getContext('2d');
    if (!context || scale === 0) return;
    context.translate(
      Math.round((room.width - size.width * scale) / 2),
      Math.round((room.height - size.height * scale) / 2),
    );
    context.scale(scale, scale);
    context.imageSmoothingEnabled = false;
    const scene = source.scene(performance.now());
    painter.paint(createPen(context, size, scale), scene, performance.now());
    const cue = controllers.length > 0 && !isMuted && pickCue(scene, source.setup);
    if (cue && audio && synth) {
      sequencer ??= new Sequencer(synth, cue.tune);
      sequencer.danger = cue.danger;
      sequencer.feed(audio.currentTime);
    }
    const { outcome } = source;
    if (!outcome) return;
    const places = outcome.seats.map(
      ({ place, score }, seat) => `${seats.length > 1 ? `#${place} ${seats[seat]?.name}` : t('Score')}: ${score}`,
    );
    if (controllers.length > 0)
      result.textContent = `${{ won: t('You win!'), lost: t('Game over.'), finished: t('Finished.') }[outcome.result]} ${places.join(' · ')}`;
    showMenu();
  };
  let request = requestAnimationFrame(onFrame);
  stop = () => {
    cancelAnimationFrame(request);
    sequencer?.stop();
    for (const each of unbind) each();
  };
}

/** A player who is still tapping fire as a game ends must not start the next one. */
const guardMs = 800;
let openedAtMs = -Infinity;

function showMenu(): void {
  const wasPlaying = menu.hidden;
  run(times(least, () => 'normal'));
  if (!wasPlaying) return;
  openedAtMs = performance.now();
  play.focus();
}

menu.onchange = showKeys;
menu.onsubmit = (event) => {
  event.preventDefault();
  if (performance.now() - openedAtMs < guardMs) return;
  audio ??= new AudioContext();
  synth ??= new Synth(audio);
  const count = Number(people.value);
  play.blur();
  run(
    times(Math.min(most, Math.max(least, count + Number(bots.value))), (seat) =>
      seat < count ? null : (skill.value as CommonLevel),
    ),
  );
};
window.addEventListener('keydown', ({ code }) => {
  if (code === 'Escape') showMenu();
  if (code === 'KeyM') isMuted = !isMuted;
});
showKeys();
showMenu();
// Taking the focus would scroll a site that embeds the page.
if (window.top === window) play.focus();
