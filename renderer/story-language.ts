import { useWorkspace } from './store.ts';

const FALLBACK = new Intl.Locale('en');

/** The language of the open story. */
export function storyLocale(): Intl.Locale {
  try {
    return new Intl.Locale(useWorkspace.getState().project!.manifest.language.replaceAll('_', '-'));
  } catch {
    // No story is open, or its language is no language tag.
    return FALLBACK;
  }
}

export function storyDirection(): 'ltr' | 'rtl' {
  // Chromium has this method, which TypeScript's library lacks.
  return (storyLocale() as Intl.Locale & { getTextInfo(): { direction: 'ltr' | 'rtl' } }).getTextInfo().direction;
}

/** Calls `listener` when the story's language changes. Returns the way to stop. */
export function onLanguage(listener: () => void): () => void {
  return useWorkspace.subscribe(({ project }, before) => {
    if (project?.manifest.language !== before.project?.manifest.language) listener();
  });
}

/** Lets the styles choose fonts for the story. It is not `lang`, since the window's own words stay English. */
export function followLanguage(): void {
  onLanguage(() => (document.documentElement.dataset.language = storyLocale().language));
}
