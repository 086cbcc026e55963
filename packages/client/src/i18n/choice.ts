export interface Chosen {
  /** The name of a catalogue, or `en`. */
  language: string;
  /** For numbers and dates: the browser's own region, where it is one of that language. */
  tag: string;
}

const baseOf = (tag: string): string => tag.toLowerCase().replace(/-.*/, '');

/**
 * The player's setting comes first, then their browser's first language, the operator's default, and the browser's other
 * languages. Nearly every browser lists English somewhere, which would otherwise leave the operator no say.
 */
export async function chooseLanguage(
  offered: readonly string[],
  setting: string | null,
  browsers: readonly string[],
  operatorsDefault: () => Promise<string | null> | null,
): Promise<Chosen> {
  const all = ['en', ...offered];
  const find = (tag: string | null | undefined): string | undefined =>
    tag ? (all.find((each) => each === tag) ?? all.find((each) => baseOf(each) === baseOf(tag))) : undefined;
  const language =
    find(setting) ?? find(browsers[0]) ?? find(await operatorsDefault()) ?? browsers.map(find).find(Boolean) ?? 'en';
  const own = browsers.find((tag) => baseOf(tag) === baseOf(language));
  return { language, tag: own ?? language };
}
