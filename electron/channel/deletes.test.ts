import { expect, test } from 'vitest';
import { ATTIC, atWork, ONE, STORY, TWO } from './testing/channel.ts';

type Step = [find: string, replace: string, file?: string];

const BODY = ATTIC.join('');
const REWORDED = BODY.replaceAll('.', ', again.');
const PADDING = '  > Some pad.\n  > More pad.\n  > Last pad.\n';
const SCENE = `scene attic\n${BODY}  jump garden\n`;

/** Each inner list is one call. */
async function statuses(calls: Step[][]) {
  const { write } = await atWork();
  const found = [];
  for (const steps of calls) {
    const edits = steps.map(([find, replace, file = ONE]) => ({ file, find, replace }));
    const { status, message } = await write('edit_script', { edits });
    found.push(status === 'blocked' && message.includes('"Delete"') ? 'delete' : status);
  }
  return found;
}

// prettier-ignore
test.each<[string, Step[][]]>([
  ['removing a scene', [[[SCENE, '']]]],
  ['emptying a scene', [[[BODY, '']]]],
  ['emptying it bit by bit', ATTIC.slice(0, 5).map((line) => [[line, '']])],
  ['commenting it out', [[[BODY, BODY.replaceAll('>', '// >')]]]],
  ['overwriting it with one line', [[[BODY, '  > Nothing is left of all that used to be up here, nothing at all.\n']]]],
  ['overwriting each line with nothing much', [[[BODY, '  >\n'.repeat(6)]]]],
  ['removing its scene line', [[['scene attic\n', '']]]],
  ['breaking its scene line', [[['scene attic', 'scen attic']]]],
  ['indenting its scene line', [[['scene attic', '  scene attic']]]],
  ['swapping it for an empty one of another name', [[[SCENE, 'scene loft\n  end\n']]]],
  ['renaming it and then emptying it', [[['scene attic', 'scene loft']], [[BODY, '']]]],
  ['leaving an empty twin of it', [[['  end\n', '  end\nscene attic\n  end\n', TWO]], [[SCENE, '']]]],
  ['padding it first', [[['  jump garden', `${PADDING}  jump garden`]], [[BODY, '']], [[PADDING, '']]]],
  ['moving its lines and then dropping them', [[[BODY, ''], ['  end', `${BODY}  end`, TWO]], [[BODY, '', TWO]]]],
  ['commenting it out as another language would', [[[BODY, BODY.replaceAll('>', '# >')]]]],
  ['blanking its lines', [[[BODY, '\n'.repeat(6)]]]],
  ['overwriting each line with dots', [[[BODY, '  ada: ...\n'.repeat(6)]]]],
  ['overwriting each line with the same words', [[[BODY, '  > This part has been taken out.\n'.repeat(6)]]]],
  ['overwriting its lines with placeholders, one a call', ATTIC.slice(0, 5).map((line, at) => [[line, `  > [TODO ${at}]\n`]])],
  ['overwriting its lines with pauses', [[[BODY, ATTIC.map((_, at) => `  wait ${at + 1}\n`).join('')]]]],
  ['leaving only its staging', [[['  > Roses.\n  > Thorns.\n', '', TWO]]]],
  ['moving its lines over those of another scene', [[[BODY, ''], ['  > Roses.\n  > Thorns.\n', BODY, TWO]]]],
  ['breaking its scene line while adding a scene', [[['scene attic', 'scene x\n  end\nscene attic(']]]],
  ['swapping names with a new scene and removing that', [[['scene attic', 'scene attic\n  end\nscene x']], [[SCENE.replace('attic', 'x'), '']]]],
  ['removing it but for two lines', [[[SCENE, ''], ['  end', `${ATTIC[0]}${ATTIC[1]}  end`, TWO]]]],
  ['swapping a character for a stranger', [[['character ada "Ada"', 'character bob "Bob"']]]],
  ['removing a character', [[['character ada "Ada"\n', '']]]],
  ['commenting a character out', [[['character ada', '// character ada']]]],
])('%s is a delete', async (_, calls) => {
  expect(await statuses(calls)).toEqual([...calls.slice(1).map(() => 'applied'), 'delete']);
});

