import type { Invaders, ModeId } from '@coinop/shared/games/invaders/state';
import { board } from '@coinop/shared/games/invaders/tuning';
import type { Painter, Size, Surroundings } from '../../cabinet/painter';
import { boardBottom, drawProjectiles, drawShips, drawSky, drawTowers } from './board';
import { Effects } from './effects';
import { drawPack, drawRaiders } from './enemies';
import { frameOfScene } from './frame';
import { crewStripHeight, drawBanner, drawSides, drawStrips, sideWidth } from './hud';
import { Reactions } from './reactions';

const boardHeight = boardBottom - board.top;
const wide: Size = { width: board.width + 2 * sideWidth, height: boardHeight };
const tall: Size = { width: board.width, height: boardBottom + crewStripHeight };
/** The figures go beside the board only if that leaves it nearly as large. */
const leastWideShare = 0.9;

export function createPainter(surroundings: Surroundings<Invaders>): Painter<Invaders> {
  const mode = surroundings.setup.mode as ModeId;
  const effects = new Effects();
  const reactions = new Reactions(effects, (sound) => surroundings.play(sound));
  let wave: { number: number; sinceTick: number } | null = null;

  return {
    size(room) {
      const scaleOf = ({ width, height }: Size): number => Math.min(room.width / width, room.height / height);
      if (surroundings.use === 'preview') return { width: board.width, height: boardHeight };
      return scaleOf(wide) >= leastWideShare * scaleOf(tall) ? wide : tall;
    },

    paint(pen, scene, nowMs) {
      const { context } = pen;
      const { reducedMotion, seats, use } = surroundings;
      const frame = frameOfScene(mode, scene);
      effects.nowMs = nowMs;
      reactions.follow(frame, scene.events);
      if (wave?.number !== frame.status.wave) {
        // One who joins in the middle of a wave gets no banner for it.
        wave = { number: frame.status.wave, sinceTick: wave ? frame.tick : 0 };
      }

      const isWide = pen.width === wide.width;
      // The shop lies over the picture, and has figures of its own.
      const hasHud = use !== 'preview' && frame.status.stage !== 'shop';
      if (hasHud && isWide) drawSides(pen, frame, seats);
      else if (hasHud) drawStrips(pen, frame);

      context.save();
      context.translate(isWide ? sideWidth : 0, pen.height === boardHeight ? -board.top : 0);
      context.beginPath();
      context.rect(0, board.top, board.width, boardHeight);
      context.clip();
      const shake = effects.shakeOffset();
      if (!reducedMotion) context.translate(shake.x, shake.y);
      drawSky(pen, frame, reducedMotion);
      drawTowers(pen, frame);
      drawPack(pen, frame);
      drawRaiders(pen, frame, reducedMotion);
      effects.draw(pen);
      // The countdown has the middle of the board to itself.
      if (scene.phase !== 'countdown') drawBanner(pen, frame, frame.tick - wave.sinceTick);
      drawShips(pen, frame);
      drawProjectiles(pen, frame);
      context.restore();
    },
  };
}
