import { localeOf } from '../shared/project/locale.ts';
import { useWorkspace } from './store.ts';

/** The language of the open story. */
export function storyLocale(): Intl.Locale {
  return localeOf(useWorkspace.getState().project?.manifest.language);
}

export function storyDirection(): 'ltr' | 'rtl' {
  return directionOf(storyLocale());
}

export function directionOf(locale: Intl.Locale): 'ltr' | 'rtl' {
  // Chromium has this method, which TypeScript's library lacks.
  return (locale as Intl.Locale & { getTextInfo(): { direction: 'ltr' | 'rtl' } }).getTextInfo().direction;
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
