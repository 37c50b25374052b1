import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { MAX_MESSAGE_LENGTH } from '../shared/contract/channel.ts';
import Database from 'better-sqlite3';
import { REDIRECT, signIn } from './testing/agent.ts';
import { expect } from './testing/app.ts';
import { FILE, testOn } from './testing/at-work.ts';
import { panelOf } from './testing/panel.ts';

const STORY = 'scene start\n  > The tide is out.\n  end\n';
const DONE = { status: 'done', outcome: 'Done' };

const test = testOn(STORY);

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
  await expect(record).toContainText('The tide is in.');
  await expect(panel.conversation).not.toContainText('Step 0');
  await expect(async () => {
    await panel.button('Show earlier').click();
    await expect(panel.conversation).toContainText('Step 0', { timeout: 1000 });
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
  await expect(working.app.page.getByText('Nothing of the project is shared')).toBeVisible();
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

test('the queue is reordered by key and by drag, edited and cancelled', async ({ working }) => {
  const { app, panel, agent } = working;
  for (const text of ['One', 'Two', 'Three', 'Four']) await panel.send(text);
  await panel.button('Move command 1 of 4').press('ArrowDown');
  await expect(panel.button('Move command 2 of 4')).toBeFocused();
  await panel.queue.nth(2).dragTo(panel.queue.first());
  await expect(panel.queue).toHaveText(['Three', 'Two', 'One', 'Four']);
  await panel.queue.last().getByRole('button', { name: 'Cancel' }).click();

  const editor = app.page.getByRole('textbox', { name: 'Queued command' });
  await panel.button('Edit command').first().click();
  await editor.fill('Three, gently');
  await editor.press('Enter');
  await expect(panel.queue).toHaveText(['Three, gently', 'Two', 'One']);
  await panel.expectAccessible();

  await panel.button('Edit command').first().click();
  await editor.fill('Too late');
  await agent.report('result', 'Turned.', DONE);
  expect(await agent.wait()).toMatchObject({ command: { text: 'Three, gently' } });
  await panel.button('Queue as new').click();
  await expect(panel.queue).toHaveText(['Two', 'One', 'Too late']);
});

test('the agent gets just the mentions, attachments and context that the chip shows', async ({ working }) => {
  const { app, panel, agent } = working;
  const { page } = app;
  await agent.report('result', 'Turned.', DONE);
  await panel.message.pressSequentially('Shorten @sta');
  await expect(page.getByRole('option', { name: 'start scene', selected: true })).toBeVisible();
  await panel.expectAccessible();
  await panel.message.press('Enter');
  await expect(panel.message).toHaveValue('Shorten @start ');

  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 80, height: 60 } });
  const transfer = (name, bytes) =>
    page.evaluateHandle(
      ([name, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], name));
        return data;
      },
      [name, [...bytes]],
    );
  await panel.message.dispatchEvent('drop', { dataTransfer: await transfer('pier.png', picture) });
  await panel.message.evaluate(
    (box, clipboardData) => box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })),
    await transfer('gulls.wav', Buffer.from('RIFF\0\0\0\0WAVEfmt '.padEnd(64, '\0'))),
  );
  const attachments = page.getByRole('list', { name: 'Attachments' });
  await expect(attachments.getByRole('listitem')).toHaveText(['pier.png', 'gulls.wav']);
  const opacity = (canvas) => canvas.getContext('2d').getImageData(32, 32, 1, 1).data[3];
  await expect.poll(() => attachments.locator('canvas').evaluate(opacity)).toBe(255);
  await panel.button('Remove attachment').last().click();

  await panel.button('Context to share').click();
  await expect(page.getByRole('dialog')).toContainText(`start (scene, ${FILE})`);
  await panel.button('Leave out chapter').click();
  await expect(panel.button('Include chapter')).toBeVisible();
  await panel.expectAccessible();
  await page.getByRole('dialog').press('Escape');
  await panel.button('Send').click();
  const { context } = (await agent.wait()).command;
  expect(context).toMatchObject({ page: 'Script', mentions: [{ name: 'start' }], attachments: [{ name: 'pier.png' }] });
  expect(context.file).toBeUndefined();
});

