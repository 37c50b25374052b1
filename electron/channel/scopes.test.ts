import { expect, test } from 'vitest';
import { atWork, ONE, PNG, STORY, TWO } from './testing/channel.ts';

const BODY = '  > Evening.\n  music calm\n  ada (glad): Hello.\n  > The clock ticks.\n  background lawn\n  show ada\n';
const HALL = `scene hall\n${BODY}  > Nobody comes.\n  jump garden\n`;
const CAST = 'character ada "Ada"\ncharacter cat "Cat" sprites tabby\nvar late = true\n';
const indented = (text: string) => text.replaceAll(/^ /gm, '   ');

type Step = [find: string, replace: string, file?: string];

async function withoutMedia(steps: Step[]) {
  const { write, permit } = await atWork({ ...STORY, [ONE]: CAST + HALL });
  permit({ media: false });
  return write('edit_script', { edits: steps.map(([find, replace, file = ONE]) => ({ file, find, replace })) });
}

// prettier-ignore
test.each<[string, ...Step[]]>([
  ['changing a pose in a line', ['(glad)', '(sad)']],
  ['dropping a pose', [' (glad)', '']],
  ['adding a pose', ['> Evening.', 'ada (sad): Evening.']],
  ['giving a character other sprites', ['"Ada"', '"Ada" sprites tabby']],
  ["changing a character's sprites", ['tabby', 'ginger']],
  ['adding an effect', ['  jump garden', '  effect shake\n  jump garden']],
  ['wrapping music in a condition', ['  music calm', '  if late\n    music calm']],
  ['wrapping its block in one that never holds', [BODY, `  if false\n${indented(BODY)}`]],
  ['breaking music by its indentation', ['  music calm', '     music calm']],
  ['moving music past a line', ['  > Evening.\n  music calm', '  music calm\n  > Evening.']],
  ['moving music to another scene', ['  music calm\n', ''], ['  end', '  music calm\n  end', TWO]],
  ['swapping two cues', ['  background lawn\n  show ada', '  show ada\n  background lawn']],
])('%s needs "Media and audio"', async (_, ...steps) => {
  expect((await withoutMedia(steps)).message).toContain('"Media and audio"');
});

// prettier-ignore
test.each<[string, ...Step[]]>([
  ['rewording every line', ['Evening', 'Dusk'], ['Hello', 'Hi'], ['ticks', 'stops'], ['Nobody', 'No one']],
  ['re-indenting a scene', [HALL, indented(HALL)]],
  ['putting a whole passage under a condition', [BODY, `  if late\n${indented(BODY)}`]],
  ['renaming a scene', ['scene hall', 'scene lobby']],
  ['splitting a scene', ['  background lawn', '  jump lawn\nscene lawn\n  background lawn']],
  ['moving a scene', [HALL, ''], ['scene garden', `${HALL}scene garden`, TWO]],
  ['merging two scenes', ['  jump garden\n', STORY[TWO].replace('scene garden\n', '')], [STORY[TWO], '', TWO]],
  ['changing the shown name of a character with sprites', ['"Cat"', '"Puss"']],
])('%s does not', async (_, ...steps) => {
  expect(await withoutMedia(steps)).toMatchObject({ status: 'applied' });
});

test.each(['effect flash', 'ada (sad): Oh.', 'sound bell'])('a new chapter cannot bring in "%s"', async (line) => {
  const { write, permit } = await atWork();
  permit({ media: false });
  const { message } = await write('create_chapter', { file: '03', text: `scene c\n  ${line}\n  end` });
  expect(message).toContain('"Media and audio"');
});

test('an asset cannot be overwritten, or shadowed by case or extension', async () => {
  const { write, project } = await atWork();
  const { version } = project;
  const add = (file: string, bytes: Buffer) => write('add_asset', { file, base64: bytes.toString('base64') });
  for (const file of ['assets/backgrounds/lawn.png', 'Assets/Backgrounds/Lawn.PNG']) {
    expect((await add(file, Buffer.concat([PNG, PNG]))).message).toContain('"Delete"');
  }
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>');
  expect((await add('assets/backgrounds/LAWN.svg', svg)).message).toContain('has that name already');
  expect(project.version).toBe(version);
});
