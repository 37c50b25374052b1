import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, PACKAGE_ROOT, test } from './testing/app.ts';
import { audienceOf } from './testing/audience.ts';
import { hum } from './testing/hum.ts';
import { loopbackOnlyTest } from './testing/loopback-only.ts';
import { panelOf } from './testing/panel.ts';
import { caretAfter } from './testing/script.ts';
import { scriptedModel } from './testing/scripted-model.ts';
import { realStory } from './testing/stories.ts';

const GAME = realStory('renpy/the-question/game');
const CODEX = join(PACKAGE_ROOT, 'node_modules/@openai/codex/bin/codex.js');

const configFor = (model: string) => `
model = "scripted"
model_provider = "scripted"
mcp_oauth_credentials_store = "file"
check_for_update_on_startup = false
analytics.enabled = false
features = { plugins = false, apps = false }
model_providers.scripted = { name = "Scripted", base_url = "${model}", wire_api = "responses" }
`;

/** Knows nothing but what the prompt and the tools tell it. */
function* replaceTheMusic(prompt: string) {
  const joined = yield ['join_builder_channel', { code: /GR(-[A-Z0-9]+)+/.exec(prompt)[0] }];
  const { seat } = joined;
  for (let delivery = joined; delivery.status !== 'ended';) {
    delivery = yield ['wait_for_builder_command', { seat, cursor: delivery.cursor }];
    if (delivery.status !== 'command') continue;
    const { file, scene } = delivery.command.context;
    const work = { seat, commandId: delivery.command.id };
    const { text, version } = yield ['read_script', { seat, file }];
    const edits = [{ file, find: /music \w+/.exec(text)[0], replace: 'music hum' }];
    const { status } = yield ['edit_script', { ...work, version, edits }];
    const summary = { status: 'done', outcome: `The edit was ${status}`, changed: [file], checks: [], links: [scene] };
    yield ['report_builder_event', { ...work, type: 'result', text: 'It now opens with hum.', summary }];
  }
}

test.skip(!GAME);

loopbackOnlyTest(import.meta.filename, 'the Codex CLI signs in and replaces the music', async ({ folder, launch }) => {
  const dir = join(folder(), 'question');
  execFileSync(process.execPath, [join(PACKAGE_ROOT, 'dist/node/greenroom.js'), 'import', GAME, dir]);
  writeFileSync(join(dir, 'assets/music/hum.wav'), hum());
  const onDisk = () => readFileSync(join(dir, 'chapters/01-script.story'), 'utf8');
  const before = onDisk();

  const home = folder({ '.codex/config.toml': configFor(await scriptedModel(replaceTheMusic)) });
  const running = [];
  const codex = (...args: string[]) => {
    // The test plays the browser, so Codex gets one that does nothing.
    const env = { HOME: home, PATH: process.env.PATH, BROWSER: 'true' };
    const child = spawn(process.execPath, [CODEX, ...args], { cwd: home, env, stdio: ['ignore', 'pipe', 'pipe'] });
    running.push(child);
    const run = { output: '', exit: once(child, 'close').then(([code]) => code) };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (run.output += chunk));
    return run;
  };

  const app = await launch(dir);
  const { page } = app;
  const panel = panelOf(app);
  try {
    await panel.button('Invite agent').click();
    await page.getByLabel('Your agent').selectOption('Codex');
    await panel.button('Copy set-up').click();
    await expect.poll(panel.clipboard).toMatch(/^codex /);
    const prompt = await page.getByRole('textbox', { name: 'Start prompt' }).inputValue();

    const setUp = codex(...(await panel.clipboard()).split(' ').slice(1));
    const authorize = /http:\S+\/authorize\S+(?=\s)/;
    await expect.poll(() => setUp.output).toMatch(authorize);
    const waitPage = await fetch(authorize.exec(setUp.output)[0]);
    const shown = await waitPage.text();
    expect(shown, setUp.output).toContain('Continue in Greenroom');
    const [, number] = /class="number">(\d+)/.exec(shown);
    await expect(page.getByRole('dialog', { name: 'sign in' })).toContainText(number);
    await panel.button('Connect').click();
    await expect(panel.button('Connect')).toBeHidden();
    await fetch(waitPage.url);
    expect(await setUp.exit, setUp.output).toBe(0);
    await panel.button('Copy line').click();
    await expect.poll(panel.clipboard).toContain('approval');
    appendFileSync(join(home, '.codex/config.toml'), `\n${await panel.clipboard()}\n`);
    await panel.button('Done').click();

    const job = codex('exec', '--skip-git-repo-check', '--json', prompt);
    await expect(panel.presence).toContainText('listening');
    await caretAfter(page, 'music illurock');
    await panel.send('Replace the music in this chapter');
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('The edit was applied');
    expect(onDisk()).toBe(before.replace('music illurock', 'music hum'));
    await panel.button('Play from here').click();
    await expect.poll(audienceOf(page).music).toContain('hum.wav');

    await panel.button('Permissions').click();
    await panel.button('End channel').click();
    expect(await job.exit, job.output).toBe(0);
    expect(job.output).toContain('The channel has ended.');
  } finally {
    for (const child of running) child.kill();
  }
});
