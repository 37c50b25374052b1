import type { RunnerTools } from '../../shared/contract/runner.ts';
import { costsOf } from './context-costs.ts';

addEventListener('message', ({ data }: MessageEvent<RunnerTools>) => postMessage(costsOf(data)));
