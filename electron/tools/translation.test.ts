import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { atWork, ONE, STORY } from '../channel/testing/channel.ts';

test('an agent starts a language, is held to its checks, and is handed a line again once it changes', async () => {
  const { use, write } = await atWork();
  const open = async () => (await use('read_untranslated', { language: 'pt_BR', scene: 'hall' })).lines;
  const translate = (id: string, text: string) =>
    write('write_translations', { language: 'pt-br', lines: [{ id, text }] });
  const [{ id, ...first }] = await open();
  expect(first).toMatchObject({ text: 'Hello.', speaker: 'ada', scene: 'hall' });

  expect(JSON.stringify(await translate(id, 'Olá, {nome}.'))).toContain('{nome}, which the original does not');
  expect(JSON.stringify(await translate('nobody', 'Olá.'))).toContain('no line with this id');
  expect(await translate(id, 'Olá.')).toMatchObject({ status: 'applied' });
  expect(await open()).not.toContainEqual(expect.objectContaining({ id }));

  const { version } = await write('edit_script', { edits: [{ file: ONE, find: 'Hello.', replace: 'Hello!' }] });
  expect((await open())[0]).toMatchObject({ id, review: true, previous: 'Hello.', translation: 'Olá.' });
  const late = { language: 'pt-BR', lines: [{ id, text: 'Oi.' }], version: version - 1 };
  expect(await write('write_translations', late)).toMatchObject({ status: 'conflict' });
  expect(await translate(id, '[i]Olá![/i]')).toMatchObject({ diagnostics: [{ code: 'translation-markup' }] });
});

test('a file with a BOM and CRLF keeps them, and a write adds only its own entry', async () => {
  const file = 'translations/pt_BR.po';
  const saved = '\uFEFF# Ours\r\nmsgid ""\r\nmsgstr "Language: pt_BR\\n"\r\n';
  const { project, write } = await atWork({ ...STORY, [file]: saved });
  await write('write_translations', { language: 'pt-BR', lines: [{ id: 'player:Start', text: 'Iniciar' }] });
  expect(readFileSync(join(project.root, file), 'utf8')).toBe(
    `${saved}\r\n#. A word of the menus and buttons\r\nmsgctxt "player:Start"\r\nmsgid "Start"\r\nmsgstr "Iniciar"\r\n`,
  );
});
