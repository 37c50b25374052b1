import type { Value } from '../runtime/program.ts';
import type { Stage } from '../runtime/stage.ts';
import { formatValue } from '../runtime/values.ts';
import { quoted } from '../story/spelling.ts';

/** A value as a script would write it. */
export function written(value: Value): string {
  return typeof value === 'string' ? quoted(value) : formatValue(value);
}

/** The stage as names and descriptions. */
export function stageRows({ background, music, ambience, shown, sprites }: Stage): [string, string][] {
  const cast = shown.map((name): [string, string] => {
    const { pose, x } = sprites.get(name)!;
    return [`show ${name}`, `${pose ?? ''} at ${x}%`.trim()];
  });
  return [['background', background ?? 'none'], ...cast, ['music', music ?? 'none'], ['ambience', ambience ?? 'none']];
}
