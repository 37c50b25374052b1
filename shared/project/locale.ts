/** The locale of a manifest's language. English stands in for what is no language tag. */
export function localeOf(language = 'en'): Intl.Locale {
  try {
    return new Intl.Locale(language.replaceAll('_', '-'));
  } catch {
    return new Intl.Locale('en');
  }
}
