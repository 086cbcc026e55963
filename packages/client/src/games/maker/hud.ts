import { at } from '@coinop/shared/engine/lists';
import { type Arena, kindAt, levelAt } from '@coinop/shared/games/maker/arena';
import { readCounter } from '@coinop/shared/games/maker/counters';
import { sidesOf, tallyOf } from '@coinop/shared/games/maker/levels';
import { slotNamed } from '@coinop/shared/games/maker/names';
import type { PublicView } from '@coinop/shared/games/maker/schemas';
import { caps, ticksPerSecond, tuning } from '@coinop/shared/games/maker/tuning';
import type { Maker } from '@coinop/shared/games/maker/types';
import type { Program, World } from '@coinop/shared/games/maker/world';
import { listOf, t } from '@coinop/shared/i18n/translate';
import type { Pen, Size, Surroundings } from '../../cabinet/painter';
import { device } from '../../input/device';
import { hud } from '../../theme/maker/palette';
import { describeGoal, describeKeys } from './legend';
import { type Skin, seatColour, spriteOf } from './looks';

export const hudHeight = 32;
/** The status line needs this much, however narrow the field. */
export const leastWidth = 480;
/** The hints cover part of the field, so they go when the first immunity does. */
const hintTicks = tuning.immuneTicks;
/** A phone shows the picture at about half its size. */
const noticeSize = { touch: 22, keyboard: 16, gamepad: 16 };
const hurrySeconds = 10;
const large = { size: 16 };
const y = 7;

/** The match as the server last told it. */
export interface Status {
  program: Program;
  arena: Arena;
  view: PublicView;
  tick: number;
  world: World;
  seat: number | null;
  skinOf(kind: number, owner: number): Skin;
  around: Surroundings<Maker>;
}

const icons = new WeakMap<Skin, ReturnType<typeof spriteOf>>();

function paintIcon(pen: Pen, { program: { game }, skinOf, seat }: Status, kind: number, x: number): void {
  const skin = skinOf(kind, seat ?? -1);
  const icon = icons.get(skin) ?? spriteOf(game.agents[kind] ?? game.player, skin.colour);
  icons.set(skin, icon);
  pen.sprite(icon, x, y);
}

/** A cup's round has a clock too. Where that runs out first, this one would mislead. */
function paintTime(pen: Pen, { view, tick, arena, program, around }: Status, x: number): void {
  if (view.ticksLeft === null || tick + view.ticksLeft > (around.setup.limitSeconds ?? Infinity) * ticksPerSecond)
    return;
  const seconds = Math.ceil(view.ticksLeft / ticksPerSecond);
  const colour = seconds <= hurrySeconds && (program.isVersus || !arena.timeoutWins) ? hud.danger : hud.ink;
  pen.text(t('{seconds}s', { seconds }), x, y, { ...large, colour });
}

/** The counters that the author shows, in two small lines from the right of `x`, as far as `endX`. */
function paintCounters(pen: Pen, { program: { game }, world, seat }: Status, x: number, endX: number): void {
  const shown = game.counters.filter(({ shown, scope }) => shown && scope !== 'thing');
  const lines = shown.length > 1 ? 2 : 1;
  const width = (endX - x) / Math.ceil(shown.length / lines);
  for (const [index, { name }] of shown.entries()) {
    const slot = slotNamed(game, name);
    const value = slot ? readCounter(world, slot, world.players[seat ?? 0] ?? null) : 0;
    const style = { face: 'readable', size: lines > 1 ? 14 : 20, colour: hud.accent, maxWidth: width - 4 } as const;
    pen.text(
      `${value} ${name}`,
      x + Math.floor(index / lines) * width,
      lines > 1 ? 1 + (index % lines) * 14 : 5,
      style,
    );
  }
}

/** For each side: its lives or its tally, and a pip for each round that it has won. */
function paintSides(pen: Pen, status: Status): void {
  const { program, world, seat } = status;
  const { game } = program;
  const sides = sidesOf(program, world);
  const hasCounters = game.counters.some(({ shown, scope }) => shown && scope !== 'thing');
  const width = Math.min(110, (pen.width - (hasCounters ? 230 : 130)) / sides.length);
  for (const [index, side] of sides.entries()) {
    const x = 6 + index * width;
    const lives = side.reduce((sum, player) => sum + player.lives, 0);
    const colour = lives === 0 ? hud.line : seatColour(game, index);
    const isAlone = world.players.length === 1;
    const figure = game.together.wins === 'first-to' ? String(tallyOf(program, world, side)) : `♥${lives}`;
    pen.text(isAlone ? `${figure}  ${side[0]?.score}` : figure, x, 2, { face: 'readable', size: 18, colour });
    for (let pip = 0; pip < at(side, 0).wins; pip++) pen.rect(x + pip * 6, 22, 4, 4, hud.accent);
    if (side.some(({ owner }) => owner === seat)) pen.rect(x - 2, hudHeight - 4, width - 6, 2, colour);
  }
  paintCounters(pen, status, pen.width - 225, pen.width - 125);
  paintTime(pen, status, pen.width - 120);
  pen.text(t('R{round}', { round: world.level }), pen.width - 6, y, { ...large, colour: hud.dim, align: 'right' });
}

