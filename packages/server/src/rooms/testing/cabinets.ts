import { pick } from '@coinop/shared/engine/rng';
import { knight } from '@coinop/shared/games/knight/game';
import { gameFrom } from '@coinop/shared/games/maker/file';
import { contentOf } from '../../store/contents';

/** A made game that is over in a few seconds. */
export const briefGame = contentOf(
  'maker',
  'Brief',
  gameFrom({ level: { removed: { enabled: false }, timeout: { enabled: true, seconds: 8 }, last: 1 } }),
);

/**
 * What the model knows of each game: how to choose it, what a cup draws, how to play it so badly that it soon ends, and how to tell from
 * its public view that a seat's result is decided.
 */
export const cabinets = {
  invaders: {
    choices: [{ options: { level: 3 } }, { options: { level: 1 } }],
    pool: [{ mode: 'campaign' }, { mode: 'endless' }],
    intents: (_snapshot, rng) => [{ move: pick(rng, [-1, 0, 1]), fire: true }],
    isDecided: ({ status }) => status.ending !== null,
  },
  blocks: {
    choices: [{ mode: 'versus' }, { mode: 'versus' }, { mode: 'sprint' }],
    pool: [{ mode: 'versus' }, { mode: 'sprint' }],
    intents({ view: { own }, tick }, rng) {
      const frames = Array.from({ length: Math.min(30, tick - own.board.frame) }, (_, index) =>
        index % 10 === 0 ? [pick(rng, ['drop', 'drop', 'cw'])] : [],
      );
      return frames.length > 0 ? [{ corrections: own.corrections, from: own.board.frame + 1, frames }] : [];
    },
    isDecided: ({ boards }, seat) => boards[seat].endFrame !== null,
  },
  knight: {
    choices: [{ options: { short: false } }],
    intents({ view, seat }, rng) {
      const { turn, stage, foes } = view.public;
      if (stage === 'fight' || (stage === 'road' && foes.length > 0))
        return [{ turn, action: stage === 'road' ? 'fight' : pick(rng, ['light', 'defend', 'light']) }];
      return knight.createBot('easy', rng, seat).think({ ...view, public: { ...view.public, secondsLeft: 0 } }, 0);
    },
    isDecided: ({ stage }) => stage === 'won' || stage === 'lost',
  },
  maker: {
    choices: [{ content: briefGame.hash }],
    pool: [{ content: briefGame.hash }, { content: briefGame.hash, mode: 'versus' }],
    intents: (_snapshot, rng) => [{ x: pick(rng, [-1, 0, 1]), y: pick(rng, [-1, 0, 1]), fire: true, aim: null }],
    isDecided: ({ phase }) => phase === 'won' || phase === 'lost',
  },
};
