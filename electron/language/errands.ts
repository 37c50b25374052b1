import { on } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

const underWay = new Set<Promise<unknown>>();

/**
 * Runs a built script that parses a story in a thread of its own, and gives what it tells until it has ended. Nothing
 * ends it early, since ending a thread that has run wasm can take the whole process down.
 */
export async function* errand<News>(script: string, workerData: object): AsyncGenerator<News> {
  const worker = new Worker(join(import.meta.dirname, `../../dist/node/${script}.js`), { workerData });
  const ended = new Promise((resolve) => worker.once('exit', resolve));
  underWay.add(ended);
  void ended.then(() => underWay.delete(ended));
  for await (const [news] of on(worker, 'message', { close: ['exit'] })) yield news as News;
}

/** To quit before this would end those threads early too. */
export async function errandsEnded(): Promise<void> {
  await Promise.all(underWay);
}
