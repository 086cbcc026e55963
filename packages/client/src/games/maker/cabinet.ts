import { designOf } from '@coinop/shared/games/maker/file';
import { maker } from '@coinop/shared/games/maker/game';
import { featured } from '@coinop/shared/games/maker/stock/stock';
import type { Maker } from '@coinop/shared/games/maker/types';
import type { Cabinet } from '../../cabinet/cabinet';
import { formatNumber } from '../../ui/wording';
import { ContentPicker } from './content-picker';
import { actions, touchFor } from './controls';
import { describeGoal, describeKeys } from './legend';
import { seatColour } from './looks';
import { createPainter } from './painter';
import { shownDesign } from './stock-words';
import { Title } from './title';

const cabinet: Cabinet<Maker> = {
  game: maker,
  actions,
  createPainter,
  preview: { content: featured.leap, bots: ['normal'] },
  solo: { content: 'leap', startsAtOnce: true },
  loadMusic: () => import('./music-cue'),
  Title,
  ContentPicker,
  briefing({ content }) {
    const game = shownDesign(content);
    return { goal: game.about ?? describeGoal(game), keys: describeKeys(game) };
  },
  controller: {
    score: ({ players }, seat) => formatNumber(players[seat]?.score ?? 0),
    hurts: (event, seat) => event.type === 'die' && event.seat === seat,
    colour: ({ content }, seat) => seatColour(designOf(content), seat),
  },
  touch: ({ content }) => touchFor(designOf(content)),
};

export default cabinet;
