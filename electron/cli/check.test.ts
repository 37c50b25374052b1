import { expect, test } from 'vitest';
import { makeProjectFolder } from '../project/testing/projects.ts';
import { greenroom, greenroomJson } from './testing/greenroom.ts';

const story = (text: string | Uint8Array) => makeProjectFolder({ 'chapters/a.story': text });

test('an error is shown under its line, without the id, and exits 1', () => {
  const { status, stdout } = greenroom('check', story('scene a\r\n  mira: Hello. ^abc123\r\n  end\r\n'));
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^chapters\/a\.story:2:3: error: .*\[unknown-character\]\n {2}2 \| {3}mira: Hello\.\n {4}\| {3}\^{4}\n/,
  );
  expect(stdout).toContain('1 error, 0 warnings');
});

test('warnings alone exit 0', () => {
  expect(greenroomJson('check', story('scene a\n  music gone\n  end\n'))).toMatchObject({
    status: 0,
    diagnostics: [{ severity: 'warning', code: 'missing-asset', file: 'chapters/a.story', line: 2 }],
  });
});

test('a story cannot send control characters to the terminal', () => {
  const { stdout } = greenroom('check', story('scene a\n  nobody: \x1b[2J\x9b\x07\u202e\n  end\n'));
  expect(stdout).toContain('nobody: ');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('a chapter that cannot be read is an error', () => {
  const dir = makeProjectFolder({
    'chapters/a.story': 'scene a\n  end\n',
    'chapters/b.story': Uint8Array.of(0x3e, 0xe9, 0x20),
  });
  expect(greenroomJson('check', dir)).toMatchObject({ status: 1, diagnostics: [{ file: 'chapters/b.story' }] });
});

test('a long report comes through a pipe whole', () => {
  const { diagnostics } = greenroomJson('check', story(`scene a\n${'  nobody: Hello.\n'.repeat(5000)}  end\n`));
  expect(diagnostics).toHaveLength(5000);
});
