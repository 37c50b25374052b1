import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { onTestFinished } from 'vitest';

/** Launches a one-chapter story in `greenroom dap`, and stops short of `configurationDone`. */
export async function debugging(lines: string[], launch = {}, initialize = {}) {
  const project = mkdtempSync(join(tmpdir(), 'greenroom café '));
  const path = join(project, 'chapters', 'première nuit.story');
  mkdirSync(join(project, 'chapters'));
  writeFileSync(join(project, 'greenroom.json'), JSON.stringify({ format: 1, title: 'Toll', start: 'start' }));
  writeFileSync(path, lines.join('\r\n'));

  const client = new DebugClient(process.execPath, join(import.meta.dirname, 'greenroom-dap.ts'), 'greenroom');
  client.defaultTimeout = 20_000;
  const output = { stdout: '', console: '', stderr: '' };
  client.on('output', ({ body }) => (output[body.category] += body.output));
  await client.start();
  onTestFinished(async () => {
    await client.stop();
    rmSync(project, { recursive: true });
  });
  await client.initializeRequest({ adapterID: 'greenroom', ...initialize });
  await Promise.all([client.waitForEvent('initialized'), client.launchRequest({ project, ...launch })]);

  const ask = async (command, given = {}) => (await client.send(command, { threadId: 1, ...given })).body;
  const reference = async (scope, frameId) =>
    (await ask('scopes', { frameId })).scopes.find(({ name }) => name === scope).variablesReference;
  return {
    client,
    path,
    output,
    ask,
    reference,
    /** Sends a request, and returns the stop that follows with its top frame's line. */
    move: async (command, given = {}) => {
      const [{ body }] = await Promise.all([client.waitForEvent('stopped'), ask(command, given)]);
      return { ...body, line: (await ask('stackTrace')).stackFrames[0].line };
    },
    breakAt: async (...breakpoints) => (await ask('setBreakpoints', { source: { path }, breakpoints })).breakpoints,
    value: async (expression, frameId = 1) => (await ask('evaluate', { expression, frameId })).result,
    scope: async (name, frameId = 1) => {
      const { variables } = await ask('variables', { variablesReference: await reference(name, frameId) });
      return Object.fromEntries(variables.map((each) => [each.name, each.value]));
    },
  };
}