test('Enter that ends a composition sends nothing, and a failed send keeps the draft', async ({ working }) => {
  const { app, panel } = working;
  await panel.message.fill('שלום');
  await expect(panel.message).toHaveCSS('direction', 'rtl');
  await panel.message.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(panel.message).toHaveValue('שלום');

  using database = openDatabase(app.home);
  database.run("CREATE TRIGGER full BEFORE INSERT ON commands BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
  await panel.message.press('Enter');
  await expect(app.page.getByText('disk is full')).toBeVisible();
  await expect(panel.message).toHaveValue('שלום');
});

test('with several agents, a command goes to the one that it is addressed to', async ({ working }) => {
  const { app, panel, agent } = working;
  await agent.report('result', 'Turned.', DONE);
  const other = await panel.invite('Inkwell');
  const waiting = agent.wait();
  await expect(panel.presence).toContainText(/Quill listening.*Inkwell/);
  await app.page.getByRole('combobox', { name: 'Addressee' }).selectOption('To Inkwell');
  await panel.send('For you alone');
  expect(await other.wait()).toMatchObject({ command: { text: 'For you alone' } });
  await app.page.getByRole('combobox', { name: 'Addressee' }).selectOption('Any agent');
  await panel.send('For anyone');
  expect(await waiting).toMatchObject({ command: { text: 'For anyone' } });
  await other.close();
});

test('steps fold, the view holds still for a writer who scrolled up, and a decision is in sight', async ({
  working,
}) => {
  const { panel, agent, edit } = working;
  const row = (text) => panel.conversation.getByText(text, { exact: true });
  for (let step = 0; step < 9; step++) await agent.call('read_script', { file: FILE });
  await expect(row('read_script')).toHaveCount(3);
  await panel.button('6 earlier steps').click();
  await expect(row('read_script')).toHaveCount(9);
  for (let step = 0; step < 40; step++) await agent.report('status', `Step ${step}`);
  await expect(row('Step 39')).toBeInViewport();

  await row('Step 10').evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await expect(panel.button('Jump to latest')).toBeVisible();
  const { y } = await row('Step 10').boundingBox();
  for (let step = 40; step < 45; step++) await agent.report('status', `Step ${step}`);
  await expect(row('Step 44')).toBeAttached();
  expect(Math.abs((await row('Step 10').boundingBox()).y - y)).toBeLessThan(3);

  await panel.permit('radio', 'For every change');
  const editing = edit();
  await expect(panel.button('Allow once')).toBeInViewport();
  await panel.expectAccessible();
  await panel.button('Allow once').click();
  await editing;
  await agent.work('report_builder_event', { type: 'question', text: 'More?', options: ['Enough'] });
  await expect(panel.button('Enough')).toBeInViewport();
  await panel.expectAccessible();
  await panel.button('Enough').click();
  await panel.button('Jump to latest').click();
  await expect(row('Step 44')).toBeInViewport();
});

test('100,000 past events and a long live command leave only a few hundred rows in the window', async ({
  working,
  launch,
}) => {
  const { app, dir, agent } = working;
  await app.quit();
  using database = openDatabase(app.home);
  database.run(`WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
    INSERT INTO events (project_id, at, body)
    SELECT (SELECT id FROM projects), 0, json_object('type', 'notice', 'text', 'Past ' || i) FROM n`);
  const panel = panelOf(await launch(dir));
  await expect(() => fetch(panel.address)).toPass();
  await expect(panel.conversation.getByText('Past 100000')).toBeInViewport();
  for (let step = 0; step < 420; step++) await agent.report('status', `Step ${step}`);
  await expect(panel.conversation.getByText('Step 419')).toBeInViewport();
  expect(await panel.conversation.locator('p').count()).toBeLessThan(410);
  await expect(panel.conversation).toContainText('Turn the tide');
});

function openDatabase(home) {
  const database = new Database(join(home, 'greenroom.db'));
  return { run: (sql) => database.exec(sql), [Symbol.dispose]: () => database.close() };
}
