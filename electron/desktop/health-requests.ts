import { setTimeout } from 'node:timers/promises';
import type { healthRequests } from '../../shared/contract/health.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { Refusal } from '../../shared/refusal.ts';
import { checkUp, findWay, standingCheckup } from '../prover/checkup.ts';
import { runJob } from '../prover/run-job.ts';
import type { Desk } from './desk.ts';

const SECONDS = { map: 3, way: 10, opening: 1 };
/** How long "Play from here" waits, which includes packing a long story. */
const OPENING_MS = 3000;
/** For a longer story a short proof settles little and takes hundreds of megabytes, so the map starts none. */
const MAP_PROOF_WORDS = 250_000;

type Errand = 'proof' | 'map' | 'way' | 'opening';

export function healthHandlers(desk: Desk): Handlers<typeof healthRequests> {
  const errands = new Map<Errand, AbortController>();
  const cancel = (errand: Errand): void => errands.get(errand)?.abort();

  /** Takes the place of the last of its kind. Undefined if it is cancelled in turn. */
  async function run<Result>(
    errand: Errand,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    cancel(errand);
    const { signal } = errands.set(errand, new AbortController()).get(errand)!;
    try {
      return await work(signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  desk.on('project', () => [...errands.keys()].forEach(cancel));

  return {
    prove: (seconds) =>
      run('proof', (signal) =>
        checkUp(desk.project, seconds, { signal, onProgress: (progress) => desk.push('proofProgress', progress) }),
      ),
    cancelProof: () => cancel('proof'),
    async unreachableScenes() {
      const { project } = desk;
      const checkup =
        (await project.story.outline()).words > MAP_PROOF_WORDS
          ? standingCheckup(project)
          : await run('map', (signal) => checkUp(project, SECONDS.map, { signal }));
      return checkup && 'unreachableScenes' in checkup ? checkup.unreachableScenes : [];
    },
    findWay: (question) =>
      run('way', (signal) => findWay(desk.project, { ...question, seconds: SECONDS.way }, { signal })),
    cancelFindWay: () => cancel('way'),
    readersOpening(place) {
      const { story } = desk.project;
      const search = run('opening', async (signal) => {
        const { spot, mark, version } = await story.threshold(place);
        if (!spot) return story.opening();
        const found = await runJob(story, 'readersOpening', { spot, seconds: SECONDS.opening }, { signal });
        return found.opening && found.version === version ? { ...found.opening, mark } : undefined;
      });
      // A search that is too late goes on, so that the next one finds the story unpacked.
      return Promise.race([search, setTimeout(OPENING_MS, undefined, { ref: false })]);
    },
    async replayOpening({ version, route }) {
      if (version !== desk.project.version) throw new Refusal('The story has changed. Look for this route again.');
      return runJob(desk.project.story, 'replayOpening', route);
    },
  };
}
