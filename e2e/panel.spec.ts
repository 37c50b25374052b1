import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { MAX_MESSAGE_LENGTH } from '../shared/contract/channel.ts';
import { REDIRECT, signIn } from './testing/agent.ts';
import { expect, test as base } from './testing/app.ts';
import { panelOf } from './testing/panel.ts';

const FILE = 'chapters/01.story';
const STORY = 'scene start\n  > The tide is out.\n  end\n';

const test = base.extend({
  /** A window with a small story open, and an agent that has taken the command "Turn the tide". */
  working: async ({ launch, project }, use) => {
    const dir = project({ [FILE]: STORY });
    const app = await launch(dir);
    const panel = panelOf(app);
    const agent = await panel.invite();
    await panel.send('Turn the tide');
    await agent.wait();
    const { version } = await agent.call('read_script', { file: FILE });
    const edit = () => agent.work('edit_script', { version, edits: [{ file: FILE, find: 'out', replace: 'in' }] });
    await use({ app, dir, panel, agent, edit, onDisk: () => readFileSync(join(dir, FILE), 'utf8') });
    await agent.close();
  },
});

test('a client is asked about on the welcome screen, and only a button or Escape answers it', async ({ launch }) => {
  const app = await launch();
  const panel = panelOf(app);
  await expect(panel.button('example')).toBeVisible();
  // The server starts after the window.
  await expect(() => fetch(panel.address)).toPass();
  await expect(panel.admit('Deny', '<i>Stranger</i>')).rejects.toThrow('access_denied');

  const attempt = expect(signIn(panel.address, () => {})).rejects.toThrow('access_denied');
  await expect(app.page.getByRole('dialog')).toContainText(REDIRECT);
  await app.page.keyboard.press('Enter');
  await app.page.mouse.click(5, 5);
  await expect(app.page.getByRole('dialog')).toBeFocused();
  await app.page.keyboard.press('Escape');
  await attempt;
});

test('a question is answered by an option or in words, within the same command', async ({ working }) => {
  const { app, panel, agent } = working;
  await agent.work('report_builder_event', { type: 'question', text: 'Which way?', options: ['Inward', 'Outward'] });
  await expect(panel.conversation).toContainText('Waiting for your answer');
  await panel.button('Inward').click();
  expect(await agent.wait()).toMatchObject({ status: 'answer', answer: 'Inward' });

  await agent.report('question', 'How fast?');
  await app.page.getByRole('textbox', { name: 'Your answer' }).fill('Slowly');
  await app.page.keyboard.press('Enter');
  expect(await agent.wait()).toMatchObject({ status: 'answer', answer: 'Slowly' });
  await expect(panel.conversation).toContainText(/Which way\?.*Inward.*How fast\?.*Slowly/s);
});

test('a reply is Markdown with no HTML and nothing to load, and a false claim shows', async ({ working }) => {
  const { panel, agent } = working;
  const text =
    '**Turned** it. <b>raw</b>\n\n<img src="x">\n\n![map](https://story.example/map.png) [more](https://story.example/)';
  await agent.report('result', text, { status: 'done', outcome: 'Rewrote it all', changed: [FILE] });
  await expect(panel.conversation.locator('strong')).toHaveText('Turned');
  for (const shown of ['<b>raw</b>', '<img src="x">', 'map (https://story.example/map.png)'])
    await expect(panel.conversation).toContainText(shown);
  await expect(panel.conversation.locator('img, a')).toHaveCount(0);
  await expect(panel.conversation.getByRole('region', { name: 'Summary' })).toContainText('Rewrote it all');
  await expect(panel.conversation.getByRole('region', { name: 'What changed' })).toContainText('Nothing was changed');
});

test('a reply that is nested absurdly deep is shown as typed', async ({ working }) => {
  const text = `${'>'.repeat(3000)} deep`;
  await working.agent.report('question', text);
  await expect(working.panel.conversation).toContainText(text);
});

test('a long command comes back a page at a time, and never claims that nothing changed', async ({ working }) => {
  const { app, panel, agent, edit } = working;
  await edit();
  for (let step = 0; step < 250; step++) await agent.report('status', `Step ${step}`);
  await agent.report('result', 'Turned.', { status: 'done', outcome: 'Turned', changed: [], checks: [], links: [] });
  await app.page.reload();
  const record = panel.conversation.getByRole('region', { name: 'What changed' });
  await expect(record).toContainText('for the whole record');
  await expect(async () => {
    await panel.button('Show earlier').click();
    await expect(record).toContainText('The tide is in.', { timeout: 1000 });
  }).toPass();
});

test('a stray Enter approves nothing, and cancelling voids the approval', async ({ working }) => {
  const { app, panel, edit, onDisk } = working;
  await panel.permit('radio', 'For every change');
  await panel.message.focus();
  const editing = edit();
  await expect(panel.approval).toBeVisible();
  await app.page.keyboard.press('Enter');
  await expect(panel.message).toBeFocused();
  await panel.button('Cancel command').click();
  expect((await editing).status).not.toBe('applied');
  await expect(panel.approval).toBeHidden();
  await expect(panel.conversation).toContainText('Cancelled');
  expect(onDisk()).toBe(STORY);
});

test('permissions apply at once, and no context is sent while "Read" is off', async ({ working }) => {
  const { panel, agent, edit } = working;
  await panel.permit('checkbox', 'Edit content', false);
  expect(await edit()).toMatchObject({ status: 'blocked' });
  await expect(panel.conversation).toContainText('Blocked');
  await agent.report('error', 'I may not.', { status: 'failed', outcome: 'Not allowed' });

  await panel.permit('checkbox', 'Read', false);
  await panel.send('What now?');
  expect(JSON.stringify(await agent.wait())).not.toContain(FILE);
});

test('after a restart the conversation is back, and a silent agent’s command can be resumed or handed on', async ({
  working,
  launch,
}) => {
  const { app, dir, agent } = working;
  await app.quit();
  const panel = panelOf(await launch(dir));
  await expect(panel.conversation).toContainText(/Turn the tide.*Quill has gone silent/s);
  await panel.button('Copy resume prompt').click();
  await expect.poll(panel.clipboard).toContain(agent.commandId);

  await panel.button('Hand on').click();
  const next = await panel.invite();
  expect(await next.wait()).toMatchObject({ command: { id: agent.commandId, text: 'Turn the tide' } });
  await next.close();
});

test('a message that is too long stays in its box, with the reason', async ({ launch, project }) => {
  const app = await launch(project({ [FILE]: STORY }));
  const panel = panelOf(app);
  await panel.message.fill('a'.repeat(MAX_MESSAGE_LENGTH + 7));
  await panel.message.press('Enter');
  await expect(app.page.getByText('Too long by 7')).toBeVisible();
  await expect(panel.message).not.toBeEmpty();
});

test('with the port taken the story still opens, and inviting says what to do', async ({ launch, project }) => {
  await using squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const app = await launch(project({ [FILE]: STORY }), { GREENROOM_PORT: String(squatter.address().port) });
  await expect(app.page.getByRole('textbox', { name: 'Script' })).toContainText('The tide is out.');
  await panelOf(app).button('Invite agent').click();
  await expect(app.page.getByRole('dialog')).toContainText(/taken by another program.*GREENROOM_PORT/);
});
