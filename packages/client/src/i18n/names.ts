/** A language's own name for itself, which its readers can find whatever the page is in. */
function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames([language], { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** Without the pseudo-locale, which is for tests. */
export function languageOptions(): { value: string; label: string }[] {
  const languages = ['en', ...COINOP_LANGUAGES.filter((language) => !language.startsWith('en-'))];
  return languages.map((value) => ({ value, label: nameOfLanguage(value) }));
}
