import { Refusal } from '../../shared/refusal.ts';
import type { Header, Value } from '../../shared/runtime/program.ts';
import { startState } from '../../shared/runtime/state.ts';
import type { Answers } from '../../shared/runtime/transcript.ts';
import { describeType } from '../../shared/runtime/values.ts';
import { variableValues } from '../../shared/runtime/variable-values.ts';

/** Deals the numbers of `--draws` in order. */
export function dealer(list: string): Answers['draw'] {
  const draws = list.split(/[\s,]+/).filter(Boolean);
  const wrong = draws.find((draw) => !/^-?\d+$/.test(draw));
  if (wrong) throw new Refusal(`--draws takes whole numbers, such as 4,0,2. "${wrong}" is not one.`);
  let dealt = 0;
  return (low, high) => {
    if (dealt === draws.length) return undefined;
    const draw = Number(draws[dealt++]);
    if (draw >= low && draw <= high) return draw;
    throw new Refusal(`Draw ${dealt} of --draws is ${draw}, but the story draws from ${low} to ${high}.`);
  };
}

export function parsePersistent(json: string, header: Header): Map<string, Value> {
  const given = objectIn(json);
  if (!given) throw new Refusal(`--persistent takes a JSON object, such as '{"runs":2}'. "${json}" is not one.`);
  const declared = variableValues(header, startState(header.start, 0));
  for (const [name, value] of Object.entries(given)) {
    if (!header.variables.some((variable) => variable.persistent && variable.name === name)) {
      throw new Refusal(`The story has no persistent variable "${name}". Correct the name in --persistent.`);
    }
    const held = declared.get(name);
    if (held !== undefined && typeof held !== typeof value) {
      throw new Refusal(`"${name}" holds ${describeType(held)}. Correct its value in --persistent.`);
    }
  }
  return new Map(Object.entries(given));
}

function objectIn(json: string): object | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return value instanceof Object && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
