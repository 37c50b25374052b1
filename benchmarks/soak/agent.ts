import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { signIn } from '../../e2e/testing/agent.ts';

type Agent = Awaited<ReturnType<typeof signIn>>;
type Task = (agent: Agent, page: Page) => Promise<unknown>;

const SCENE = 'scene_0';

const press = (page: Page, name: string): Promise<void> => page.locator(`button:text-is("${name}")`).click();

/** A real MCP client with a seat, whose every change needs the writer's approval. */
export async function invite(page: Page): Promise<Agent> {
  await page.getByRole('button', { name: 'Invite agent' }).click();
  await page.getByRole('radio', { name: 'For every change' }).check();
  const prompt = await page.getByRole('textbox', { name: 'Start prompt' }).inputValue();
  await page.keyboard.press('Escape');
  const agent = await signIn(/http:\S+\/mcp/.exec(prompt)![0], () => press(page, 'Connect'));
  await agent.join(prompt);
  return agent;
}

/** The writer sends a command, and the agent carries it out and reports. */
export async function command(page: Page, agent: Agent, task: keyof typeof TASKS): Promise<void> {
  await page.locator('[aria-label="Message to agent"]').fill(`Please ${task} the story.`);
  await press(page, 'Send');
  assert.equal((await agent.wait()).status, 'command');
  await TASKS[task](agent, page);
  const summary = { status: 'done', outcome: 'Done.', changed: [], checks: [], links: [] };
  await call(agent, 'report_builder_event', { type: 'result', text: 'That is **done**.', summary });
}

async function call(agent: Agent, tool: string, input = {}): ReturnType<Agent['call']> {
  const result = await agent.work(tool, input);
  assert(!result.isError, `${tool}: ${result.message}`);
  return result;
}

const TASKS = {
  async read(agent) {
    await call(agent, 'get_outline');
    await call(agent, 'read_script', { scene: SCENE });
    await call(agent, 'find_text', { text: 'lantern' });
    await call(agent, 'list_assets');
    await call(agent, 'check_story');
  },
  async edit(agent, page) {
    const heading = `scene ${SCENE}\n`;
    const longer = `${heading}  > A gull lands.\n`;
    for (const [find, replace, decision, status] of [
      [heading, longer, 'Allow once', 'applied'],
      [longer, `${heading}  > It stays.\n`, 'Reject', 'rejected'],
      [longer, heading, 'Allow once', 'applied'],
    ] as const) {
      const { version, file } = await call(agent, 'read_script', { scene: SCENE });
      const edit = agent.work('edit_script', { version, edits: [{ file, find, replace }] });
      assert.equal((await Promise.all([edit, press(page, decision)]))[0].status, status);
    }
  },
  async debug(agent) {
    await call(agent, 'debug_launch');
    await call(agent, 'debug_control', { action: 'pick', value: 1 });
    for (const action of ['back', 'over', 'inspect', 'stop']) await call(agent, 'debug_control', { action });
  },
  prove: (agent) => call(agent, 'prove_story'),
} satisfies Record<string, Task>;
