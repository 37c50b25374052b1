import { clip } from '../../clip.ts';
import { CONFLICT_MARKER, isConflictMarker } from '../../project/conflict-marker.ts';
import { splitLines } from '../../project/hunks.ts';
import { Refusal } from '../../refusal.ts';
import type { Value } from '../../runtime/program.ts';
import { CURLY_QUOTES } from '../../story/syntax/lookalikes.ts';

export interface Pick {
  kind: 'pick';
  id: string;
  text: string;
  /** Options of the same choice that read so like it that they could pass for a typo of it. */
  unlike: string[];
}

export type Move = Pick | { kind: 'draw'; number: number } | { kind: 'answer'; text: string };

export interface Expectations {
  /** Without one, the test may also stop at a choice. */
  ending?: string;
  conditions: string[];
}

export interface StoryTest extends Expectations {
  /** What earlier playthroughs left in persistent variables. */
  given: Map<string, Value>;
  moves: Move[];
}

const USAGE = {
  given: 'given NAME = 3',
  pick: 'pick abc123 Words of the option',
  unlike: 'unlike Words of another option, under a pick',
  draw: 'draw 3',
  answer: 'answer "Mira"',
  end: 'end NAME, once',
  expect: 'expect trust > 3',
};

/** One statement a line, so that two people's changes merge. */
export function parseTest(text: string): StoryTest {
  const test: StoryTest = { given: new Map(), moves: [], conditions: [] };
  for (const [index, line] of splitLines(text).entries()) {
    const { word, rest } = statementOf(line);
    if (!word || word.startsWith('//') || add(test, word, rest)) continue;
    const advice = adviceOn(line, word);
    throw new Refusal(`Line ${index + 1} of the test, "${clip(line.trim(), 60)}", cannot be read. ${advice}`);
  }
  return test;
}

function adviceOn(line: string, word: string): string {
  if (isConflictMarker(line)) return CONFLICT_MARKER;
  if (!Object.hasOwn(USAGE, word)) return `Begin it with one of: ${Object.keys(USAGE).join(', ')}.`;
  return /[“”]/.test(line) ? CURLY_QUOTES : `Write it as: ${USAGE[word as keyof typeof USAGE]}`;
}

function statementOf(line: string): { word: string; rest: string } {
  const [word = ''] = line.trim().split(/\s/, 1);
  return { word: word.toLowerCase(), rest: line.trim().slice(word.length).trim() };
}

function add(test: StoryTest, word: string, rest: string): boolean {
  const last = test.moves.at(-1);
  const pick = /^(\w{6})(?:\s+|$)(.*)/.exec(rest);
  const given = /^([^\s=]+)\s*=(.+)/s.exec(rest);
  const value = literal(word === 'given' ? (given?.[2] ?? '') : rest);
  if (word === 'pick' && pick) test.moves.push({ kind: 'pick', id: pick[1]!, text: pick[2]!, unlike: [] });
  else if (word === 'unlike' && last?.kind === 'pick') last.unlike.push(rest);
  else if (word === 'draw' && Number.isInteger(value)) test.moves.push({ kind: 'draw', number: Number(value) });
  else if (word === 'answer' && typeof value === 'string') test.moves.push({ kind: 'answer', text: value });
  else if (word === 'given' && value !== undefined) test.given.set(given![1]!.normalize(), value);
  else if (word === 'end' && rest && test.ending === undefined) test.ending = rest.normalize();
  else if (word === 'expect' && rest) test.conditions.push(rest);
  else return false;
  return true;
}

function literal(text: string): Value | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? undefined : (value as Value);
  } catch {
    return undefined;
  }
}

export function formatTest({ given, moves, ...expectations }: StoryTest): string {
  const lines = [
    ...[...given].map(([name, value]) => `given ${name} = ${JSON.stringify(value)}`),
    ...moves.flatMap((move) => {
      if (move.kind === 'draw') return `draw ${move.number}`;
      if (move.kind === 'answer') return `answer ${JSON.stringify(move.text)}`;
      return [`pick ${move.id} ${move.text}`.trim(), ...move.unlike.map((other) => `  unlike ${other}`)];
    }),
  ];
  return expecting(lines.join('\n'), expectations);
}

/** The text of a test with other expectations. Its route and comments stay as they are. */
export function expecting(text: string, { ending, conditions }: Expectations): string {
  const kept = text.split('\n').filter((line) => !['end', 'expect'].includes(statementOf(line).word));
  const added = [...(ending ? [`end ${ending}`] : []), ...conditions.map((condition) => `expect ${condition}`)];
  return `${[kept.join('\n').trimEnd(), ...added.map((line) => line.replace(/[\r\n]+/g, ' ').trim())].join('\n').trimStart()}\n`;
}
