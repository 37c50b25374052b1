import { z } from 'zod';
import { localeOf } from '../../shared/project/locale.ts';
import { Refusal } from '../../shared/refusal.ts';
import { chapterWith } from './files.ts';
import { clip, fit } from './results.ts';
import { fileName, readTool } from './tool.ts';

/** The stage scales as a whole from about 640 pixels up, so the first stands for every larger screen too. */
const SCREENS = {
  computer: { width: 960, height: 540, scale: 1 },
  phone: { width: 360, height: 640, scale: 1 },
};

export const sightTools = [
  readTool({
    name: 'view_stage',
    description: 'See the stage at a line, with any text overflow and bad assets.',
    keywords: 'screenshot render preview screen look player visual layout fit phone mobile scene',
    input: z.object({ file: fileName, line: z.int().min(1), phone: z.boolean().optional() }),
    label: ({ file, line }) => `Look at the stage at ${file}:${line}`,
    async read({ file: given, line, phone }, project, _attachments, { camera }) {
      const file = chapterWith(line, given, project);
      const { version, manifest, story } = project;
      if (!camera)
        return { message: 'Nothing was drawn or checked: the stage is seen only while the Greenroom window is open.' };
      const [{ stage, beat, variables }, { files }] = await Promise.all([
        story.stageAt({ file, line }),
        story.stageAssets(),
      ]);
      if (!variables) throw new Refusal(`${file} has no scene, so there is no stage to see. Name another chapter.`);

      const screen = phone ? SCREENS.phone : SCREENS.computer;
      const { language } = localeOf(manifest.language);
      const { jpeg, overflows, assetProblems } = await camera({ stage, beat, files, language, screen });
      const shown = fit(
        overflows.map((overflow) => ({ ...overflow, text: clip(overflow.text, 80) })),
        5000,
      );
      return {
        version,
        size: `${screen.width}x${screen.height}`,
        overflows: shown,
        moreOverflows: overflows.length - shown.length || undefined,
        assetProblems: fit(
          assetProblems.map((problem) => clip(problem, 200)),
          3000,
        ),
        fault: beat?.type === 'fault' ? clip(beat.message, 400) : undefined,
        picture: { data: jpeg, mimeType: 'image/jpeg' },
      };
    },
  }),
];
