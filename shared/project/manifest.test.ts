import { expect, test } from 'vitest';
import { parseManifest } from './manifest.ts';

test('a manifest saved by Notepad reads as a clean one', () => {
  const text = '\uFEFF{\r\n\t"format": 1, "title": "Tide", "start": "harbour"\r\n}\r\n';
  expect(parseManifest(text)).toEqual({ format: 1, title: 'Tide', start: 'harbour', language: 'en' });
});

test.each([
  ['{"format": 1,', /not valid JSON/],
  ['[]', /one object/],
  ['{"format": "1"}', /a number without quotes/],
  ['{"format": 2}', /newer Greenroom \(format 2/],
  ['{"format": 1, "title": "Tide"}', /needs "start"/],
  ['{"format": 1, "title": 7, "start": "a"}', /needs "title"/],
])('%s is refused by its cause', (text, cause) => {
  expect(() => parseManifest(text)).toThrow(cause);
});
