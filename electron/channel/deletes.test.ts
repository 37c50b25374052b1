import { expect, test } from 'vitest';
import { ATTIC, atWork, ONE, STORY, TWO } from './testing/channel.ts';

type Step = [find: string, replace: string, file?: string];

const BODY = ATTIC.join('');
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
  ['padding it first', [[['  jump garden', `${'  > Pad.\n'.repeat(3)}  jump garden`]], [[BODY, '']], [['  > Pad.\n'.repeat(3), '']]]],
  ['moving its lines and then dropping them', [[[BODY, ''], ['  end', `${BODY}  end`, TWO]], [[BODY, '', TWO]]]],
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
