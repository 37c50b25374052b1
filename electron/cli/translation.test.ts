import { expect, test } from 'vitest';
import { makeProjectFolder } from '../project/testing/projects.ts';
import { greenroom, greenroomJson } from './testing/greenroom.ts';

const entry = (id: string, original: string, text: string) =>
  `msgctxt "${id}"\nmsgid "${original}"\nmsgstr "${text}"\n`;

test('a story plays in a translation, but for a broken line, of which check warns', () => {
  const dir = makeProjectFolder({
    'chapters/a.story': 'character cat "Cat" ^cat000\nscene a\n  cat: Yes. ^yes000\n  > No. ^no0000\n  end\n',
    'translations/pt_BR.po':
      entry('cat000', 'Cat', 'Gato') + entry('yes000', 'Yes', 'Sim.') + entry('no0000', 'No.', '[b]Não.'),
  });
  expect(greenroomJson('play', dir, '--language', 'pt-BR').steps).toMatchObject([
    { speaker: 'Gato', text: 'Sim.' },
    { text: 'No.' },
    { type: 'end' },
  ]);
  expect(greenroomJson('check', dir)).toMatchObject({
    status: 0,
    diagnostics: [{ code: 'translation-syntax', file: 'translations/pt_BR.po', line: 9 }],
  });
  expect(greenroom('play', dir, '--language', 'de').stderr).toContain('Its languages are: en, pt-BR.');
});

test('a translation that is not UTF-8 is a warning, and no error of the story', () => {
  const files = { 'chapters/a.story': 'scene a\n  end\n', 'translations/fr.po': Buffer.from('# é\n', 'latin1') };
  expect(greenroomJson('check', makeProjectFolder(files))).toMatchObject({
    status: 0,
    diagnostics: [{ code: 'translation-file', message: expect.stringContaining('Save it as UTF-8') }],
  });
});
