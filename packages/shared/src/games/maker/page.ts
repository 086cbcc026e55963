import type { MadeGame } from './file';

// An exported page: one HTML file that holds a game and the program that plays it.

const opening = '<script type="application/json" id="coinop-game">';
/** The built page has this where its game goes. */
export const gameSlot = `${opening}</script>`;

/** With every `<` escaped, no text of the author's can end the script or start a tag. */
export function pageWith(template: string, game: MadeGame): string {
  return template.replace(gameSlot, () => `${opening}${JSON.stringify(game).replaceAll('<', '\\u003c')}</script>`);
}

/** The game's JSON, if the text is such a page. */
export function gameInPage(text: string): string | undefined {
  const start = text.trimStart().startsWith('<') ? text.indexOf(opening) : -1;
  return start < 0 ? undefined : text.slice(start + opening.length).split('</script>', 1)[0];
}