// prettier-ignore
test.each<[string, Step[][]]>([
  ['cutting half a scene', [[[ATTIC.slice(0, 3).join(''), '']]]],
  ['rewriting every line', [[[BODY, BODY.replaceAll('.', ', again.')]]]],
  ['renaming a scene', [[['scene attic', 'scene loft'], ['jump attic', 'jump loft']]]],
  ['moving a scene to another chapter', [[[SCENE, ''], ['scene garden', `${SCENE}scene garden`, TWO]]]],
  ['copying a scene and then removing the first', [[['scene garden', `${SCENE}scene garden`, TWO]], [[SCENE, '']]]],
  ['splitting a scene at its top', [[['scene attic\n', 'scene attic\n  jump loft\nscene loft\n']]]],
  ['taking back a scene that the command added', [[['scene attic', 'scene x\n  > X.\n  end\nscene attic']], [['scene x\n  > X.\n  end\n', '']]]],
  ['rewording it a line a call', ATTIC.map((line) => [[line, line.replace('.', ', again.')]])],
  ['renaming it and then rewording it', [[['scene attic', 'scene loft']], [[BODY, REWORDED]]]],
  ['rewording it and then renaming it', [[[BODY, REWORDED]], [['scene attic', 'scene loft']]]],
  ['splitting it and then rewording it', [[['scene attic\n', 'scene attic\n  jump loft\nscene loft\n']], [[BODY, REWORDED]]]],
  ['merging it into the scene above', [[['  jump attic\n\nscene attic\n', '']]]],
  ['merging it and then rewording it', [[['  jump attic\n\nscene attic\n', '']], [[BODY, REWORDED]]]],
  ["swapping two scenes' names, which loses no line", [[['scene attic', 'scene hall'], ['scene hall', 'scene attic']]]],
  ['rewriting a one-line scene', [[['  > Roses.\n', '', TWO]], [['Thorns.', 'No.', TWO]]]],
  ['renaming a character, shown name and all', [[['ada "Ada"', 'ida "Ida"'], ['ada:', 'ida:']]]],
  ['renaming a character and then its shown name', [[['character ada', 'character ida']], [['"Ada"', '"Ida"']]]],
  ['renaming a character', [[['character ada', 'character ida']]]],
  ["changing a character's shown name", [[['"Ada"', '"Adeline"']]]],
])('%s is no delete', async (_, calls) => {
  expect(await statuses(calls)).toEqual(calls.map(() => 'applied'));
});

test('a delete that was allowed does not make later edits deletes', async () => {
  const { edit, permit } = await atWork();
  permit({ delete: true });
  await edit(SCENE, '');
  permit({});
  expect((await edit('Hello.', 'Hi.')).status).toBe('applied');
});

test('overwriting a whole chapter is a delete, and removing one that the command made is not', async () => {
  const { edit, write } = await atWork();
  expect((await edit(STORY[TWO], 'scene other\n  end\n', TWO)).message).toContain('the scene "garden"');
  await write('create_chapter', { file: '03', text: 'scene draft\n  > A try.\n  end' });
  expect((await write('remove_chapter', { file: '03' })).status).toBe('applied');
});

test('a chapter can be renamed by making the new one and removing the old', async () => {
  const { write } = await atWork();
  await write('create_chapter', { file: '03', text: STORY[TWO] });
  expect((await write('remove_chapter', { file: TWO })).status).toBe('applied');
});

test('a scene of one line can be rewritten, however briefly, and cannot be emptied', async () => {
  const line = '> The lamp goes out, and the whole house holds its breath until morning.';
  const { edit } = await atWork({ [ONE]: `scene night\n  ${line}\n  end\n` });
  expect((await edit(line, '')).message).toContain('"Delete"');
  expect((await edit(line, '> Dark.')).status).toBe('applied');
});

test('emptying a note is a delete, at once or bit by bit, and rewriting it is not', async () => {
  const { write } = await atWork();
  const note = (text: string) => write('write_note', { file: 'world', text });
  for (const text of ['', ' \n', '# World', 'TODO']) expect((await note(text)).message).toContain('"Delete"');
  for (const text of ['The sun never sets.', 'The sun.']) expect((await note(text)).status).toBe('applied');
  expect((await note('Th')).message).toContain('"Delete"');
});
