import type { Route } from './route.ts';

export const PROOF_SEVERITIES = {
  'no-options': 'error',
  'endless-loop': 'error',
  'runtime-error': 'error',
  'unreachable-line': 'warning',
  'impossible-option': 'warning',
  'unreachable-ending': 'warning',
} as const;

export type ProofCode = keyof typeof PROOF_SEVERITIES;

/** `line` counts from the scene's own line, as an instruction's does. */
export interface Spot {
  scene: string;
  line: number;
}

export interface Finding extends Spot {
  code: ProofCode;
  message: string;
  /** For an error: how a reader meets it. */
  route?: Route;
  /** For a warning: the line whose condition shuts the way, where one does. */
  shutBy?: Spot;
}

export interface Proof {
  /** True when every line, option and ending is decided, and no fault can hide. */
  complete: boolean;
  findings: Finding[];
  /** Each `end`, and each `return` without a caller, that a reader can reach. */
  endings: (Spot & { name?: string; title?: string; route: Route })[];
  /** The first line of each block, and each possible fault, that was neither shown nor ruled out. */
  undecided: (Spot & { question: ProofCode })[];
  unreachableScenes: string[];
  /** How many of the story's lines are known to be reachable or not. */
  lines: { decided: number; total: number };
}
