import { parentPort, workerData } from 'node:worker_threads';
import { importProject } from '../starter/import-project.ts';

const { source, dir } = workerData as { source: string; dir: string };

parentPort!.postMessage(await importProject(source, dir).catch((error: Error) => error.message));
