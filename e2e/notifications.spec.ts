import { expect, test } from './testing/app.ts';
import { panelOf } from './testing/panel.ts';

test('a decision calls the writer back to a window in the background', async ({ launch, project }) => {
  const app = await launch(project({ 'chapters/01.story': 'scene start\n  end\n' }));
  // The test display has no desktop to show notifications or to move the focus.
  await app.electron.evaluate(({ BrowserWindow, Notification }) => {
    const [window] = BrowserWindow.getAllWindows();
    const desktop = (globalThis.desktop = { shown: [], focused: false });
    Notification.isSupported = () => true;
    Notification.prototype.show = function () {
      desktop.shown.push(this);
    };
    window.isFocused = () => desktop.focused;
    window.focus = () => void (desktop.focused = true);
  });
  const shown = () => app.electron.evaluate(() => globalThis.desktop.shown.map(({ title, body }) => ({ title, body })));
  const panel = panelOf(app);
  const agent = await panel.invite();
  await panel.send('Tidy up');
  await agent.wait();
  await agent.report('question', '<a href="x">Which</a>\none?');
  const expected = [
    { title: 'An agent asks to connect', body: 'Quill' },
    { title: 'An agent has a question', body: expect.stringMatching(/^Quill: .a href="x".Which.\/a. one\?$/) },
  ];
  expect(await shown()).toEqual(expected);
  if (process.platform === 'linux') expect((await shown())[1].body).not.toContain('<');

  await app.electron.evaluate(() => globalThis.desktop.shown[1].emit('click'));
  await agent.report('question', 'And now?');
  expect(await shown()).toEqual(expected);
  await agent.close();
});
