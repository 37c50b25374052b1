import { z } from 'zod';
import { DEFAULT_RUNS, LENGTHS, MAX_RUNS, readingTime } from '../../shared/playtest/report.ts';
import { fileKey, stemOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { suggestion } from '../../shared/story/near-name.ts';
import { runJob } from '../prover/run-job.ts';
import { runStoryTests } from '../prover/story-tests.ts';
import { clip, fit, page, ROOM, sizeOf } from './results.ts';
import { fileName, offset, readTool } from './tool.ts';

const SECONDS = 20;

export const playtestTools = [
  readTool({
    name: 'playtest_story',
    description: 'Send random readers: endings reached, reading times, faults, rare lines.',
    keywords:
      'simulate simulation players bots monte carlo statistics often frequency odds balance length long ' +
      'duration playtime',
    input: z.object({ runs: z.int().min(1).max(MAX_RUNS).optional(), seed: z.int().min(0).optional() }),
    label: () => 'Playtest the story',
    async read({ runs = DEFAULT_RUNS, seed = 0 }, { story }, _attachments, { ended }) {
      const report = await runJob(story, 'playtest', { runs, seed, seconds: SECONDS }, { signal: ended });
      const endings = report.byEnding.map(({ name, readers, readings }) => ({
        name,
        readers,
        time: readings && LENGTHS.map((length) => `${length} ${readingTime(readings[length].words)}`).join(', '),
      }));
      const troubles = report.troubles.map(({ code, message, file, line, readers, route }) => ({
        code,
        message: clip(message, 300),
        file,
        line,
        readers,
        route: sizeOf(route) < ROOM / 6 ? route : undefined,
      }));
      const rare = report.rare.map(({ file, line, text, lines, readers }) => ({ file, line, text, lines, readers }));
      return {
        version: report.version,
        runs: report.runs,
        lines: report.lines,
        coverage: report.coverage,
        totals: { endings: endings.length, troubles: troubles.length, rare: report.rareTotal },
        endings: fit(endings, ROOM / 3),
        troubles: fit(troubles, ROOM / 3),
        rare: fit(rare, ROOM / 4),
      };
    },
  }),

  readTool({
    name: 'run_story_tests',
    description: "Run the writer's saved routes. With name: one, and its text.",
    keywords: 'regression suite recorded playthrough replay pass fail',
    input: z.object({ name: fileName.optional(), offset }),
    label: () => 'Run the story tests',
    async read({ name, offset }, project) {
      const { version } = project;
      const all = project.files('test');
      const files = all.filter((file) => !name || [file, stemOf(file)].map(fileKey).includes(fileKey(name.trim())));
      if (name && !files[0])
        throw new Refusal(
          `There is no test "${name}".${suggestion(name, all.map(stemOf))} Leave out name to list them.`,
        );
      const text = name && clip(project.text(files[0]!)!.toString(), ROOM / 2);
      const results = await runStoryTests(project, files);
      const rows = results
        .sort((a, b) => Number(a.passed) - Number(b.passed))
        .map(({ name, passed, ending, conditions, failures, notes }) => ({
          name,
          passed,
          ending: ending && clip(ending, 200),
          conditions: fit(conditions, ROOM / 10),
          failures: fit(
            failures.map((failure) => ({ ...failure, message: clip(failure.message, 600) })),
            ROOM / 5,
          ),
          notes: fit(notes, ROOM / 10),
        }));
      const failed = results.filter(({ passed }) => !passed).length;
      return { version, passed: results.length - failed, failed, text, ...page(rows, offset) };
    },
  }),
];
