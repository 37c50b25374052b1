import { expect, test } from 'vitest';
import { linkTarget } from './link-target.ts';

const file = 'chapters/01 Été.story';
const chapters = [{ file, title: 'Summer', scenes: [{ name: 'pier', line: 7 }] }];

test.each([
  ...['pier', 'scene pier', 'Scene: `Pier`', `${file}#pier`, 'pier (new ending)'].map((link) => [link, 7]),
  ...[`${file}:12`, `${file}:12-14`, `./${file}#L12`, '01 été.story, line 12', `[here](${file}:12)`].map((link) => [
    link,
    12,
  ]),
  [file, 1],
])('"%s" leads to line %i', (link, line) => expect(linkTarget(link, chapters)).toEqual({ file, line }));

test.each(['harbour', 'https://example.com/pier', 'chapters/02.story:3', ''])('"%s" stays plain text', (link) =>
  expect(linkTarget(link, chapters)).toBeUndefined(),
);
