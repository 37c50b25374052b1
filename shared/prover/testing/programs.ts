import { loadParser } from '../../../electron/language/load-parser.ts';
import { compileScene } from '../../story/compiler/compile-scene.ts';
import { compileHeader } from '../../story/compiler/compile-story.ts';
import { Story } from '../../story/story.ts';
import type { Program } from '../route.ts';

// One story is written over and over, which frees each syntax tree in turn.
const scratch = new Story(await loadParser());

/** A script that begins at `start`, compiled. Undefined if `check` finds an error in it. */
export function checkedProgram(lines: string[]): Program | undefined {
  scratch.update({ start: 'start', chapters: [{ file: 'chapters/1.story', text: `${lines.join('\n')}\n` }] });
  return scratch.diagnostics().some(({ severity }) => severity === 'error') ? undefined : programOf(scratch);
}

export function programOf(story: Story): Program {
  return {
    header: compileHeader(story),
    scenes: new Map(story.scenes().map((scene) => [scene.name, compileScene(scene)])),
  };
}
