import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './testing/app.ts';
import { hum } from './testing/hum.ts';
import { panelOf } from './testing/panel.ts';

const FILE = 'chapters/01.story';
const URDU = 'کشتی آج پھر دیر سے آئے گی۔ ';
const STORY = `character ada "Ada"
character duke "${'The Most Serene Duke '.repeat(8)}"
scene start
  background pier
  music tide
  ada: Short, with "quotes" and a \`tick\`.
  ada: Middling. ${'The tide creeps in. '.repeat(40)}
  ada: Endless. ${'The tide creeps in. '.repeat(120)}
  duke: Hello.
  ada: ${URDU}
  ada: ${URDU.repeat(70)}
  ask name "Asking. ${'Who goes there? '.repeat(120)}"
  title Heading. ${'Low water. '.repeat(60)}
  background cliff
  show ghost
  music dirge
  ambience wind
  choice
${Array.from({ length: 14 }, (_, at) => `    * Door ${at + 1}\n      end`).join('\n')}
var name = ""
`;
const lineOf = (words: string) => STORY.slice(0, STORY.indexOf(words)).split('\n').length;
const plain = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><rect width="16" height="9" fill="${colour}"/></svg>`;

async function watching(app) {
  const agent = await panelOf(app).invite();
  const look = async (words: string, phone?: boolean) => {
    const input = { seat: agent.seat, file: FILE, line: lineOf(words), phone };
    const { structuredContent, content } = await agent.client.callTool({ name: 'view_stage', arguments: input });
    const seen = await app.electron.evaluate(({ nativeImage }, data) => {
      const image = nativeImage.createFromBuffer(Buffer.from(data, 'base64'));
      const [blue, , red] = image.crop({ x: 20, y: 5, width: 1, height: 1 }).toBitmap();
      return { ...image.getSize(), sky: red > 200 && blue < 50 ? 'red' : blue > 200 && red < 50 ? 'blue' : 'other' };
    }, content[1].data);
    return { ...structuredContent, ...seen };
  };
  return { agent, look };
}

test('an agent sees the stage, what overflows and which assets fail, and the writer notices nothing', async ({
  launch,
  project,
}) => {
  const dir = project({
    [FILE]: STORY,
    'assets/backgrounds/pier.svg': plain('red'),
    'assets/backgrounds/cliff.png': 'no picture',
    'assets/music/dirge.ogg': 'no music',
    'assets/music/tide.wav': hum(),
  });
  const app = await launch(dir);
  const { agent, look } = await watching(app);
  const { message } = panelOf(app);
  await message.focus();
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(1.2));

  const [short, middling, onPhone, endless] = await Promise.all([
    look('Short'),
    look('Middling'),
    look('Middling', true),
    look('Endless'),
  ]);
  expect(short).toMatchObject({ width: 960, height: 540, sky: 'red', overflows: [], assetProblems: [] });
  expect(middling.overflows).toEqual([]);
  expect(onPhone).toMatchObject({ width: 360, height: 640, sky: 'red', overflows: [{ what: 'line' }] });
  expect(endless.overflows).toMatchObject([{ what: 'line', text: expect.stringMatching(/^Endless/) }]);
  expect(endless.overflows[0].hiddenRows).toBeGreaterThan(1);
  expect((await look('Hello')).overflows).toMatchObject([{ what: 'name' }]);
  expect((await look('Asking')).overflows).toMatchObject([{ what: 'question' }]);
  expect((await look('Heading')).overflows).toMatchObject([{ what: 'title' }]);

  const doors = await look('choice');
  expect(doors.overflows.at(-1)).toMatchObject({ what: 'option 14', text: 'Door 14', hiddenRows: 1 });
  expect(doors.overflows.length).toBeLessThan(7);
  expect(doors.assetProblems).toEqual([
    'Unreadable background: cliff',
    'Missing sprite: ghost',
    'Unreadable music: dirge',
    'Missing ambience: wind',
  ]);

  await look('Short');
  writeFileSync(join(dir, 'assets/backgrounds/pier.svg'), plain('blue'));
  expect((await look('Short')).sky).toBe('blue');

  await expect(message).toBeFocused();
  await expect(app.page.frameLocator('[title=Stage]').getByText('Door 1')).toHaveCount(0);
  const visible = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.isVisible()),
  );
  expect(visible.toSorted((a, b) => Number(a) - Number(b))).toEqual([false, true]);

  await agent.close();
  const closed = app.electron.waitForEvent('close');
  await (await app.electron.browserWindow(app.page)).evaluate((window) => window.close());
  await closed;
});

test('Urdu is measured in its own font', async ({ launch, project }) => {
  const manifest = JSON.stringify({ format: 1, title: 'Low Tide', start: 'start', language: 'ur_PK' });
  const app = await launch(project({ 'greenroom.json': manifest, [FILE]: STORY }));
  const { agent, look } = await watching(app);
  const first = await look(URDU.repeat(2));
  expect(first.overflows).toMatchObject([{ what: 'line' }]);
  expect((await look(URDU)).overflows).toEqual([]);
  expect((await look(URDU, true)).overflows).toEqual([]);
  expect((await look(URDU.repeat(2))).overflows).toEqual(first.overflows);
  await agent.close();
});
