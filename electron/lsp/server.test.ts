import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { MAIN } from '../cli/testing/greenroom.ts';
import { makeProjectFolder, writeFiles } from '../project/testing/projects.ts';
import { startClient } from './testing/client.ts';

const [ONE, TWO] = ['chapters/1 café.story', 'chapters/2.story'];
const FILES = {
  [ONE]: '\uFEFFscene dock ^aaaaaa\r\n  background pier\r\n  omar: Hello. ^bbbbbb\r\n  jump  road\r\n',
  [TWO]: 'character omar "Omar" ^cccccc\nscene road ^dddddd\n  label top ^eeeeee\n  jump dock\n',
  'assets/backgrounds/pier.png': '',
};
const at = (line, character) => ({ position: { line, character } });
const range = (line, from, to) => ({ start: { line, character: from }, end: { line, character: to } });
const applied = (text, edits) => TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);

async function start(initialize) {
  const root = makeProjectFolder(FILES);
  const client = await startClient(MAIN, root, initialize);
  onTestFinished(() => client.close());
  await client.tell('didOpen', ONE, { languageId: 'story', version: 1, text: FILES[ONE] });
  return { root, ...client };
}

test('diagnostics follow edits and the disk, in every file that they change in', async () => {
  const { root, tell, codes, ask } = await start({ rootUri: null });
  await expect.poll(() => codes(ONE)).toEqual([]);
  await tell('didChange', ONE, { version: 2 }, { contentChanges: [{ range: range(0, 11, 11), text: 's' }] });
  await expect.poll(() => codes(TWO)).toContain('unknown-scene');
  await tell('didClose', ONE);
  await expect.poll(() => codes(TWO)).toEqual([]);
  rmSync(join(root, 'assets/backgrounds/pier.png'));
  await expect.poll(() => codes(ONE)).toEqual(['missing-asset']);
  writeFiles(root, { [TWO]: 'scene road\n  end\n' });
  await expect.poll(() => codes(ONE)).toEqual(['missing-asset', 'unknown-character']);
  writeFiles(root, { 'greenroom.json': '{' });
  await expect.poll(() => codes('greenroom.json')).toEqual(['syntax']);

  await tell('didOpen', 'draft.story', { languageId: 'story', version: 1, text: 'scene a ^aaaaaa\r\n  > Hi. ^bbbbbb' });
  await expect.poll(() => codes('draft.story')).toEqual(['dead-end']);
  const [fix] = await ask('codeAction', 'draft.story', { range: range(0, 0, 0), context: { diagnostics: [] } });
  expect(Object.values(fix.edit.changes)).toEqual([[{ range: range(1, 15, 15), newText: '\r\n  end' }]]);
});

test('every feature works on stored text, and keeps ids, CRLF and the BOM', async () => {
  const capabilities = { workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['rename'] } } };
  const { ask, uri, connection } = await start({ capabilities });
  expect(await ask('definition', TWO, at(3, 8))).toEqual([{ uri: uri(ONE), range: range(0, 7, 11) }]);
  expect(await ask('references', TWO, { ...at(0, 11), context: { includeDeclaration: false } })).toEqual([
    { uri: uri(ONE), range: range(2, 2, 6) },
  ]);
  expect((await ask('completion', ONE, at(3, 10))).items).toMatchObject([
    { textEdit: { range: range(3, 8, 10), newText: 'road' } },
  ]);
  expect((await ask('hover', ONE, at(2, 3))).contents.value).toMatch(/^character omar "Omar"\n/);
  expect(await ask('documentSymbol', TWO)).toMatchObject([{ name: 'omar' }, { children: [{ name: 'top' }] }]);
  expect(await connection.sendRequest('workspace/symbol', { query: 'ro' })).toMatchObject([{ name: 'road' }]);
  expect(await ask('foldingRange', ONE)).toEqual([{ startLine: 0, endLine: 3 }]);
  expect((await ask('semanticTokens/full', ONE)).data.slice(0, 8)).toEqual([0, 1, 5, 0, 0, 0, 6, 4]);
  expect(applied(FILES[ONE], await ask('formatting', ONE))).toBe(FILES[ONE].replace('jump  ', 'jump '));

  const { changes } = await ask('rename', ONE, { ...at(0, 8), newName: 'quay' });
  for (const file of [ONE, TWO])
    expect(applied(FILES[file], changes[uri(file)])).toBe(FILES[file].replace('dock', 'quay'));
  expect(changes[uri('greenroom.json')]).toMatchObject([{ newText: '"quay"' }]);
  expect((await ask('rename', ONE, { ...at(1, 14), newName: 'jetty' })).documentChanges).toMatchObject([
    { edits: [{ newText: 'jetty' }] },
    { kind: 'rename', oldUri: uri('assets/backgrounds/pier.png'), newUri: uri('assets/backgrounds/jetty.png') },
  ]);
  await expect(ask('rename', ONE, { ...at(0, 8), newName: 'road' })).rejects.toThrow(/already/);
});

test('a rename reaches translations and story tests', async () => {
  const { root, ask, uri } = await start({});
  const beside = {
    'translations/fr.po': 'msgctxt "bbbbbb"\r\nmsgid "{visits(dock)}"\r\nmsgstr "{visits(dock)} fois"\r\n',
    'tests/a.route': 'expect visited(dock)\n',
  };
  writeFiles(root, beside);
  const { changes } = await ask('rename', ONE, { ...at(0, 8), newName: 'quay' });
  for (const [file, text] of Object.entries(beside))
    expect(applied(text, changes[uri(file)])).toBe(text.replaceAll('dock', 'quay'));
});

test('a chapter opened under another spelling of its name, in a folder named with a slash, is the same chapter', async () => {
  const root = makeProjectFolder(FILES);
  const client = await startClient(MAIN, root, { rootUri: `${pathToFileURL(root).href}/` });
  onTestFinished(() => client.close());
  const { tell, codes, connection } = client;
  const respelt = ONE.normalize('NFD').replace('caf', 'Caf');
  await tell('didOpen', respelt, { languageId: 'story', version: 1, text: FILES[ONE] });
  await expect.poll(() => codes(respelt)).toEqual([]);
  expect(await connection.sendRequest('workspace/symbol', { query: 'dock' })).toHaveLength(1);
});
