// A compiled story is plain JSON: a header, and scenes that can be loaded one at a time.

export type Value = number | boolean | string;

export type Operator = '+' | '-' | '*' | '/' | '%' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or';
export type Rounding = 'floor' | 'ceil' | 'round' | 'truncate';
export type Rewording = 'text' | 'lower' | 'upper';
export type Builtin = Rounding | Rewording | 'abs' | 'contains' | 'random' | 'min' | 'max' | 'not' | 'negate';

export type Expression =
  | Value
  | { op: 'variable' | 'local'; name: string }
  | { op: 'visits' | 'visited'; place: string }
  | { op: Operator | Builtin | '?'; operands: Expression[] };

export interface Style {
  b?: true;
  i?: true;
  u?: true;
  color?: string;
  ruby?: string;
}

export interface Variation {
  op: 'sequence' | 'cycle' | 'shuffle';
  /** Its scene, the id of its line, and its rank among the variations there. */
  id: string;
  variants: Prose[];
}

export type Part =
  | string
  | Variation
  | { op: 'value'; value: Expression }
  | { op: 'style'; style: Style; prose: Prose }
  | { op: 'if'; condition: Expression; yes: Prose; no: Prose }
  | { op: 'pause' };

export type Prose = Part[];

export interface Place {
  scene: string;
  label?: string;
}

export interface Transition {
  name: 'fade' | 'dissolve' | 'slide' | 'wipe';
  seconds: number;
}

export type Track = 'music' | 'ambience';

/** A direction for the stage. None touches the story's state. Assets are named in lower case. */
export type Cue =
  | { op: 'background'; name: string; transition?: Transition }
  | { op: 'show'; name: string; pose?: string; /** Percent from the left. */ x?: number; transition?: Transition }
  | { op: 'hide'; name: string; transition?: Transition }
  | { op: 'track'; track: Track; /** Absent for `stop`. */ name?: string; fade?: number }
  | { op: 'sound'; name: string }
  | { op: 'effect'; name: 'shake' | 'flash' }
  | { op: 'wait'; /** Absent until a click. */ seconds?: number };

export interface Say {
  op: 'say';
  id: string;
  form: 'line' | 'title' | 'continuation';
  prose: Prose;
  character?: string;
  pose?: string;
  join?: true;
  /** It opens a choice, and stays on screen beside the options. */
  prompt?: true;
}

export interface Option {
  id: string;
  line: number;
  prose: Prose;
  /** For a `once` option: the key under which it is noted as used. See `inScene`. */
  once?: string;
  condition?: Expression;
  to: number;
}

export interface Choice {
  op: 'choice';
  options: Option[];
  /** Where `{else}` starts. */
  otherwise?: number;
}

export type Operation =
  | Cue
  | Say
  | Choice
  | { op: 'enter'; id: string; label?: string }
  | { op: 'set'; name: string; local?: true; value: Expression }
  | { op: 'ask'; id: string; name: string; local?: true; prose: Prose }
  | { op: 'branch'; condition: Expression; otherwise: number }
  | { op: 'goto'; to: number }
  | { op: 'jump'; place: Place; arguments: Expression[] }
  | { op: 'call'; id: string; place: Place; arguments: Expression[] }
  | { op: 'return' }
  | { op: 'end'; name?: string; title?: string }
  | { op: 'fail'; message: string };

/** `line` counts from the scene's own line, so a scene that merely moved needs no compiling. */
export type Instruction = Operation & { line: number };

export interface CompiledScene {
  name: string;
  parameters: string[];
  /** Opens with the scene's `enter` and closes with a `fail`, so play can never leave the list. */
  code: Instruction[];
}

export interface Character {
  id: string;
  name: string;
  shown: Prose;
  color?: string;
  sprites: string;
}

export interface Variable {
  id: string;
  name: string;
  value: Expression;
  persistent?: true;
}

export interface Header {
  start: string;
  characters: Character[];
  variables: Variable[];
}

/** The name under which visits to a place are counted. */
export function placeName({ scene, label }: Place): string {
  return label === undefined ? scene : `${scene}.${label}`;
}

/** Derived ids are unique only within a scene, so what the state keeps about a line goes under both. */
export function inScene(scene: string, id: string): string {
  return `${scene}/${id}`;
}

/** Where in its scene play may go on from the instruction at `at`, other than by a jump. */
export function stepsAfter(instruction: Instruction, at: number): number[] {
  switch (instruction.op) {
    case 'branch':
      return [at + 1, instruction.otherwise];
    case 'goto':
      return [instruction.to];
    case 'choice': {
      const bodies = instruction.options.map(({ to }) => to);
      return instruction.otherwise === undefined ? bodies : [...bodies, instruction.otherwise];
    }
    case 'jump':
    case 'return':
    case 'end':
    case 'fail':
      return [];
    default:
      return [at + 1];
  }
}

const entries = new WeakMap<CompiledScene, Map<string | undefined, number>>();

/** The instruction at which a label, or the scene itself, is entered. */
export function entryOf(scene: CompiledScene, label?: string): number | undefined {
  if (label === undefined) return 0;
  let known = entries.get(scene);
  if (!known) {
    known = new Map();
    for (const [at, instruction] of scene.code.entries()) {
      if (instruction.op === 'enter' && !known.has(instruction.label)) known.set(instruction.label, at);
    }
    entries.set(scene, known);
  }
  return known.get(label);
}
