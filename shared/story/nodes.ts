import type { FunctionName } from './functions.ts';

/** Columns in a line, in UTF-16 units from 0. They are the same in stored and shown text. */
export interface Span {
  from: number;
  to: number;
}

/** A name, in NFC. The name of an asset resolves by `fileKey`. */
export interface Name extends Span {
  kind: 'name';
  text: string;
}

/** `scene`, `scene.label`, or `.label`, which has no scene since it means the one it stands in. */
export interface Place extends Span {
  kind: 'place';
  scene?: string;
  label?: string;
}

export type Value = number | boolean | string;
export type ValueType = 'number' | 'boolean' | 'string';
export type BinaryOperator = '+' | '-' | '*' | '/' | '%' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or';

export type Expression = Span &
  (
    | { kind: 'literal'; value: Value }
    | { kind: 'variable'; name: string }
    | { kind: 'unary'; operator: '-' | 'not'; operand: Expression }
    | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
    | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
    | { kind: 'function'; name: FunctionName; arguments: Expression[] }
    | { kind: 'visited' | 'visits'; place: Place }
  );

export type Style = 'b' | 'i' | 'u' | 'color' | 'ruby';
export type Variation = 'sequence' | 'cycle' | 'shuffle';

/** Escapes in `text` are resolved. A `join` can only be the last part of a line. */
export type ProsePart = Span &
  (
    | { kind: 'text'; text: string }
    | { kind: 'interpolation'; expression: Expression }
    | { kind: 'style'; style: Style; value?: string; parts: Prose }
    | { kind: 'br' | 'pause' | 'join' }
    | { kind: 'branch'; condition: Expression; whenTrue: Prose; whenFalse: Prose }
    | { kind: 'variation'; order: Variation; alternatives: Prose[] }
  );
export type Prose = ProsePart[];

export const TRANSITIONS = ['fade', 'dissolve', 'slide', 'wipe'] as const;
export const POSITIONS = ['far_left', 'left', 'center', 'right', 'far_right'] as const;
export const EFFECTS = ['shake', 'flash'] as const;

export interface Transition {
  name: (typeof TRANSITIONS)[number];
  /** Absent unless written. */
  seconds?: number;
}

/** A named spot, or a percentage of the stage's width. */
export type Position = (typeof POSITIONS)[number] | number;

/** What one line says, whatever stands around it. */
export type LineContent =
  | { kind: 'blank' }
  | { kind: 'comment'; text: string }
  | { kind: 'chapter'; title: string }
  | { kind: 'character'; name: Name; shownName?: Prose; color?: string; sprites?: Name }
  /** The value is made of literals and operators alone. */
  | { kind: 'var'; name: Name; persistent: boolean; value: Expression }
  | { kind: 'scene'; name: Name; parameters: Name[] }
  | { kind: 'dialogue'; speaker: Name; pose?: Name; prose: Prose }
  | { kind: 'narration'; prose: Prose }
  | { kind: 'title'; prose: Prose }
  | { kind: 'continuation'; prose: Prose }
  | { kind: 'choice' }
  /** `fallback` is `* {else}`. */
  | { kind: 'option'; once: boolean; fallback: boolean; condition?: Expression; prose: Prose }
  | { kind: 'if'; condition: Expression }
  | { kind: 'elif'; condition: Expression }
  | { kind: 'else' }
  | { kind: 'label'; name: Name }
  | { kind: 'jump'; place: Place; arguments: Expression[] }
  | { kind: 'call'; place: Place; arguments: Expression[] }
  | { kind: 'return' }
  | { kind: 'end'; name?: Name; title?: string }
  | { kind: 'set'; variable: Name; operator: '=' | '+=' | '-='; value: Expression }
  | { kind: 'ask'; variable: Name; prompt: Prose }
  /** Has either an asset or a color. */
  | { kind: 'background'; asset?: Name; color?: string; transition?: Transition }
  | { kind: 'show'; name: Name; pose?: Name; position?: Position; transition?: Transition }
  | { kind: 'hide'; name: Name; transition?: Transition }
  /** No asset means `stop`. */
  | { kind: 'music'; asset?: Name; fade?: number }
  | { kind: 'ambience'; asset?: Name; fade?: number }
  | { kind: 'sound'; asset: Name }
  | { kind: 'effect'; effect: (typeof EFFECTS)[number] }
  /** No seconds means until a click. */
  | { kind: 'wait'; seconds?: number }
  /**
   * A line that is malformed or misplaced. `intent` and `name` are what it seems to be and to declare, and `words`
   * all that it may refer to, so that other lines are not blamed for it.
   */
  | { kind: 'broken'; message: string; intent?: string; name?: Name; words: string[] };

/** One line on its own. Its span leaves out the indentation and the id. Nodes are shared: never change one. */
export type ParsedLine = LineContent & Span;

interface Placement {
  /** From 0, counted from the `scene` line (or from the top, above a file's first scene). */
  line: number;
  /** Written or derived. Empty where the statement takes none. */
  id: string;
  /**
   * The lines indented under it. `elif` and `else` follow their `if` as siblings, and a `choice` holds its prompt,
   * if any, and then its options. Whatever stands elsewhere is `broken`, and only a broken line may hold anything.
   */
  body: readonly Statement[];
}

/** A line in its place. Blank lines and comments are no statements. */
export type Statement = Exclude<LineContent, { kind: 'blank' | 'comment' }> & Span & Placement;
export type StatementOf<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

type Fields<Node> = Node[keyof Node];
type Lacking<Node, Part> = Node extends unknown
  ? Extract<Fields<Node>, Part | Part[]> extends never
    ? Node
    : never
  : never;

/** For the `default` of a switch, which then fails to compile if it leaves out a statement that holds such a part. */
export type StatementWithout<Part> = Lacking<Statement, Part>;
