import type { Fixture, Row } from '../benchmark.ts';
import { CLI, runProcess, script } from '../measure-process.ts';

/** The player's code runs in Node, so that the peak memory is that of the game alone. */
export function saves({ dir }: Fixture): Row[] {
  const game = `${dir}-saves`;
  runProcess([CLI, 'publish', dir, game]);
  const { stdout, megabytes } = runProcess([script('save-game.ts'), game]);
  return (JSON.parse(stdout) as Row[]).map((row) => ({ ...row, ours: { ...row.ours, megabytes } }));
}
