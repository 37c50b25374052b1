import { create } from 'zustand';
import { MAX_FILES_A_STEP } from '../../shared/contract/assets.ts';
import { type Guess, guessAsset, kindsFor } from '../../shared/project/guess-asset.ts';
import { type Asset, type AssetKind, assetOf, stemOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { useWorkspace } from '../store.ts';
import { type Arrival, placements } from './arrivals.ts';
import { examine } from './examine.ts';
import { chosenFiles, type Offered } from './offered-files.ts';

/** A step is saved in one go, during which the main process does nothing else. */
const STEP_BYTES = 8 * 2 ** 20;

export interface Intake {
  arrivals: Arrival[];
  /** A sentence for each file that cannot go in. */
  refused: string[];
}

export const useProgress = create<{ work?: { label: string; done: number; total: number; cancel: () => void } }>(
  () => ({}),
);

/** Stops between items when the writer cancels or leaves the project, and then returns false. */
async function withProgress<Item>(
  label: string,
  items: readonly Item[],
  run: (item: Item) => Promise<void>,
): Promise<boolean> {
  const project = useWorkspace.getState().project?.id;
  const cancelled = new AbortController();
  const isWanted = (): boolean => !cancelled.signal.aborted && useWorkspace.getState().project?.id === project;
  try {
    for (const [done, item] of items.entries()) {
      if (!isWanted()) break;
      useProgress.setState({ work: { label, done, total: items.length, cancel: () => cancelled.abort() } });
      await run(item);
    }
    return isWanted();
  } finally {
    useProgress.setState({ work: undefined });
  }
}

export async function takeIn(offered: readonly Offered[], hint: Partial<Guess>): Promise<Intake> {
  const cast = [...new Set((await ask('assets')).flatMap(({ pose, name }) => (pose ? name : [])))];
  const intake: Intake = { arrivals: [], refused: [] };
  const isComplete = await withProgress('Checking files', offered, async ({ path, file }) => {
    try {
      const { extension, content } = await examine(file);
      intake.arrivals.push({
        path,
        file,
        extension,
        content,
        guess: guessAsset(path, content, hint, cast),
        choice: 'add',
      });
    } catch (error) {
      intake.refused.push(
        `“${path}” ${error instanceof Refusal ? error.message : 'is damaged or cut short. Save it again'}.`,
      );
    }
  });
  return isComplete ? intake : { arrivals: [], refused: [] };
}

/** Reads files, and hands them to `save` a few at a time. */
export async function inSteps<Item extends { source: File }>(
  items: readonly Item[],
  save: (step: (Item & { bytes: Uint8Array<ArrayBuffer> })[]) => Promise<void>,
): Promise<void> {
  let step: Parameters<typeof save>[0] = [];
  await withProgress('Adding files', items, async (item) => {
    await item.source.arrayBuffer().then(
      (buffer) => step.push({ ...item, bytes: new Uint8Array(buffer) }),
      () => report(`“${item.source.name}” was moved or changed meanwhile. Add it again.`),
    );
    const isFull =
      step.length === MAX_FILES_A_STEP || step.reduce((size, { bytes }) => size + bytes.length, 0) >= STEP_BYTES;
    if (step.length === 0 || (!isFull && item !== items.at(-1))) return;
    await save(step);
    step = [];
  });
}

/** Resolves to the assets that went in. */
export async function putIn(arrivals: readonly Arrival[]): Promise<Asset[]> {
  const places = placements(arrivals, await ask('assets'));
  const wanted = arrivals.flatMap(({ file, choice }, at) =>
    choice === 'skip' ? [] : { source: file, ...places[at]! },
  );
  const added: Asset[] = [];
  await inSteps(wanted, async (step) => {
    await ask(
      'putAssets',
      step.map(({ file, replaces, bytes }) => ({ file, replaces, bytes })),
    );
    added.push(...step.map(({ file }) => assetOf(file)!));
  });
  if (added.length > 0)
    notify({
      tone: 'info',
      text: `Added ${added.length === 1 ? `“${stemOf(added[0]!.file)}”` : `${added.length} files`}.`,
    });
  return added;
}

export async function takeInOnly(offered: readonly Offered[], hint: Partial<Guess>): Promise<Arrival[]> {
  const { arrivals, refused } = await takeIn(offered, hint);
  const fits = ({ content }: Arrival): boolean => !hint.kind || kindsFor(content).includes(hint.kind);
  for (const { path } of arrivals.filter((arrival) => !fits(arrival)))
    refused.push(`“${path}” cannot be a ${hint.kind === 'music' ? 'piece of music' : hint.kind}.`);
  if (refused.length > 0) report(refused.join(' '));
  return arrivals.filter(fits);
}

/** Gives a file to a missing asset, or new content to one that exists. */
export async function fill(guess: Guess, offered: readonly Offered[]): Promise<void> {
  const arrivals = await takeInOnly(offered, guess);
  await putIn(arrivals.map((arrival) => ({ ...arrival, guess, choice: 'replace' })));
}

/** Lets the writer choose files, and resolves to those that went in. For sprites, `name` is their folder. */
export async function addAssets(kind?: AssetKind, name?: string): Promise<Asset[]> {
  return putIn(await takeInOnly(await chosenFiles('files'), { kind: kind === 'voice' ? 'sound' : kind, name }));
}
