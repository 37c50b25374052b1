import type { Wording } from './game.ts';
import type { CompiledScene, Header, Instruction } from './program.ts';

type Texts = Pick<Wording, 'lines' | 'words'>;

/** A word of the player's, or a title, in the wording's language. */
export function worded(text: string, { words }: Pick<Wording, 'words'>): string {
  return Object.hasOwn(words, text) ? words[text]! : text;
}

/** A copy in another language. Every instruction keeps its place, so a playthrough can go on in either. */
export function translated(scene: CompiledScene, wording: Texts): CompiledScene;
export function translated(header: Header, wording: Texts): Header;
export function translated(original: CompiledScene | Header, wording: Texts): CompiledScene | Header {
  const { lines } = wording;
  if ('characters' in original) {
    const characters = original.characters.map((each) => ({ ...each, shown: lines[each.id] ?? each.shown }));
    return { ...original, characters };
  }
  const code = original.code.map((step): Instruction => {
    if (step.op === 'say' || step.op === 'ask') return { ...step, prose: lines[step.id] ?? step.prose };
    if (step.op === 'end' && step.title) return { ...step, title: worded(step.title, wording) };
    if (step.op !== 'choice') return step;
    return { ...step, options: step.options.map((each) => ({ ...each, prose: lines[each.id] ?? each.prose })) };
  });
  return { ...original, code };
}
