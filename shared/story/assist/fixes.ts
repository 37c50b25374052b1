import { readLine, shownLine, writeLine } from '../../project/stored-line.ts';
import type { TextEdit } from '../../project/text-edit.ts';
import type { Diagnostic, Location } from '../answers.ts';
import { addingCharacter, addingVariable, type Addition } from '../declarations.ts';
import { randomId } from '../ids.ts';
import { indentOf } from '../lines.ts';
import { nearest } from '../near-name.ts';
import type { Expression, Value } from '../nodes.ts';
import { isFile } from '../references.ts';
import type { Placed } from '../section.ts';
import { assetName, toName, UNPICKED } from '../spelling.ts';
import type { Story } from '../story.ts';
import { typeOf } from '../types.ts';
import type { Fix, NameAt } from './answers.ts';
import { nameAt, namesLike, statementAt } from './names.ts';
import { extentOf } from './symbols.ts';

const MAX_PROBLEMS = 20;
const FIRST_VALUES = { number: 0, boolean: false, string: '' };

type Remedy = Pick<Fix, 'title'> & Partial<Fix>;

/** For the problems on some lines of a chapter, the likeliest fix of each first. */
export function fixesFor(story: Story, file: string, line: number, lastLine = line): Fix[] {
  return story
    .diagnostics(file)
    .filter((diagnostic) => line <= diagnostic.line && diagnostic.line <= lastLine)
    .slice(0, MAX_PROBLEMS)
    .flatMap((diagnostic) =>
      remediesFor(story, diagnostic).map((remedy) => ({ diagnostic, replacements: [], patches: [], ...remedy })),
    );
}

function remediesFor(story: Story, diagnostic: Diagnostic): Remedy[] {
  const { code, file, line, from, to } = diagnostic;
  const placed = statementAt(story, diagnostic);
  if (!placed) return [];
  if (code === 'dead-end') return [ending(story, placed)];
  if (code === 'duplicate-id') return [newId(story, diagnostic)];
  if (!code.startsWith('unknown-') && code !== 'missing-asset') return [];
  // Of `scene.label`, the first part that stands for nothing.
  const name = [from, to]
    .map((column) => nameAt(story, { file, line, column }))
    .find((each) => each && !namesLike(story, each.target).includes(each.target.name));
  if (!name || name.target.name === UNPICKED) return [];
  return [...nearName(story, name, placed), ...creation(story, name, placed)];
}

function nearName(story: Story, { target, file, line, from, to }: NameAt, { section }: Placed): Remedy[] {
  const { labels, parameters = [] } = section.scene ?? {};
  const names = [...namesLike(story, target), ...(target.kind === 'variable' ? parameters : [])];
  const near = target.kind === 'scene' && labels?.has(target.name) ? `.${target.name}` : nearest(target.name, names);
  if (near === undefined) return [];
  const insert = isFile(target) ? assetName(near) : near;
  return [{ title: `Change to "${near}"`, replacements: [{ file, line, from, to, insert }] }];
}

function creation(story: Story, { target: { kind, name } }: NameAt, placed: Placed): Remedy[] {
  const title = `Create the ${kind} "${name}"`;
  // The line has spelt the name already, capitals and all.
  const asSpelt = (added: Addition): Remedy[] => {
    const respelt = (edit: TextEdit): TextEdit => ({
      ...edit,
      insert: edit.insert.replace(` ${added.name} `, ` ${name} `),
    });
    return [{ title, replacements: added.replacements.map(respelt) }];
  };
  if (kind === 'character') return story.character(toName(name)) ? [] : asSpelt(addingCharacter(story, name));
  if (kind === 'variable')
    return story.variable(toName(name)) ? [] : asSpelt(addingVariable(story, name, firstValue(name, placed)));
  if (kind !== 'scene') return [];

  const { section, statement } = placed;
  const given = 'place' in statement && statement.place.scene === name ? statement.arguments : [];
  const parameters = given.length > 0 ? `(${given.map((_, at) => `value_${at + 1}`).join(', ')})` : '';
  const text = `\nscene ${name}${parameters}\n  ${statement.kind === 'call' ? 'return' : 'end'}`;
  const lastLine = Math.max(...section.statements.map((each) => extentOf(section, each).lastLine));
  return [{ title, replacements: [below(story, { file: section.file, line: lastLine }, text)] }];
}

/** Of the type that the line's use of the variable implies. */
function firstValue(name: string, { section, statement }: Placed): Value {
  if (statement.kind === 'ask') return '';
  if (statement.kind === 'set' && statement.variable.text === name)
    return FIRST_VALUES[typeOf(statement.value) ?? 'number'];
  const isIt = (expression?: Expression): boolean => expression?.kind === 'variable' && expression.name === name;
  if ('condition' in statement && isIt(statement.condition)) return false;
  for (const { expression: outer } of section.expressions.filter((each) => each.statement === statement)) {
    if (outer.kind === 'unary' && outer.operator === 'not' && isIt(outer.operand)) return false;
    if (outer.kind !== 'binary' || !(isIt(outer.left) || isIt(outer.right))) continue;
    if (outer.operator === 'and' || outer.operator === 'or') return false;
    return FIRST_VALUES[typeOf(isIt(outer.left) ? outer.right : outer.left) ?? 'number'];
  }
  return 0;
}

function ending(story: Story, { section, statement }: Placed): Remedy {
  const [first] = statement.body;
  const indent = first ? indentOf(section.lines[first.line]!) : '  ';
  const bottom = { file: section.file, line: extentOf(section, statement).lastLine };
  return { title: 'End the story at the bottom of this scene', replacements: [below(story, bottom, `${indent}end`)] };
}

function newId(story: Story, { file, line }: Location): Remedy {
  const stored = story.lines(file)![line - 1]!;
  const hunk = { line: line - 1, removed: [stored], added: [writeLine({ ...readLine(stored), id: randomId() })] };
  return { title: 'Give this line a new id', patches: [{ kind: 'patch', file, hunks: [hunk] }] };
}

function below(story: Story, { file, line }: Location, text: string): TextEdit {
  const end = shownLine(story.lines(file)![line - 1]!).length;
  return { file, line, from: end, to: end, insert: `\n${text}` };
}
