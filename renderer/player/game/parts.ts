import type { Game, GameParts, LoadPart, Wording } from '../../../shared/runtime/game.ts';
import { element } from '../element.ts';

type PartName = keyof GameParts;

const arrived = new Map<string, unknown>();
const underWay = new Map<string, Promise<void>>();

/** Called by each part's script. */
export function receivePart(name: string, value: unknown): void {
  arrived.set(name, value);
}

/** Never fails: it tries again each time that `trouble` resolves. */
export function partLoader(trouble: () => Promise<unknown>): LoadPart {
  let asking: Promise<unknown> | undefined;
  return async (name) => {
    const waiting = document.body.appendChild(element('div', 'waiting'));
    while (!(await fetchPart(name))) await (asking ??= trouble().finally(() => (asking = undefined)));
    waiting.remove();
    return arrived.get(name) as GameParts[typeof name];
  };
}

/** Fetches every part, one at a time. Resolves with the addresses of the recordings in `language`. */
export async function fetchParts({ chapters, languages }: Game, language: string): Promise<string[]> {
  const wordings = (code: string) => ['common', ...chapters.keys()].map((part) => `wording-${code}-${part}` as const);
  const story = chapters.flatMap((_, index): PartName[] => [`chapter-${index}`, `wording-${language}-${index}`]);
  for (const name of ['places' as const, ...story, ...languages.flatMap(wordings)]) await fetchPart(name);
  return wordings(language).flatMap((name) => Object.values((arrived.get(name) as Wording | undefined)?.voices ?? {}));
}

/** By a classic script, since a page opened from disk cannot fetch. */
async function fetchPart(name: PartName): Promise<boolean> {
  if (!arrived.has(name) && !underWay.has(name)) {
    const index = document.querySelector<HTMLScriptElement>('script[src$="/index.js"]');
    const script = Object.assign(element('script'), {
      src: new URL(`${name}.js`, index?.src ?? document.baseURI).href,
    });
    const settled = new Promise((resolve) => (script.onload = script.onerror = resolve));
    underWay.set(
      name,
      settled.then(() => {
        script.remove();
        underWay.delete(name);
      }),
    );
    document.head.append(script);
  }
  await underWay.get(name);
  return arrived.has(name);
}
