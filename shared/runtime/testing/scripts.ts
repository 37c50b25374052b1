import { loadParser } from '../../../electron/language/load-parser.ts';
import { compileHeader, scenesOf } from '../../story/compiler/compile-story.ts';
import { Story } from '../../story/story.ts';
import { transcribe, type Step } from '../transcript.ts';

const parser = await loadParser();

export const FILE = 'chapters/1.story';

/** A story that starts with these lines, in a scene called `start`. `rest` follows in column 0. */
export function storyOf(lines: string[], ...rest: string[]) {
  const story = new Story(parser);
  const text = ['scene start', ...lines.map((line) => `  ${line}`), ...rest, ''].join('\n');
  story.update({ start: 'start', chapters: [{ file: FILE, text }] });
  return story;
}

/** What a reader gets, one string a step. A fault ends the list as `!code@line`. */
export async function read(story: Story, picks: number[] = [], { seed = 0, reply = '' } = {}) {
  const steps: Step[] = [];
  const left = [...picks];
  const answers = { pick: () => left.shift(), reply: () => reply };
  const fault = await transcribe(compileHeader(story), scenesOf(story), seed, answers, steps);
  const told = steps.map((step) => {
    if (step.type === 'choice') return `? ${step.options.join(' / ')}`;
    if (step.type === 'end') return `END ${step.name ?? ''}`.trim();
    return step.speaker ? `${step.speaker}: ${step.text}` : step.text;
  });
  return fault ? [...told, `!${fault.code}@${story.scene(fault.scene)!.line + fault.line + 1}`] : told;
}
