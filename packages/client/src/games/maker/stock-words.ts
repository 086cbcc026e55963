import { hashOf } from '@coinop/shared/engine/hash';
import { type Design, designOf, type MadeGame } from '@coinop/shared/games/maker/file';
import { stock } from '@coinop/shared/games/maker/stock/stock';
import { reworded } from '@coinop/shared/games/maker/words';
import { inContext } from '@coinop/shared/i18n/translate';

const shown = new WeakMap<MadeGame, Design>();

/** For a game whose words are all Coinop's own. */
export function inReadersWords(game: Design): Design {
  return reworded(game, (words) => inContext('thing', words));
}

/** A stock game is shown in the reader's language, and any other as its maker wrote it. */
export function shownDesign(game: MadeGame): Design {
  const isStock = (): boolean =>
    Object.values(stock).some((each) => each.name === game.name && hashOf(each) === hashOf(game));
  const design = shown.get(game) ?? (isStock() ? inReadersWords(designOf(game)) : designOf(game));
  shown.set(game, design);
  return design;
}
