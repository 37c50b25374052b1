import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { po } from 'gettext-parser';
import { expect, test } from 'vitest';
import { editsOf } from '../project/text-edit.ts';
import { translationQueries } from '../story/queries/translation.ts';
import { FILE, storyOf } from '../story/testing/stories.ts';
import { wordingOf } from './wording.ts';

const PO = 'translations/pt_BR.po';
const SCRIPT = `character ada "Ada" ^ada000
var name = "you"
scene hall
  ada: Hello, [b]{name}[/b]. ^hello0
  > The door is opne.
  ask name "Who is \\"there\\"?" ^ask000
  choice
    * {once} Leave ^leave0
      end out "Outside"
`;
const HEADER = 'msgid ""\nmsgstr "Language: pt_BR\\n"\n\n';

function translating(text?: string, script = SCRIPT) {
  const story = storyOf(script, { start: 'hall' });
  const save = (saved: string) => story.update({ translations: [{ file: PO, text: (text = saved) }] });
  story.update({ title: 'Doors' });
  if (text !== undefined) save(text);
  const rows = () => translationQueries.translationRows(story, { language: 'pt-br' }).rows;
  return {
    story,
    rows,
    row: (start: string) => rows().find((row) => row.text.startsWith(start))!,
    edit: (edited: string) => story.update({ chapters: [{ file: FILE, text: edited }] }),
    wording: () => wordingOf(story, 'pt-BR'),
    /** With no translations, it brings the file up to date. */
    write: (given?: Record<string, string>) => {
      const texts = given && Object.entries(given).map(([id, each]) => ({ id, text: each }));
      const plan = translationQueries.translationPlan(story, { language: 'pt-BR', texts });
      const before = Text.of((text ?? '').split('\n'));
      const [edit] = editsOf(plan.edits, () => before);
      save(plan.text ?? (edit?.kind === 'edit' ? edit.changes.apply(before) : before).toString());
      return text!;
    },
  };
}

test('a new file offers lines, names, questions, options, titles and the words of the player', () => {
  const text = translating().write();
  expect(po.parse(text).headers).toMatchObject({ Language: 'pt_BR', 'Project-Id-Version': 'Doors' });
  expect(text).toContain('#. Speaker: ada\n#. Scene: hall\nmsgctxt "hello0"\nmsgid "Hello, [b]{name}[/b]."\nmsgstr ""');
  const all = Object.values(po.parse(text).translations).flatMap((entries) => Object.keys(entries));
  expect(all).toEqual(expect.arrayContaining(['Ada', 'Who is \\"there\\"?', 'Leave', 'Outside', 'Doors', 'Start']));
});

test('files read alike however they were saved', () => {
  const clean = `${HEADER}msgctxt "leave0"\nmsgid "Leave"\nmsgstr "Sair já"\n`;
  const expected = translating(clean).rows();
  expect(expected).toContainEqual(expect.objectContaining({ id: 'leave0', status: 'done', translation: 'Sair já' }));
  for (const saved of [
    `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
    clean.replace('"Sair já"', '""\n"Sair "\n\t"já"  ').replace('"leave0"', '"lea"\n"ve0"'),
    clean.replaceAll('\n\n', '\n').trim(),
    `${clean}\n#~| msgid "Go"\n#~ msgctxt "leave0"\n#~ msgid "Go on"\n#~ msgstr ""\n#~ "Ir"\n`,
  ]) {
    expect(translating(saved).rows()).toEqual(expected);
  }
});

