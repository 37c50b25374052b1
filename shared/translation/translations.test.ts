import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffLines } from '../project/diff-lines.ts';
import { splitLines } from '../project/hunks.ts';
import { Catalogue } from './catalogue.ts';
import { Translations } from './translations.ts';

const file = 'translations/fr.po';
const texts = fc.string({ unit: fc.constantFrom('msgid "a"', 'msgstr ""', '\uFEFF', '\n', '\r\n', '\r') });

test('a file that is edited again and again reads as it would if opened afresh', async () => {
  await fc.assert(
    fc.property(texts, fc.array(texts), (text, later) => {
      const translations = new Translations();
      translations.update('en', [{ file, text }]);
      for (const next of later) {
        translations.update('en', [{ file, hunks: diffLines(splitLines(text), splitLines(next)) }]);
        text = next;
        expect(translations.read(file).lines).toEqual(new Catalogue(file, text).lines);
      }
    }),
    { seed: 1 },
  );
});
