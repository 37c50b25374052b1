import type { Block } from './blocks.ts';
import { argumentsOf, type Arguments } from './literals.ts';
import { Scanner } from './scanner.ts';

/** One value going into one variable. */
export interface Assignment {
  /** The variable in Python, with dots for keys and members too. */
  target: string;
  /** The operator before `=`. */
  sign?: string;
  source: string;
}

/** `define`, `default` or `$`, where it assigns. */
export function assignmentIn({ text }: Block): Assignment | undefined {
  const opening = /^(?:\$|(?:define|default)\s+(?:[-+]?\d+\s)?)/.exec(text)?.[0];
  if (!opening) return undefined;
  const scanner = new Scanner(text.slice(opening.length));
  const target = scanner.path();
  const equals = target ? scanner.match(/([-+*/%&|]|\/\/)?=(?!=)/y) : undefined;
  return equals && { target: target!, sign: equals[1], source: scanner.rest() };
}

/** The whole of the value that is assigned. */
export function sourceOf({ target, sign, source }: Assignment): string {
  if (!sign) return source;
  return `${pathOf(target)} ${{ '&': 'and', '|': 'or' }[sign] ?? sign} (${source})`;
}

/** Python that reads a target, whatever its keys are. */
export function pathOf(target: string): string {
  return target.replace(/\.([^.]+)/g, '["$1"]');
}

/** An assignment that opens with `renpy.input(…)`. `after` is what is then done with the answer, such as `.strip()`. */
export function inputIn({ sign, source }: Assignment): (Arguments & { after: string }) | undefined {
  const scanner = new Scanner(source);
  const given = !sign && scanner.name() === 'renpy.input' ? scanner.arguments() : undefined;
  return given && { ...argumentsOf(given), after: scanner.rest() };
}
