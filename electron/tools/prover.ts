import { z } from 'zod';
import { expressionSchema } from '../../shared/contract/debug.ts';
import type { Way } from '../../shared/contract/health.ts';
import { counted } from '../../shared/counted.ts';
import { Refusal } from '../../shared/refusal.ts';
import { verdictOf } from '../../shared/prover/verdict.ts';
import { checkUp, findWay } from '../prover/checkup.ts';
import { flatWay } from '../prover/flat-way.ts';
import { chapterWith } from './files.ts';
import { clip, page, ROOM, sizeOf } from './results.ts';
import { fileName, offset, readTool } from './tool.ts';

const PROOF_SECONDS = 20;
const ROUTE_SECONDS = 10;

export const proverTools = [
  readTool({
    name: 'prove_story',
    description: 'Find where readers get stuck and what none can reach, with routes to faults and endings.',
    keywords: 'verify proof exhaustive dead end unreachable reachable softlock infinite loop cycle impossible',
    input: z.object({ offset }),
    label: () => 'Prove the story',
    async read({ offset }, project, _attachments, { ended }) {
      const checkup = await checkUp(project, PROOF_SECONDS, { signal: ended });
      if ('errors' in checkup)
        throw new Refusal(
          `The story has ${counted(checkup.errors, 'error')}. Fix them (see the diagnostics), then prove it.`,
        );
      const { version, complete, findings, endings, undecided } = checkup;
      const rows = [
        ...findings.map(({ way, message, shutBy, ...finding }) => ({
          ...finding,
          message: clip(message, 400),
          shutBy: shutBy && { ...shutBy, text: clip(shutBy.text ?? '', 200) },
          ...(way && brief(way, ROOM / 2)),
        })),
        ...endings.map(({ file, line, name, way }) => ({
          ending: clip(name ?? '', 200),
          file,
          line,
          ...brief(way, ROOM / 2),
        })),
        ...undecided.map(({ question, ...place }) => ({ undecided: question, ...place })),
      ];
      const counts = { findings: findings.length, endings: endings.length, undecided: undecided.length };
      return { version, complete, verdict: verdictOf(checkup), counts, ...page(rows, offset) };
    },
  }),

  readTool({
    name: 'find_route',
    description: 'How a reader gets to a line, optionally with a condition true there.',
    keywords: 'walkthrough path way steps choices lead reach arrive unlock',
    input: z.object({ file: fileName, line: z.int().min(1), condition: expressionSchema.optional() }),
    label: ({ file, line }) => `Find how a reader gets to line ${line} of ${file}`,
    async read({ file: name, line, condition }, project, _attachments, { ended }) {
      const file = chapterWith(line, name, project);
      const { version, way } = await findWay(
        project,
        { file, line, condition, seconds: ROUTE_SECONDS },
        { signal: ended },
      );
      if (way) return { version, found: true, ...brief(way, ROOM) };
      return {
        version,
        found: false,
        note: 'None was found, but one may exist. prove_story tells what is unreachable.',
      };
    },
  }),
];

/** A long route loses its options' texts first. Half of one would mislead, so a longer one is left out. */
function brief(way: Way, room: number): object {
  const fitting = [way, { ...way, options: [] }].map(flatWay).find((flat) => sizeOf(flat) <= room);
  return fitting ?? { routeLeftOut: `It has ${counted(way.options.length, 'choice')}, too many to list here.` };
}
