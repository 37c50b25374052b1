import { expect, test } from 'vitest';
import { endpointFor } from './endpoint-for.ts';

const LOCAL = 'http://127.0.0.1:11434/v1';

test("OpenAI's key goes only to OpenAI, and another endpoint gets only a key meant for it", () => {
  const env = { OPENAI_API_KEY: 'theirs' };
  const keyFor = (url, more = {}) => endpointFor('openai', 'm', url, { ...env, ...more }).apiKey;
  expect(keyFor(undefined, { GREENROOM_API_KEY: 'other' })).toBe('theirs');
  expect(keyFor(LOCAL)).toBe('none');
  expect(keyFor(undefined, { OPENAI_BASE_URL: LOCAL })).toBe('none');
  expect(keyFor(LOCAL, { GREENROOM_API_KEY: 'other' })).toBe('other');
});

test('a missing key or a mistyped address is refused with what to do', () => {
  expect(() => endpointFor('anthropic', 'm', undefined, {})).toThrow('Set ANTHROPIC_API_KEY');
  expect(() => endpointFor('openai', 'm', 'localhost:11434', {})).toThrow('not a web address');
});
