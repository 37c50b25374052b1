import { expect, test } from 'vitest';
import { prove } from './prove.ts';
import { checkedProgram } from './testing/programs.ts';

const proofOf = (lines, seconds = 60) => prove(checkedProgram(lines), { seconds });

test('a search that runs short of memory ends with what is still open', () => {
  const program = checkedProgram(['scene start', '  > Hello.', '  end']);
  expect(prove(program, { seconds: 60, isFull: () => false }).complete).toBe(true);
  expect(prove(program, { seconds: 60, isFull: () => true })).toMatchObject({ complete: false, findings: [] });
});

test('a hub of thirty topics is settled without trying their orders, and the finding names the condition', () => {
  const topics = Array.from({ length: 30 }, (_, number) => [`    * {once} Topic ${number}`, '      set asked += 1']);
  const hub = ['  choice', '    * {if asked > 30} Boast', '    * Leave', '      end', ...topics.flat(), '  jump start'];
  expect(proofOf(['var asked = 0', 'scene start', ...hub])).toMatchObject({
    complete: true,
    findings: [{ code: 'impossible-option', line: 2, message: expect.stringContaining('"asked > 30" never holds') }],
  });
});

test('with no time, nothing is claimed', () => {
  expect(proofOf(['scene start', '  end'], 0)).toMatchObject({ complete: false, findings: [], unreachableScenes: [] });
});
