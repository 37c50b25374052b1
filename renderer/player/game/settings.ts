import type { Game } from '../../../shared/runtime/game.ts';
import { element } from '../element.ts';
import { type Preferences, USUAL_PREFERENCES } from '../preferences.ts';
import { likeliest, nameOf, say } from './language.ts';
import { button } from './widgets.ts';

const SLIDERS = {
  size: { label: 'Text size', min: 0.8, max: 1.6, step: 0.1 },
  speed: { label: 'Text speed', min: 10, max: 150, step: 10 },
  music: { label: 'Music', min: 0, max: 1, step: 0.05 },
  sound: { label: 'Sounds', min: 0, max: 1, step: 0.05 },
  voice: { label: 'Voice', min: 0, max: 1, step: 0.05 },
} as const;

export type Settings = Preferences & { language: string };

const SLIDER_NAMES = Object.keys(SLIDERS) as (keyof Preferences)[];

/** At the top of its slider, text appears all at once. */
export function forPlayer({ speed, size, music, sound, voice }: Settings): Preferences {
  return { speed: speed < SLIDERS.speed.max ? speed : 0, size, music, sound, voice };
}

/** What was stored, as far as it still makes sense. */
export function settingsFrom(stored: unknown, { languages }: Game): Settings {
  const old: Partial<Settings> = Object(stored);
  const levels = SLIDER_NAMES.map((name) => {
    const { min, max } = SLIDERS[name];
    const level = old[name];
    return [name, typeof level === 'number' && level >= min && level <= max ? level : USUAL_PREFERENCES[name]];
  });
  const language = languages.find((code) => code === old.language) ?? likeliest(languages, navigator.languages);
  return { ...Object.fromEntries(levels), language };
}

export function settingsPage(
  { languages }: Game,
  settings: Settings,
  prefer: (change: Partial<Settings>) => unknown,
  actions: Node[],
): HTMLElement {
  const page = element('div', 'settings');
  if (languages.length > 1) {
    const options = languages.map((code) =>
      Object.assign(new Option(nameOf(code), code, false, code === settings.language), { lang: code }),
    );
    const select = Object.assign(element('select', '', ...options), { ariaLabel: say('Language') });
    select.onchange = () => prefer({ language: select.value });
    page.append(element('label', '', say('Language'), select));
  }
  for (const name of SLIDER_NAMES) {
    const { label, min, max, step } = SLIDERS[name];
    const input = element('input');
    Object.assign(input, { type: 'range', min, max, step, value: settings[name] });
    input.oninput = () => prefer({ [name]: input.valueAsNumber });
    page.append(element('label', '', say(label), input));
  }
  const fullScreen = document.fullscreenEnabled ? [button('Full screen', toggleFullScreen, 'plain')] : [];
  page.append(element('footer', '', ...fullScreen, ...actions));
  return page;
}

/** The page goes above any open dialog when it fills the screen, so the dialog closes first. */
export async function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  if (!document.fullscreenEnabled) return;
  document.querySelector('dialog')?.close();
  await document.documentElement.requestFullscreen();
}
