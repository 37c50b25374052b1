import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { MAIN } from '../cli/testing/greenroom.ts';
import { makeFolder, makeProjectFolder } from '../project/testing/projects.ts';

const isAbsent = spawnSync('nvim', ['--version']).status !== 0 && !process.env.CI;
if (isAbsent) console.warn('Skipping the test of Neovim: nvim is not on PATH.');

const chapter = (declared, line) =>
  `\uFEFFcharacter مریم "Maryam" ^aaaaaa\r\nvar ${declared} = 0 ^bbbbbb\r\nscene a ^cccccc\r\n${line} ^dddddd\r\n`;

test.skipIf(isAbsent)(
  'Neovim, set up as the manual says, marks, fixes, renames and formats after Urdu and emoji',
  async () => {
    const manual = readFileSync(resolve(import.meta.dirname, '../../docs/editors.md'), 'utf8');
    const command = [process.execPath, MAIN].map((word) => JSON.stringify(word)).join(', ');
    const cwd = makeProjectFolder({
      'chapters/one.story': `${chapter('اعتماد', '\tمریم: سلام 👩‍👩‍👧 {اعتمد}')}\tend\r\n`,
      'setup.lua': /```lua([^`]*)```/.exec(manual)![1]!.replace("{ 'greenroom',", `{ ${command},`),
    });
    const script = resolve(import.meta.dirname, 'testing/writer.lua');
    const env = { ...process.env, XDG_STATE_HOME: makeFolder() };
    const { stdout } = await promisify(execFile)('nvim', ['--clean', '--headless', '-n', '-l', script], { cwd, env });

    expect(JSON.parse(stdout)).toEqual({ marked: 'اعتمد', definition: [2, 4] });
    expect(readFileSync(join(cwd, 'chapters/one.story'), 'utf8')).toBe(
      `${chapter('یقین', '  مریم: سلام 👩‍👩‍👧 🎭 {یقین}')}  end\r\n`,
    );
  },
);
