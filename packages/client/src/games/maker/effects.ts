import { tilePixels } from '@coinop/shared/games/maker/tuning';
import type { Pen } from '../../cabinet/painter';
import { hud } from '../../theme/maker/palette';

interface Burst {
  x: number;
  y: number;
  colour: string;
  radius: number;
  text: string;
  startMs: number;
}

const burstMs = 650;
const maxBursts = 48;
const sparks = 10;

/** Sparks and points where something was collected, destroyed or killed. */
export class Effects {
  private bursts: Burst[] = [];

  add(burst: Burst): void {
    this.bursts = [...this.bursts.slice(1 - maxBursts), burst];
  }

  paint(pen: Pen, nowMs: number): void {
    this.bursts = this.bursts.filter(({ startMs }) => nowMs - startMs < burstMs);
    for (const { x, y, colour, radius, text, startMs } of this.bursts) {
      const age = (nowMs - startMs) / burstMs;
      const [middleX, middleY] = [x + tilePixels / 2, y + tilePixels / 2];
      const size = Math.round(4 * (1 - age));
      for (let spark = 0; spark < sparks && radius > 0; spark++) {
        const angle = (2 * Math.PI * spark) / sparks + x;
        const reach = radius * (spark % 2 ? 1 : 0.6) * (1 - (1 - age) ** 3);
        pen.rect(middleX + Math.cos(angle) * reach - 2, middleY + Math.sin(angle) * reach - 2, size, size, colour);
      }
      pen.text(text, middleX + 1, y - 14 * age + 1, { align: 'center', colour: hud.shadow });
      pen.text(text, middleX, y - 14 * age, { align: 'center' });
    }
  }
}
