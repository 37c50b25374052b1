import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, PACKAGE_ROOT, test } from './testing/app.ts';
import { audienceOf } from './testing/audience.ts';
import { hum } from './testing/hum.ts';
import { panelOf } from './testing/panel.ts';
import { caretAfter, script } from './testing/script.ts';
import { realStory } from './testing/stories.ts';

const GAME = realStory('renpy/the-question/game');
const FILE = 'chapters/01-script.story';

test.skip(!GAME);

test('an invited agent replaces the music in a real visual novel', async ({ folder, launch }) => {
  const dir = join(folder(), 'question');
  const onDisk = () => readFileSync(join(dir, FILE), 'utf8');

  await test.step('The Question is imported with all of its story', () => {
    const greenroom = join(PACKAGE_ROOT, 'dist/node/greenroom.js');
    const report = execFileSync(process.execPath, [greenroom, 'import', GAME, dir, '--json'], { encoding: 'utf8' });
    expect(JSON.parse(report).skipped).toEqual([]);
    // The game has only one piece of music.
    writeFileSync(join(dir, 'assets/music/hum.wav'), hum());
  });

  const app = await launch(dir);
  const { page } = app;
  const audience = audienceOf(page);
  const panel = panelOf(app);

  await test.step('the writer edits a line, and the stage shows it', async () => {
    const [, opening] = /> (.{30})/.exec(onDisk());
    await caretAfter(page, opening);
    await page.keyboard.type(' Rain taps the glass. ');
    await expect(audience.stage).toContainText('Rain taps the glass.');
    await expect.poll(onDisk).toContain('Rain taps the glass.');
  });

  await test.step('they play to both endings, with pictures and sound', async () => {
    const [good, bad] = [...onDisk().matchAll(/\[b\](.+)\[\/b\].*\n\s*end/g)].map(([, title]) => `${title}.`);
    const first = await audience.playThrough([0, 0]);
    expect(first.lines).toContain(good);
    expect(first.pictures).toEqual(
      expect.arrayContaining(['lecturehall', 'uni', 'meadow', 'club', 'sylvie green_smile', 'sylvie blue_giggle']),
    );
    await expect.poll(audience.music).toContain('illurock.opus');
    const second = await audience.playThrough([1]);
    expect(second.lines).toContain(bad);
    expect(second.lines).not.toContain(good);
  });

  const { agent, prompt } = await test.step('they invite an agent, which signs in and joins', async () => {
    await panel.button('Invite agent').click();
    for (const name of ['Read', 'Edit content', 'Media and audio'])
      await expect(page.getByRole('checkbox', { name })).toBeChecked();
    for (const name of ['Publish', 'Delete']) await expect(page.getByRole('checkbox', { name })).not.toBeChecked();
    await expect(page.getByRole('radio', { name: 'For publish and delete' })).toBeChecked();
    const prompt = await page.getByRole('textbox', { name: 'Start prompt' }).inputValue();
    await panel.button('Copy prompt').click();
    await expect.poll(panel.clipboard).toBe(prompt);

    const agent = await panel.admit('Connect');
    expect(await agent.join(prompt)).toMatchObject({ seat: expect.any(String) });
    await panel.button('Done').click();
    return { agent, prompt };
  });

  await test.step('the agent replaces the music, and the file differs in that one line', async () => {
    const before = onDisk().split('\n');
    const waiting = agent.wait();
    await expect(panel.presence).toHaveText('Quill listening');
    await caretAfter(page, 'music illurock');
    await page.keyboard.press('Shift+Home');
    await panel.send('Replace the music in this chapter');
    expect((await waiting).command).toMatchObject({
      text: 'Replace the music in this chapter',
      context: { page: 'Script', file: FILE, scene: 'start', selection: { text: 'music illurock' } },
    });

    await agent.report('status', 'Looking for another track');
    await expect(panel.conversation).toContainText('Looking for another track');
    expect(JSON.stringify(await agent.call('list_assets'))).toContain('hum');
    await expect(panel.conversation).toContainText('list_assets');
    const { version } = await agent.call('read_script', { file: FILE });
    const edits = [{ file: FILE, find: 'music illurock', replace: 'music hum' }];
    expect(await agent.work('edit_script', { version, edits })).toMatchObject({ status: 'applied' });
    await expect(panel.conversation).toContainText('edit_script');
    const summary = { status: 'done', outcome: 'One track replaced', changed: [FILE], checks: [], links: ['start'] };
    await agent.report('result', 'The chapter now opens with **hum**.', summary);

    await expect(panel.conversation).toContainText('The chapter now opens with hum.');
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('One track replaced');
    await expect(page.getByRole('region', { name: 'What changed' }).locator('ins')).toHaveText('music hum');
    await expect(script(page)).toContainText('music hum');
    await expect.poll(audience.music).toContain('hum.wav');
    expect(onDisk().split('\n')).toEqual(before.with(before.indexOf('  music illurock'), '  music hum'));
  });

  await test.step('with "For every change", an edit waits on its diff', async () => {
    await panel.permit('radio', 'For every change');
    await panel.send('Try other weather');
    await agent.wait();

    const decideOn = async (find: string, replace: string, choice: string) => {
      const before = onDisk();
      const { version } = await agent.call('read_script', { file: FILE });
      const editing = agent.work('edit_script', { version, edits: [{ file: FILE, find, replace }] });
      await expect(panel.approval.locator('del')).toContainText(find);
      await expect(panel.approval.locator('ins')).toContainText(replace);
      expect(onDisk()).toBe(before);
      await panel.button(choice).click();
      return (await editing).status;
    };
    expect(await decideOn('Rain taps', 'Hail raps', 'Allow once')).toBe('applied');
    expect(await decideOn('Hail raps', 'Snow dusts', 'Reject')).toBe('rejected');
    expect(onDisk()).toContain('Hail raps the glass.');
  });

  await test.step('"End channel" kills the code', async () => {
    await agent.report('result', 'Hail it is.', {
      status: 'done',
      outcome: 'Hail',
      changed: [],
      checks: [],
      links: [],
    });
    const waiting = agent.wait();
    await expect(panel.presence).toHaveText('Quill listening');
    await panel.button('Permissions').click();
    await panel.button('End channel').click();
    expect(await waiting).toMatchObject({ status: 'ended' });
    expect(await agent.call('read_script', { file: FILE })).toMatchObject({ isError: true });
    expect(await agent.join(prompt)).toMatchObject({ isError: true });
    await agent.close();
  });
});
