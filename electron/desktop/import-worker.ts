import { parentPort, workerData } from 'node:worker_threads';
import type { Report } from '../../shared/import/imported.ts';
import { importProject } from '../starter/import-project.ts';

export type ImportNews = { doing: string } | { report: Report } | { failure: string };

const { source, dir } = workerData as { source: string; dir: string };
const tell = (news: ImportNews): void => parentPort!.postMessage(news);

await importProject(source, dir, (doing) => tell({ doing })).then(
  (report) => tell({ report }),
  (error: Error) => tell({ failure: error.message }),
);
