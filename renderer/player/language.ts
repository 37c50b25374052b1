const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** Gives the page a language's fonts and direction. `tag` is a valid one, such as "pt-BR". */
export function setPageLanguage(tag: string): void {
  const { language, script = '' } = new Intl.Locale(tag).maximize();
  const page = document.documentElement;
  page.lang = tag;
  page.dir = RIGHT_TO_LEFT_SCRIPTS.includes(script) ? 'rtl' : 'ltr';
  page.dataset.language = language;
}
