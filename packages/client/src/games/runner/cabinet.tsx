import { type Runner, runner } from '@coinop/shared/games/runner/game';
import type { Cabinet } from '../../cabinet/cabinet';
import { colourOfSeat } from '../../theme/seats';

// The example of docs/adding-a-game.md.

const track = { width: 320, height: 180 };

const cabinet: Cabinet<Runner> = {
  game: runner,
  actions: {
    left: { label: 'Run left', keys: ['ArrowLeft'], pad: ['left'] },
    right: { label: 'Run right', keys: ['ArrowRight'], pad: ['right'] },
  },
  touch: () => ({
    left: { rows: [[{ action: 'left', face: '←' }]] },
    right: { rows: [[{ action: 'right', face: '→' }]] },
  }),
  createPainter: ({ seats }) => ({
    size: () => track,
    paint(pen, { view, seat, predicted }) {
      for (const [lane, place] of view.places.entries()) {
        const x = lane === seat && predicted ? predicted.x : place;
        pen.text(seats[lane]?.name ?? '', 4, 20 + 50 * lane, { face: 'readable', size: 12 });
        pen.rect(4 + x, 36 + 50 * lane, 12, 12, colourOfSeat(lane));
      }
    },
  }),
  Title: ({ keyLabel }) => <h2>{`Hold ${keyLabel('right')} to run.`}</h2>,
  preview: { bots: ['easy', 'easy', 'easy'] },
  solo: { startsAtOnce: true },
  controller: { score: ({ places }, seat) => String(places[seat]), hurts: () => false },
};

export default cabinet;
