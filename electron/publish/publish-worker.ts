import { parentPort, workerData } from 'node:worker_threads';
import type { Step, Stopped } from '../../shared/contract/publish.ts';
import { Refusal } from '../../shared/refusal.ts';
import { draftGame, type Draft } from './draft.ts';

export type News = { step: Step } | { refusal: string } | Draft | Stopped;

const { dir, out } = workerData as { dir: string; out: string };
const tell = (news: News): void => parentPort!.postMessage(news);

try {
  tell(await draftGame(dir, out, (step) => tell({ step })));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  tell({ refusal: error.message });
}
