import { Refusal } from '../../refusal.ts';
import type { Origin } from '../chapter-writer.ts';

export type Constant = string | number | boolean;

/** A Yarn expression. */
export type Term =
  | { kind: 'literal'; value: Constant }
  | { kind: 'variable'; name: string }
  | { kind: 'case'; owner?: string; name: string }
  | { kind: 'operation'; sign: string; terms: Term[] }
  | { kind: 'function'; name: string; terms: Term[] }
  | { kind: 'unreadable'; source: string };

/** When something may play: a condition, `once`, or a node's `when` headers. */
export interface Guard {
  once: boolean;
  conditions: Term[];
}

/** Where a statement is, and the comments above and beside it. An empty comment is a blank line. */
export interface Written extends Origin {
  comments: string[];
}

/** Text with its escapes and markup still in it, and a `slot` for each inline expression. */
export interface Text {
  template: string;
  values: { term: Term; source: string }[];
}

export interface Line extends Written {
  text: Text;
  guard: Guard;
  tags: string[];
  /** Why the line may not play as its author meant. */
  doubt?: string;
  /** What is indented under an option or a line of a group. */
  body: Statement[];
}

export interface Branch extends Written {
  guard: Guard;
  body: Statement[];
}

export type Command =
  | { kind: 'set'; name: string; term: Term }
  | { kind: 'declare'; name: string; term: Term; type?: string }
  | { kind: 'jump' | 'detour' | 'wait'; term: Term }
  | { kind: 'return' | 'stop' }
  | { kind: 'unsupported'; reason: string };

export type Statement =
  | (Written & Command)
  | (Line & { kind: 'line' })
  | (Written & { kind: 'enum'; name: string; cases: Map<string, Constant> })
  | { kind: 'options'; lines: Line[] }
  | { kind: 'group'; lines: Line[] }
  | { kind: 'branches'; branches: Branch[] }
  | { kind: 'comments'; comments: string[] };

export interface Node extends Written {
  title: string;
  headers: Map<string, string>;
  /** Present in a member of a node group. */
  when?: Guard;
  body: Statement[];
}

// Unicode keeps these two characters for a program's own use.
export const SLOT = /\uFDD0(\d+)\uFDD1/;

export function slot(index: number): string {
  return `\uFDD0${index}\uFDD1`;
}

export function isGuarded({ once, conditions }: Guard): boolean {
  return once || conditions.length > 0;
}

/** The parts of a statement that have a guard and a body. */
export function armsOf(statement: Statement): (Line | Branch)[] {
  if (statement.kind === 'line') return [statement];
  return 'lines' in statement ? statement.lines : statement.kind === 'branches' ? statement.branches : [];
}

export function allStatements(body: Statement[]): Statement[] {
  return body.flatMap((statement) => [statement, ...armsOf(statement).flatMap((arm) => allStatements(arm.body))]);
}

export function refusal({ file, line }: Origin, message: string): Refusal {
  return new Refusal(`${file}:${line}: ${message}`);
}
