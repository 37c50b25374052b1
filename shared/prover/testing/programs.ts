import { loadParser } from '../../../electron/language/load-parser.ts';
import { programOf } from '../../story/compiler/compile-story.ts';
import { Story } from '../../story/story.ts';
import type { Program } from '../route.ts';

// One story is written over and over, which frees each syntax tree in turn.
const story = new Story(await loadParser());

/** A script that begins at `start`, compiled. Undefined if `check` finds an error in it. */
export function checkedProgram(lines: string[]): Program | undefined {
  story.update({ start: 'start', chapters: [{ file: 'chapters/1.story', text: `${lines.join('\n')}\n` }] });
  return story.diagnostics().some(({ severity }) => severity === 'error') ? undefined : programOf(story);
}
