import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderArgument } from './folder-argument.ts';

test.each([
  [['electron', '.', 'my story'], false],
  [['electron', '-r', 'loader.js', '--inspect=0', '.', '--no-sandbox', 'my story', '--lang=ur'], false],
  [['greenroom', '--no-sandbox', 'my story'], true],
  [['greenroom', 'my story/greenroom.json'], true],
])('the folder is found in %j', (argv, packaged) => {
  expect(folderArgument(argv, packaged)).toBe(resolve('my story'));
});

test('the app itself is not taken for a project', () => {
  expect(folderArgument(['electron', '--no-sandbox', '.'], false)).toBeUndefined();
});
