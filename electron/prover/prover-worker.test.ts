import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { checkedProgram } from '../../shared/prover/testing/programs.ts';

test('a story whose states would fill the memory is left undecided', { timeout: 120_000 }, async () => {
  const { header, scenes } = checkedProgram([
    `var scroll = "${'x'.repeat(18_000)}"`,
    'scene start',
    '  set scroll = scroll + scroll + scroll + scroll + scroll',
    '  label desk',
    '  if contains(scroll, "c")',
    '    end found',
    '  choice',
    ...['a', 'b'].flatMap((letter) => [`    * Write ${letter}`, `      set scroll = scroll + "${letter}"`]),
    '    * Stop',
    '      end',
    '  jump .desk',
  ])!;
  const contents = { header, scenes: [...scenes.values()], locations: [{ file: 'chapters/1.story', line: 2 }] };
  const parcel = { stamp: '', bytes: Buffer.from(JSON.stringify(contents)) };
  const resourceLimits = { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 4 };
  const worker = new Worker(new URL('prover-worker.ts', import.meta.url), { resourceLimits });
  onTestFinished(() => void worker.terminate());
  worker.postMessage({ parcel, job: 'prove', input: 3600 }, []);
  for await (const [word] of on(worker, 'message')) {
    if (!word.progress) return expect(word.result).toMatchObject({ complete: false, endings: [{ line: 13 }] });
  }
});
