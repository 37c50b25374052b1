import type { Proof } from './proof.ts';
import type { Program } from './route.ts';

export interface ProveOptions {
  /** How long it may take. What is open by then is undecided. */
  seconds: number;
  onProgress?: (lines: Proof['lines']) => void;
}

export function prove({ scenes }: Program, { onProgress }: ProveOptions): Proof {
  const undecided = [...scenes.keys()].map((scene) => ({ scene, line: 0, question: 'unreachable-line' as const }));
  const lines = { decided: 0, total: [...scenes.values()].reduce((sum, { code }) => sum + code.length, 0) };
  onProgress?.(lines);
  return { complete: false, findings: [], endings: [], undecided, unreachableScenes: [], lines };
}
