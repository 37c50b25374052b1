import { NAME, readGuard, readTerm, STRING } from './read-term.ts';
import { slot, type Command, type Line, type Term, type Text, type Written } from './script.ts';

const BRACES = String.raw`\{((?:${STRING}|[^"{}])*)\}`;
const TEXT = new RegExp(String.raw`\\.|${BRACES}|[^#</]|<(?!<)|/(?!/)`, 'gy');
// A quote need not close in a command that is the game's own.
export const COMMAND = new RegExp(String.raw`^<<((?:${STRING}|[^">]|>(?!>))*|.*?)>>`);
const ASSIGNMENT = new RegExp(String.raw`^(\$${NAME})\s*(?:([-+*/%]?)=|to\b)(.*)$`, 'u');
const COMPUTED = new RegExp(`^${BRACES}$`);

/** A line of dialogue or an option: its text, then a condition, hashtags and a comment. */
export function readLine(written: Written, source: string): Line {
  const values: Text['values'] = [];
  let [template, end] = ['', 0];
  for (const [part, inside] of source.matchAll(TEXT)) {
    if (inside !== undefined) values.push({ term: readTerm(inside), source: part });
    template += inside === undefined ? part : slot(values.length - 1);
    end += part.length;
  }
  const text = { template: template.trim(), values };
  const line: Line = { ...written, text, guard: { once: false, conditions: [] }, tags: [], body: [] };
  for (let rest = source.slice(end); rest;) {
    const [taken, command] = COMMAND.exec(rest) ?? /^#\s*[^\s#<]+|^.+/s.exec(rest)!;
    const guard = command && readGuard(command);
    if (guard) line.guard = guard;
    else if (taken.startsWith('//')) line.comments.push(commentIn(taken));
    else if (taken.startsWith('#')) line.tags.push(taken.slice(1).trim());
    else line.doubt ??= `Yarn allows only a condition and hashtags after a line, so "${taken}" is left out`;
    rest = rest.slice(taken.length).trimStart();
  }
  return line;
}

export function commentIn(source: string): string {
  return source.replace(/^\/\/+ ?/, '');
}

/** A command that opens no block, without its `<<` and `>>`. */
export function readCommand(keyword: string, rest: string): Command {
  switch (keyword) {
    case 'set':
    case 'declare':
      return readAssignment(keyword, rest);
    case 'jump':
    case 'detour':
      return { kind: keyword, term: computed(rest) ?? { kind: 'literal', value: rest } };
    case 'wait':
      return { kind: keyword, term: computed(rest) ?? readTerm(rest.replace(/^\./, '0.')) };
    case 'return':
    case 'stop':
      return { kind: keyword };
    case 'call':
      return { kind: 'unsupported', reason: "It calls a function of the game's own code" };
    default:
      return { kind: 'unsupported', reason: `<<${keyword}>> is a command of the game's own code` };
  }
}

function computed(source: string): Term | undefined {
  const inside = COMPUTED.exec(source)?.[1];
  return inside === undefined ? undefined : readTerm(inside);
}

function readAssignment(kind: 'set' | 'declare', source: string): Command {
  const [, name, sign, value] = ASSIGNMENT.exec(source) ?? [];
  if (!name) return { kind: 'unsupported', reason: `Yarn expects <<${kind} $name = value>> here` };
  if (kind === 'declare') {
    const typed = /\sas\s+([^\s"]+)$/.exec(value!);
    return { kind, name, term: readTerm(value!.slice(0, typed?.index)), type: typed?.[1] };
  }
  const term = readTerm(value!);
  return { kind, name, term: sign ? { kind: 'operation', sign, terms: [{ kind: 'variable', name }, term] } : term };
}
