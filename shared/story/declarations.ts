import { shownLine } from '../project/stored-line.ts';
import type { TextEdit } from '../project/text-edit.ts';
import { Refusal } from '../refusal.ts';
import type { Location } from './answers.ts';
import type { Span, StatementOf, Value } from './nodes.ts';
import { assetName, quoted, quotedProse, toName } from './spelling.ts';
import type { Story } from './story.ts';
import { textOf } from './syntax/read-token.ts';

type Kind = 'character' | 'var';
export type CharacterPart = 'shownName' | 'color' | 'sprites';

const NOUNS = { character: 'character', var: 'variable' };
const COLORS = ['#c94f7c', '#3f8fc4', '#c98a2b', '#4a9d6f', '#9169c9', '#d1643f', '#2f9fa3', '#8a8f3a'];

export interface Addition {
  name: string;
  replacements: TextEdit[];
}

export function addingCharacter(story: Story, typed: string): Addition {
  const name = freeName(story, 'character', typed);
  const color = COLORS[story.characters().length % COLORS.length]!;
  const line = `character ${name} ${template(story, typed.trim())} color ${quoted(color)}`;
  return { name, replacements: [declaring(story, 'character', line)] };
}

export function addingVariable(story: Story, typed: string, value: Value): Addition {
  const name = freeName(story, 'var', typed);
  return { name, replacements: [declaring(story, 'var', `var ${name} = ${literal(value)}`)] };
}

export function settingCharacter(story: Story, name: string, part: CharacterPart, typed: string): TextEdit[] {
  const place = placeOf(story, 'character', name);
  const [character, line, text] = [story.character(name)!, lineAt(story, place), typed.trim()];
  const { [part]: span } = spansOf(character, line);
  const replace = (from: number, to: number, insert: string): TextEdit[] => [{ ...place, from, to, insert }];
  const keyword = part === 'shownName' ? '' : `${part} `;
  if (!text) return replace(span.from, span.to, '');
  const kept = character.shownName?.filter(({ kind }) => kind !== 'text').map((each) => textOf(each, line));
  const spell = {
    shownName: () => template(story, text, kept),
    color: () => quoted(colorOf(text)),
    sprites: () => assetName(text),
  };
  if (span.from === span.to) return replace(span.from, span.to, ` ${keyword}${spell[part]()}`);
  const lead = new RegExp(`^\\s*(?:${keyword.trim()})\\s*`).exec(textOf(span, line))![0];
  return replace(span.from + lead.length, span.to, spell[part]());
}

export function settingVariable(
  story: Story,
  name: string,
  change: { value?: Value; persistent?: boolean },
): TextEdit[] {
  const place = placeOf(story, 'var', name);
  const [variable, line] = [story.variable(name)!, lineAt(story, place)];
  const edits: TextEdit[] = [];
  if (change.persistent !== undefined && change.persistent !== variable.persistent) {
    const to = variable.name.from;
    const from = change.persistent ? to : line.indexOf('persistent');
    edits.push({ ...place, from, to, insert: change.persistent ? 'persistent ' : '' });
  }
  if (change.value !== undefined) {
    // A value's span leaves out any brackets around it.
    const from = line.indexOf('=') + /^=\s*/.exec(line.slice(line.indexOf('=')))![0].length;
    const to = variable.value.to + /^(?:\s*\))*/.exec(line.slice(variable.value.to))![0].length;
    edits.push({ ...place, from, to, insert: literal(change.value) });
  }
  return edits;
}

export function removingDeclaration(story: Story, kind: Kind, name: string): TextEdit[] {
  const place = placeOf(story, kind, name);
  const end = storedLine(story, place).endsWith('\n')
    ? { toLine: place.line + 1, to: 0 }
    : { to: lineAt(story, place).length };
  return [{ ...place, from: 0, ...end, insert: '' }];
}

/** Each part with its keyword and the space before it. A part that is absent has an empty span where it would go. */
function spansOf({ name, shownName, color, sprites }: StatementOf<'character'>, line: string) {
  const afterShown = shownName ? (shownName.at(-1)?.to ?? line.indexOf('"', name.to) + 1) + 1 : name.to;
  const folder = sprites && { from: line.slice(0, sprites.from).search(/\s*sprites\s*$/), to: sprites.to };
  const colorFrom = folder?.from === afterShown && color ? folder.to : afterShown;
  const colorTo = colorFrom + (color ? /^\s*color\s*"[^"]*"/.exec(line.slice(colorFrom))![0].length : 0);
  return {
    shownName: { from: name.to, to: afterShown },
    color: { from: colorFrom, to: colorTo },
    sprites: folder ?? { from: colorTo, to: colorTo },
  } satisfies Record<CharacterPart, Span>;
}

/** Below the last of its kind, else below the last of the other, else at the head of the first chapter. */
function declaring(story: Story, kind: Kind, text: string): TextEdit {
  const below = (place: Location, insert: string): TextEdit => {
    const end = lineAt(story, place).length;
    return { file: place.file, line: place.line, from: end, to: end, insert };
  };
  const last = declared(story, kind).at(-1) ?? declared(story, kind === 'var' ? 'character' : 'var').at(-1);
  if (last) return below(last, `\n${text}`);
  const [file] = story.files();
  if (!file) throw new Refusal(`Add a chapter first, to hold the ${NOUNS[kind]}.`);
  const heading = story.sections(file)[0]?.statements.find((statement) => statement.kind === 'chapter');
  if (heading) return below({ file, line: heading.line + 1 }, `\n\n${text}`);
  return { file, line: 1, from: 0, to: 0, insert: `${text}\n\n` };
}

function freeName(story: Story, kind: Kind, typed: string): string {
  if (!typed.trim()) throw new Refusal(`Give the ${NOUNS[kind]} a name.`);
  const name = toName(typed);
  if (declared(story, kind).some((other) => other.name === name)) {
    throw new Refusal(`There is a ${NOUNS[kind]} called "${name}" already. Choose another name.`);
  }
  return name;
}

function declared(story: Story, kind: Kind): (Location & { name: string })[] {
  return story.outline()[kind === 'var' ? 'variables' : 'characters'];
}

function placeOf(story: Story, kind: Kind, name: string): Location {
  const found = declared(story, kind).find((other) => other.name === name);
  if (!found) throw new Refusal(`There is no ${NOUNS[kind]} "${name}" any more.`);
  return { file: found.file, line: found.line };
}

function storedLine(story: Story, { file, line }: Location): string {
  return story.lines(file)![line - 1]!;
}

function lineAt(story: Story, place: Location): string {
  return shownLine(storedLine(story, place));
}

/** A shown name in quotes. The markup that it had, and a variable in braces, keep their meaning. */
function template(story: Story, text: string, kept: string[] = []): string {
  const live = [...kept, ...story.variables().map(({ name }) => `{${name.text}}`)];
  const [found] = live.filter((each) => text.includes(each));
  const spell = (rest: string): string => template(story, rest, kept).slice(1, -1);
  return found ? `"${text.split(found).map(spell).join(found)}"` : quotedProse(text);
}

function colorOf(text: string): string {
  if (/^#[\da-f]{6}$/i.test(text)) return text;
  throw new Refusal(`"${text}" is not a colour. Write one like #c94f7c.`);
}

function literal(value: Value): string {
  if (typeof value !== 'number') return typeof value === 'string' ? quoted(value) : String(value);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) throw new Refusal('This number is too large to count with.');
  return value.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 });
}
