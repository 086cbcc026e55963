import { typeOf } from '@coinop/shared/games/maker/contacts';
import type { Arena } from '@coinop/shared/games/maker/rules';
import type { Maker, PublicView } from '@coinop/shared/games/maker/state';
import { caps, ticksPerSecond, tuning } from '@coinop/shared/games/maker/tuning';
import type { Scene } from '@coinop/shared/netcode/scene';
import type { Pen, Size, Surroundings } from '../../cabinet/painter';
import { device } from '../../input/device';
import { hud } from '../../theme/maker/palette';
import { describeGoal, describeKeys } from './legend';
import type { Looks } from './looks';

export const hudHeight = 32;
/** The status line needs this much, however narrow the field. */
export const leastWidth = 480;
/** The hints cover part of the field, so they go when the first immunity does. */
const hintTicks = tuning.immuneTicks;
/** A phone shows the picture at about half its size. */
const noticeSize = { touch: 22, keyboard: 16, gamepad: 16 };
const hurrySeconds = 10;
const large = { size: 16 };

/** Score, what is left of the goal, time, level and lives, in a line above the field. */
export function paintStatus(pen: Pen, arena: Arena, looks: Looks, { view, seat }: Scene<Maker>): void {
  pen.rect(0, 0, pen.width, hudHeight, hud.ground);
  pen.rect(0, hudHeight - 2, pen.width, 2, hud.line);
  const y = 7;
  pen.text(String(view.players.reduce((sum, { score }) => sum + score, 0)), 8, y, large);

  const goals = view.things.filter(({ kind, bullet }) => typeOf(arena, kind, bullet) & (arena.goalTypes ?? 0));
  const hasBoth = arena.goalTypes !== null && view.ticksLeft !== null;
  const middle = pen.width / 2 - 32;
  const goalSprite = looks.agents[goals[0]?.kind ?? -1];
  if (goalSprite) {
    const x = hasBoth ? middle - 48 : middle;
    pen.sprite(goalSprite, x, y);
    pen.text(String(goals.length), x + 22, y, { ...large, colour: hud.accent });
  }
  if (view.ticksLeft !== null) {
    const seconds = Math.ceil(view.ticksLeft / ticksPerSecond);
    const colour = seconds <= hurrySeconds && !arena.timeoutWins ? hud.danger : hud.ink;
    pen.text(`${seconds}s`, hasBoth ? middle + 40 : middle, y, { ...large, colour });
  }

  const lives = view.players[seat ?? -1]?.lives ?? view.players.reduce((sum, player) => sum + player.lives, 0);
  const level = arena.lastLevel > 0 ? `L${view.level}/${arena.lastLevel}` : `L${view.level}`;
  pen.text(level, pen.width - 80, y, { ...large, colour: hud.dim, align: 'right' });
  pen.sprite(looks.player, pen.width - 62, y);
  pen.text(String(lives), pen.width - 40, y, large);
}

function bannerOf(arena: Arena, view: PublicView): [title: string, detail: string] | null {
  switch (view.phase) {
    case 'won':
      return ['YOU WIN', `All ${view.level} cleared`];
    case 'lost':
      return ['GAME OVER', `On level ${view.level}`];
    case 'cleared':
      return ['CLEARED', `Bonus ${arena.bonus}`];
    case 'playing': {
      const waits = view.players.filter(({ lives }) => lives > 0).map(({ waitTicks }) => waitTicks);
      if (waits.includes(0)) return null;
      if (view.clock === 0) return [`LEVEL ${view.level}`, 'Get ready'];
      // The death is seen before the banner covers it.
      return Math.min(...waits) < tuning.pauseTicks - tuning.unskippableTicks ? ['READY', 'Fire to go on'] : null;
    }
  }
}

function noticesOf({ setup, keyLabel }: Surroundings<Maker>, { view, seat }: Scene<Maker>): string[] {
  if (view.full) return [`The limit of ${caps.objects} objects is reached: no more are created.`];
  if (view.cramped && view.clock < hintTicks) return ['Some agents had no free spot, and were left out.'];
  if (view.phase !== 'playing') return [];
  if (view.players[seat ?? -1]?.lives === 0) return ['Out of lives. You are back if the others finish the level.'];
  if (seat === null || view.level > 1 || view.clock > hintTicks) return [];
  const keys = describeKeys(setup.content).map(({ actions, does }) => `${actions.map(keyLabel).join(' ')} ${does}`);
  return [describeGoal(setup.content), ...(device.get() === 'keyboard' ? [keys.join('   ·   ')] : [])];
}

/** What is written over the field. */
export function paintMessages(
  pen: Pen,
  field: Size,
  arena: Arena,
  around: Surroundings<Maker>,
  scene: Scene<Maker>,
): void {
  const middle = pen.width / 2;
  const banner = bannerOf(arena, scene.view);
  if (banner) {
    const top = hudHeight + field.height / 4 - 44;
    pen.rect(0, top, pen.width, 88, hud.veil);
    pen.text(banner[0], middle, top + 14, { size: 32, align: 'center', colour: hud.accent });
    pen.text(banner[1], middle, top + 58, { ...large, align: 'center' });
  }
  const size = noticeSize[device.get()];
  const noticeHeight = size + 8;
  for (const [line, notice] of noticesOf(around, scene).entries()) {
    const top = hudHeight + line * noticeHeight;
    pen.rect(0, top, pen.width, noticeHeight, hud.veil);
    pen.text(notice, middle, top + 4, { size, face: 'readable', align: 'center', maxWidth: pen.width - 8 });
  }
}
