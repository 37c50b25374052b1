import { create } from 'zustand';
import type { Checkup } from '../../shared/contract/health.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';
import { typingLanded } from '../store.ts';

export const SECONDS = { usual: 30, longer: 300 };

interface Status {
  checkup?: Checkup;
  /** While a proof is under way, the share of the lines that it has decided. */
  progress?: number;
}

export const useCheckup = create<Status>(() => ({}));

let latest = 0;

on('project', () => {
  latest++;
  useCheckup.setState({}, true);
});
on('proofProgress', ({ done, total }) =>
  useCheckup.setState(({ progress }) => (progress === undefined ? {} : { progress: done / (total || 1) })),
);

export async function prove(seconds: number): Promise<void> {
  const turn = ++latest;
  useCheckup.setState({ progress: 0 });
  await typingLanded();
  if (turn !== latest) return;
  const checkup = await ask('prove', seconds).catch(report);
  if (turn === latest) useCheckup.setState({ progress: undefined, ...(checkup && { checkup }) });
}

export function cancelProof(): void {
  latest++;
  useCheckup.setState({ progress: undefined });
  ask('cancelProof').catch(report);
}
