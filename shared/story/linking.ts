import { shownLine } from '../project/stored-line.ts';
import type { TextEdit } from '../project/text-edit.ts';
import { Refusal } from '../refusal.ts';
import { indentOf } from './lines.ts';
import type { Statement } from './nodes.ts';
import type { Section } from './section.ts';
import { escapeProse } from './spelling.ts';
import type { Story } from './story.ts';
import { flatten } from './walk.ts';

export interface Linking {
  replacements: TextEdit[];
  /** What it does, for the writer. */
  outcome: string;
}

/** Makes one scene lead to another, in a place that readers reach, and keeps every way on that the scene had. */
export function linking(story: Story, from: string, to: string): Linking {
  const [source, target] = [sectionOf(story, from), sectionOf(story, to)];
  refuseUnlinkable(source, target);
  const { file, lines, scene } = source;
  const { body } = scene!;
  const step = body[0] ? indentOf(lines[body[0].line]!) : '  ';
  const indented = (added: string[]): string[] => added.map((line) => step + line);
  const option = (text: string, ...inside: string[]): string[] => indented([`* ${text}`, ...indented(inside)]);
  const at = ({ line }: Statement, from: number, to: number, insert: string): TextEdit[] => [
    { file, line: source.line + line + 1, from, to, insert },
  ];
  const above = (statement: Statement, added: string[], deeper = ''): TextEdit[] =>
    at(statement, 0, 0, `${indented(added).join('\n')}\n${deeper}`);
  const below = (statement: Statement, added: string[]): TextEdit[] => {
    const last = flatten([statement]).at(-1)!;
    const { length } = shownLine(lines[last.line]!);
    return at(last, length, length, ['', ...added].join('\n'));
  };

  const jump = `jump ${to}`;
  const exit = exitOf(body);
  if (!exit) {
    const replacements = below(source.statements[0]!, indented([jump]));
    return { replacements, outcome: `“${from}” now goes on to “${to}”.` };
  }
  if (target.all.some(({ kind }) => kind === 'return')) {
    return { replacements: above(exit, [`call ${to}`]), outcome: `“${from}” now visits “${to}” and comes back.` };
  }
  if (exit.kind === 'end' && !exit.name && !exit.title) {
    const outcome = `“${from}” now goes on to “${to}” instead of ending the story.`;
    return { replacements: at(exit, exit.from, exit.to, jump), outcome };
  }
  const offered = option(goTo(to), jump);
  const outcome = `“${from}” now offers a choice that leads to “${to}”. Open the scene to word it.`;
  if (exit.kind === 'choice') {
    const margin = indentOf(lines[exit.body[0]!.line]!);
    const last = exit.body.findLast((each) => each.kind !== 'option' || !each.fallback) ?? { ...exit, body: [] };
    return { replacements: below(last, [`${margin}* ${goTo(to)}`, margin + step + jump]), outcome };
  }
  const kept = option(exit.kind === 'jump' && exit.place.scene ? goTo(exit.place.scene) : 'Carry on');
  // A single line moves under its option. Branches stay below the choice, where an empty option leads.
  const deeper = exit.body.length === 0 ? step + step : '';
  return { replacements: above(exit, ['choice', ...offered, ...kept], deeper), outcome };
}

function goTo(scene: string): string {
  return escapeProse(`Go to ${scene.replaceAll('_', ' ').trim()}`);
}

function sectionOf(story: Story, name: string): Section {
  const scene = story.scene(name);
  if (!scene) throw new Refusal(`There is no scene “${name}” any more.`);
  return story.sections(scene.file).find((section) => section.scene === scene)!;
}

function refuseUnlinkable(source: Section, target: Section): void {
  const [from, to] = [source.scene!.name, target.scene!.name];
  if (source === target) throw new Refusal(`Choose another scene for “${from}” to lead to.`);
  if (source.all.some(({ kind }) => kind === 'broken'))
    throw new Refusal(`“${from}” has a line that cannot be read. Open the scene and mend it first.`);
  if (source.all.some((each) => 'place' in each && each.place.scene === to && !each.place.label))
    throw new Refusal(`“${from}” already leads to “${to}”.`);
  if (target.scene!.parameters.length > 0)
    throw new Refusal(`“${to}” needs values (${target.scene!.parameters.join(', ')}). Add the link inside “${from}”.`);
}

/** The statement past which play never goes. A label may be jumped to, so the search begins at the last one. */
function exitOf(block: readonly Statement[]): Statement | undefined {
  const lastLabel = block.findLastIndex(({ kind }) => kind === 'label');
  return block.find((statement, at) => {
    if (at < lastLabel) return false;
    if (statement.kind === 'choice') {
      const options = statement.body.filter(({ kind }) => kind === 'option');
      return options.length > 0 && options.every(({ body }) => exitOf(body));
    }
    if (statement.kind !== 'if') return ['jump', 'end', 'return'].includes(statement.kind);
    let last = at + 1;
    while (block[last]?.kind === 'elif') last++;
    return block[last]?.kind === 'else' && block.slice(at, last + 1).every(({ body }) => exitOf(body));
  });
}
