import { expect, test } from 'vitest';
import { atWork, ONE } from '../channel/testing/channel.ts';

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
