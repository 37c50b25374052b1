import { expect, test } from 'vitest';
import { assetOf, checkNewPath, compareFiles, kindOf } from './paths.ts';

test.each([
  '../x.story',
  'chapters/../.env',
  'chapters/../../x.story',
  'chapters\\..\\x.story',
  '/chapters/x.story',
  'chapters/.hidden.story',
  'chapters/x.story\n',
  'chapters/x.story:stream',
  '.git/config',
  'notes/.env',
  'assets/sprites/../x.png',
  'assets/music/run.sh',
])('%j is no part of a project', (path) => {
  expect(kindOf(path)).toBeUndefined();
  expect(() => checkNewPath(path)).toThrow(/not a story file/);
});

test.each(['chapters/what?.story', 'notes/con.md', 'assets/sprites/mira./a.png'])('%s cannot be made', (path) => {
  expect(() => checkNewPath(path)).toThrow(/Windows/);
});

test('assets go by the names that people give them', () => {
  expect(assetOf('assets/sprites/Zoé/big smile v1.2.PNG')).toMatchObject({ name: 'Zoé', pose: 'big smile v1.2' });
});

test('chapters are ordered as a person counts', () => {
  expect(['10-c', 'B', '2-b', 'a', '01-a'].sort(compareFiles)).toEqual(['01-a', '2-b', '10-c', 'a', 'B']);
});
