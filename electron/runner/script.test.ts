import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../project/testing/projects.ts';
import { scriptCommand } from './script.ts';

test('the command runs a script whose path has spaces, accents and a shell’s own signs', () => {
  const file = "Zoë's $apps & (more)/agent.mjs";
  const command = scriptCommand(join(makeFolder({ [file]: 'console.log(process.argv[2])' }), file));
  expect(execSync(`${command} GR-1`, { encoding: 'utf8' }).trim()).toBe('GR-1');
});

test('on Windows the path is in double quotes, which both of its shells take', () => {
  expect(scriptCommand('C:\\Program Files\\agent.mjs', 'win32')).toBe('node "C:\\Program Files\\agent.mjs"');
});