test('a write changes only its entry, and keeps the comments there', () => {
  const other = '#: somewhere\nmsgctxt "ada000"\nmsgid ""\n"Ada"\nmsgstr   "Ada"\n\n';
  const { write } = translating(
    `${HEADER}${other}# Too formal?\n#. Keep it short\n#, fuzzy, max-length:9\nmsgctxt "leave0"\nmsgid "Leave"\nmsgstr "Ir"\n`,
  );
  const text = write({ leave0: 'Sair', ada000: 'Ada' });
  expect(text.startsWith(`${HEADER}${other}# Too formal?\n`)).toBe(true);
  expect(text).toMatch(/#\. Keep it short\n#, max-length:9\nmsgctxt "leave0"\nmsgid "Leave"\nmsgstr "Sair"\n$/);
});

test.each([
  ['msgid "a"\nmsgstr "say "b""', 5],
  ['msgid "a\nmsgstr ""', 4],
  ['msgctxt "a"\nmsgstr ""', 5],
  ['msgctxt "a"\nmsgid "b"', 5],
  ['<<<<<<< ours', 4],
  ['msgctxt "a"\nmsgid "b"\nmsgstr ""\nmsgctxt "a"\nmsgid "c"\nmsgstr ""', 7],
])('a malformed file is named with its line and never written over: %j', (body, line) => {
  const { story, write, wording } = translating(HEADER + body);
  expect(story.diagnostics(PO)).toMatchObject([{ code: 'translation-file', severity: 'warning', line }]);
  for (const use of [write, wording]) expect(() => use()).toThrow(`${PO}:${line}: `);
});

test('a fixed typo marks a translation for review, which still plays, even when the id was derived', () => {
  const { write, row, edit, wording } = translating();
  write({ [row('The door').id]: 'A porta.', leave0: 'Sair' });
  edit(SCRIPT.replace('opne', 'open').replace('Leave', 'Leave!').replace('  >', '  > Something else.\n  >'));
  const review = { status: 'review', translation: 'A porta.', previous: 'The door is opne.' };
  expect(row('The door')).toMatchObject(review);
  expect(row('Something')).toMatchObject({ status: 'untranslated' });
  expect(wording().lines).toEqual({ [row('The door').id]: ['A porta.'], leave0: ['Sair'] });

  const text = write();
  expect(text).toContain('#, fuzzy\n#| msgid "Leave"\nmsgctxt "leave0"\nmsgid "Leave!"\nmsgstr "Sair"');
  expect(text).not.toContain('#~');
  expect(row('The door')).toMatchObject(review);
  expect(write()).toBe(text);
  write({ leave0: 'Sair' });
  expect(row('Leave').status).toBe('done');
});

test('the translation of a deleted line is set aside, and comes back with it', () => {
  const { write, row, edit } = translating();
  write({ hello0: 'Olá, [b]{name}[/b].' });
  edit(SCRIPT.replace(/.*hello0\n.*\n/, ''));
  expect(write()).toContain('#~ msgctxt "hello0"');
  expect(write()).not.toContain('opne');
  edit(SCRIPT);
  expect(write()).not.toContain('#~');
  expect(row('Hello').translation).toBe('Olá, [b]{name}[/b].');
});

test.each([
  ['[b]{ name }[/b],\n[ruby=oi]olá[/ruby] ^abcdef', undefined, true],
  ['Olá, {name}.', 'translation-markup', true],
  ['[b]Olá[/b].', 'translation-variables', true],
  ['Olá, [b]{nome}[/b].', 'translation-variables', false],
  ['Olá, [b]{name}.', 'translation-syntax', false],
])('%j warns of %s, and plays: %s', (text, code, plays) => {
  const { story, write, wording } = translating();
  const line = write({ hello0: text }).split('\n').indexOf('msgctxt "hello0"') + 3;
  expect(story.diagnostics(PO)).toMatchObject(code ? [{ code, line, severity: 'warning' }] : []);
  expect('hello0' in wording().lines).toBe(plays);
});

test('an edit of the script checks its translations again', () => {
  const { story, write, edit } = translating();
  write({ leave0: 'Sair' });
  expect(story.diagnostics(PO)).toEqual([]);
  edit(SCRIPT.replace('Leave', 'Leave {name}'));
  expect(story.diagnostics(PO)).toMatchObject([{ message: expect.stringContaining('leaves out {name}') }]);
});

test('whatever is written is read back, and bringing the file up to date loses none of it', async () => {
  const id = fc.constantFrom('ada000', 'hello0', 'leave0', 'story:title', 'player:Start');
  const text = fc.string({ unit: fc.constantFrom(...'a "\\\n\t#~|é😀{\u2028'.split(/(?:)/u)) });
  const property = fc.property(
    fc.constantFrom('', HEADER),
    fc.array(fc.tuple(id, text), { maxLength: 4 }),
    (start, writes) => {
      const { write, rows } = translating(start);
      for (const [key, value] of writes) write({ [key]: value });
      write();
      const read = new Map(rows().map((row) => [row.id, row.translation]));
      for (const [key, value] of new Map(writes)) expect(read.get(key)).toBe(value.trim());
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test('after any edits, the rows are those of a story that was read afresh, and their pages join up', async () => {
  const lines = [
    '> The door is opne.',
    '> The door is open.',
    '> Rain. ^rain00',
    '> Snow.',
    'end out "Outside"',
    'end out "Away"',
  ];
  const scripts = fc
    .array(fc.subarray(lines), { minLength: 1, maxLength: 4 })
    .map((scenes) => scenes.map((body, at) => `scene s${at}\n${body.map((line) => `  ${line}\n`).join('')}`).join(''));
  await fc.assert(
    fc.property(scripts, fc.array(scripts, { maxLength: 5 }), (first, edits) => {
      const live = translating(undefined, first);
      const text = live.write(
        Object.fromEntries(
          translating(undefined, first)
            .rows()
            .map(({ id }) => [id, 'Sim']),
        ),
      );
      for (const script of edits) {
        live.edit(script);
        const rows = translating(text, script).rows();
        expect(live.rows()).toEqual(rows);
        expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
        const page = translationQueries.translationRows(live.story, { language: 'pt-BR', offset: 2, limit: 3 });
        expect(page.rows).toEqual(rows.slice(2, 5));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
