import { distance } from 'fastest-levenshtein';
import type { Option } from '../../runtime/program.ts';
import { wording } from '../wording.ts';
import type { Pick } from './test-file.ts';

/** How many letters may differ in what still counts as a typo. */
function slack(text: string): number {
  return Math.min(text.length - 1, Math.max(2, Math.floor(text.length / 5)));
}

export function pickOf(id: string, options: Option[]): Pick {
  const text = wording(options.find((option) => option.id === id)!.prose);
  const others = new Set(options.map(({ prose }) => wording(prose)));
  const unlike = [...others].filter((other) => other !== text && distance(other, text) <= 2 * slack(text));
  return { kind: 'pick', id, text, unlike };
}

/**
 * The options of a choice that a saved pick may mean, the likeliest first. An id that is only derived changes with the
 * option's words, its scene and its rank among options of the same words, so the words stand in for it.
 */
export function recognise({ id, text, unlike }: Pick, options: Option[], isInStory: (id: string) => boolean): Option[] {
  const same = [
    ...options.filter((option) => option.id === id),
    ...options.filter(({ prose }) => wording(prose) === text),
  ];
  if (same.length > 0 || isInStory(id)) return same;
  const near = options.filter(({ prose }) => {
    const words = wording(prose);
    const edits = distance(words, text);
    return edits <= slack(text) && unlike.every((other) => distance(words, other) > edits);
  });
  return new Set(near.map(({ prose }) => wording(prose))).size === 1 ? near : [];
}
