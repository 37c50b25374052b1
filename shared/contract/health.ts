import { z } from 'zod';
import type { Proof, ProofCode } from '../prover/proof.ts';
import type { Route } from '../prover/route.ts';
import type { Value } from '../runtime/program.ts';
import type { Location } from '../story/answers.ts';
import type { Opening } from '../story/compiler/stage-queries.ts';
import { expressionSchema } from './debug.ts';
import { request } from './request.ts';
import { stageRequests } from './stage.ts';
import { placeSchema } from './window.ts';

export const MAX_PROOF_SECONDS = 3600;
const MAX_STEPS = 100_000_000;

/** A route, with what a writer needs to read it and to replay it. */
export interface Way {
  route: Route;
  /** The texts of the options that it picks. */
  options: string[];
  /** What its earlier playthroughs leave, if it has any. */
  persistent?: Record<string, Value>;
}

export interface HealthFinding extends Location {
  code: ProofCode;
  message: string;
  way?: Way;
  shutBy?: Location & { text?: string };
}

/** A proof, by file and line. */
export interface Health extends Pick<Proof, 'complete' | 'unreachableScenes' | 'lines'> {
  findings: HealthFinding[];
  endings: (Location & { name?: string; title?: string; way: Way })[];
  undecided: (Location & { question: ProofCode })[];
}

/** A story with errors is not proved. */
export type Checkup = { version: number } & (Health | { errors: number });

export interface Directions {
  version: number;
  /** Absent if none was found in time, which does not show that there is none. */
  way?: Way;
}

const playing = z.object({
  choices: z.array(z.int().min(1)),
  answers: z.array(z.string()),
  draws: z.array(z.int()),
  steps: z.int().min(0).max(MAX_STEPS),
});

export const healthRequests = {
  /** Takes the seconds that it may spend. Undefined if it was cancelled. */
  prove: request<Checkup | undefined>()(z.number().positive().max(MAX_PROOF_SECONDS)),
  cancelProof: request()(z.void()),
  unreachableScenes: request<string[]>()(z.void()),
  /** Undefined if it was cancelled. */
  findWay: request<Directions | undefined>()(placeSchema.extend({ condition: expressionSchema })),
  cancelFindWay: request()(z.void()),
  /** As a real reader comes to the place. Undefined if no route is found in a moment. */
  readersOpening: request<Opening | undefined>()(stageRequests.opening.input.unwrap()),
  replayOpening: request<Opening>()(
    z.object({ version: z.int(), route: playing.extend({ earlier: z.array(playing).optional() }) }),
  ),
};

export interface HealthEvents {
  proofProgress: { done: number; total: number };
}