/** Score, what is left of the goal, counters, time, level and lives, in a line above the field. */
export function paintStatus(pen: Pen, status: Status): void {
  const { program, arena, view, world, seat } = status;
  const { last, turns } = program.game.level;
  pen.rect(0, 0, pen.width, hudHeight, hud.ground);
  pen.rect(0, hudHeight - 2, pen.width, 2, hud.line);
  if (program.isVersus) {
    paintSides(pen, status);
    return;
  }
  const score = String(view.players.reduce((sum, { score }) => sum + score, 0));
  pen.text(score, 8, y, large);
  const level = t('L{level}', { level: last > 0 ? `${view.level}/${last}` : view.level });
  let endX = pen.width - 88 - 16 * level.length;
  if (view.ticksLeft !== null) {
    endX -= 72;
    paintTime(pen, status, endX);
  }
  const goals = world.things.filter(({ kind }) => kindAt(arena, kind).type & (arena.goalTypes ?? 0));
  if (goals[0]) {
    endX -= 88;
    paintIcon(pen, status, goals[0].kind % arena.agents, endX);
    pen.text(String(goals.length), endX + 22, y, { ...large, colour: hud.accent });
  }
  paintCounters(pen, status, 24 + 16 * Math.max(4, score.length), endX);
  pen.text(level, pen.width - (turns ? 8 : 80), y, { ...large, colour: hud.dim, align: 'right' });
  if (turns) return;
  paintIcon(pen, status, arena.playerKind, pen.width - 62);
  pen.text(
    String(view.players[seat ?? -1]?.lives ?? view.players.reduce((sum, player) => sum + player.lives, 0)),
    pen.width - 40,
    y,
    large,
  );
}

function roundBanner({ world, around, seat }: Status): [title: string, detail: string] {
  const winners = world.players.filter(({ owner }) => (world.winners >> owner) & 1);
  const names = listOf(winners.map(({ owner }) => (owner === seat ? t('You') : (around.seats[owner]?.name ?? ''))));
  const alone = t('Score {score}', { score: at(world.players, 0).score });
  return [
    world.phase === 'won' ? t('FINISHED') : t('ROUND {round}', { round: world.level }),
    world.players.length === 1 ? alone : names ? t('{names} won the round', { names }) : t('A draw'),
  ];
}

function bannerOf(status: Status): [title: string, detail: string] | null {
  const { view, program } = status;
  const { game, isVersus } = program;
  if (isVersus && view.phase !== 'playing') return roundBanner(status);
  switch (view.phase) {
    case 'won':
      return [t('YOU WIN'), t('All {levels} cleared', { levels: view.level })];
    case 'lost':
      return [t('GAME OVER'), t('On level {level}', { level: view.level })];
    case 'cleared':
      return [t('CLEARED'), game.level.bonus === 0 ? '' : t('Bonus {bonus}', { bonus: game.level.bonus })];
    case 'playing': {
      const waits = view.players.filter(({ lives }) => lives > 0).map(({ waitTicks }) => waitTicks);
      if (waits.includes(0)) return null;
      if (view.clock === 0)
        return [
          isVersus ? t('ROUND {round}', { round: view.level }) : t('LEVEL {level}', { level: view.level }),
          levelAt(game, view.level)?.text ?? t('Get ready'),
        ];
      // The death is seen before the banner covers it.
      const isSeen = Math.min(...waits) < tuning.pauseTicks - tuning.unskippableTicks;
      return isSeen ? [t('READY'), isVersus ? '' : t('Fire to go on')] : null;
    }
  }
}

function noticesOf({ around: { keyLabel }, program: { game, isVersus }, view, world, seat }: Status): string[] {
  if (world.stalled > 0)
    return [t('Rule {rule} was stopped: the rules did too much in one frame.', { rule: world.stalled })];
  if (view.full) return [t('The limit of {most} objects is reached: no more are created.', { most: caps.objects })];
  if (view.cramped && view.clock < hintTicks) return [t('Some agents had no free spot, and were left out.')];
  if (view.phase !== 'playing') return [];
  if (view.players[seat ?? -1]?.lives === 0) {
    return [
      isVersus ? t('You are out of this round.') : t('Out of lives. You are back if the others finish the level.'),
    ];
  }
  if (seat === null || view.level > 1 || world.beat > hintTicks) return [];
  const keys = describeKeys(game).map(
    ({ actions, does }) => `${actions.map((action) => keyLabel(action)).join(' ')} ${does}`,
  );
  // What rules make the goal is best known to their author.
  const about = game.rules.length > 0 ? game.about?.split(/(?<=[.!?]) /)[0] : undefined;
  return [
    game.levels[0]?.text ?? about ?? describeGoal(game),
    ...(device.get() === 'keyboard' ? [keys.join('   ·   ')] : []),
  ];
}

/** What is written over the field. `saying` is what a rule has just said. Notices keep away from a player who `isHigh`. */
export function paintMessages(pen: Pen, screen: Size, status: Status, saying: string | null, isHigh: boolean): void {
  const middle = pen.width / 2;
  const banner = bannerOf(status);
  const maxWidth = pen.width - 8;
  if (banner) {
    const top = hudHeight + screen.height / 4 - 44;
    pen.rect(0, top, pen.width, 88, hud.veil);
    pen.text(banner[0], middle, top + 14, { size: 32, align: 'center', colour: hud.accent });
    pen.text(banner[1], middle, top + 56, {
      size: banner[1].length > 56 ? 15 : 22,
      face: 'readable',
      align: 'center',
      maxWidth,
    });
  }
  const notices = [...noticesOf(status), ...(saying === null ? [] : [saying])];
  for (const [line, notice] of notices.entries()) {
    const size = noticeSize[device.get()];
    const top = hudHeight + (isHigh ? screen.height - notices.length * (size + 8) : 0) + line * (size + 8);
    pen.rect(0, top, pen.width, size + 8, hud.veil);
    pen.text(notice, middle, top + 4, {
      size: Math.min(size, (2 * maxWidth) / notice.length),
      face: 'readable',
      align: 'center',
      maxWidth,
    });
  }
}
