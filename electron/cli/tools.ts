import { catalogue, listTools, residentNames } from '../tools/catalogue.ts';
import type { Outcome } from './outcome.ts';

export function tools(): Outcome {
  const width = Math.max(...catalogue.map(({ name }) => name.length));
  return {
    json: { tools: listTools(), resident: residentNames() },
    text: catalogue.map(({ name, description }) => `${name.padEnd(width)}  ${description}`).join('\n'),
  };
}
