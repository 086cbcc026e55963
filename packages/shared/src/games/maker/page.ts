import type { MadeGame } from './file';

// An exported page: one HTML file that holds a game and the program that plays it.

const opening = '<script type="application/json" id="coinop-game">';
/** The built page has this where its game goes. */
export const gameSlot = `${opening}</script>`;

const wordsOpening = '<script type="application/json" id="coinop-words">';

/**
 * `words` are a language and its messages, for the page's own menu. With every `<` escaped, no text of the author's can
 * end the script or start a tag.
 */
export function pageWith(template: string, game: MadeGame, words?: object): string {
  const script = (start: string, value: object): string =>
    `${start}${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
  return template.replace(gameSlot, () => script(opening, game) + (words ? script(wordsOpening, words) : ''));
}

/** The game's JSON, if the text is such a page. */
export function gameInPage(text: string): string | undefined {
  const start = text.trimStart().startsWith('<') ? text.indexOf(opening) : -1;
  return start < 0 ? undefined : text.slice(start + opening.length).split('</script>', 1)[0];
}
