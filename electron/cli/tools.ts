import { arrangement, catalogue, listTools } from '../tools/catalogue.ts';
import type { Outcome } from './outcome.ts';

export function tools(): Outcome {
  const width = Math.max(...catalogue.map(({ name }) => name.length));
  return {
    json: { tools: listTools(), resident: arrangement.resident },
    text: catalogue.map(({ name, description }) => `${name.padEnd(width)}  ${description}`).join('\n'),
  };
}
