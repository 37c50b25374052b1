import type { Handlers } from '../../shared/contract/request.ts';
import type { translationRequests } from '../../shared/contract/translation.ts';
import type { TranslationWrite } from '../../shared/story/queries/translation.ts';
import { turns } from '../../shared/turns.ts';
import { translationEdits } from '../translation/edits.ts';
import { accepting, attaching, followRecordings, recordedFor, recordedIn } from '../voice/recordings.ts';
import { scriptCsv } from '../voice/script.ts';
import type { Desk } from './desk.ts';
import { saveAs } from './save-as.ts';
import { commitLargePlan, commitPlan } from './writer-change.ts';

export function translationHandlers(desk: Desk): Handlers<typeof translationRequests> {
  desk.on('project', (project) => project && followRecordings(project));

  // One after another, or a quick translator's edits would conflict with each other.
  const inTurn = turns();
  function write(label: string, what: TranslationWrite): Promise<void> {
    const { project } = desk;
    return inTurn(async () => {
      const { version } = project;
      commitPlan(project, label, { version, edits: await translationEdits(project, version, what) });
    });
  }

  return {
    languages: () => desk.project.story.translationProgress(),
    updateLanguage: ({ language }) => write(`List the lines to translate into ${language}`, { language }),
    translateLine: ({ language, ...line }) => write(`Translate a line into ${language}`, { language, texts: [line] }),

    async sheet(search) {
      const { project } = desk;
      const all = search.show === 'stale' ? recordedIn(project, search.language) : undefined;
      const { rows, total } = await project.story.sheetRows(search, all);
      return {
        total,
        rows: rows.map((row) => {
          const recorded = row.voice?.file && recordedFor(project, row.voice.file);
          return recorded === row.voice?.words ? row : { ...row, recorded };
        }),
      };
    },

    async attachVoices({ language, takes }) {
      const { project } = desk;
      const { unknown, ...plan } = await attaching(project, language, takes);
      await commitLargePlan(project, takes.length > 1 ? 'Attach recordings' : 'Attach a recording', plan);
      return unknown;
    },

    async keepVoice({ language, file }) {
      const { project } = desk;
      commitPlan(project, 'Keep a recording', await accepting(project, language, [file]));
    },

    async saveRecordingScript({ language }) {
      const { project } = desk;
      const { cues } = await project.story.recordingScript(language, recordedIn(project, language));
      const name = `Recording script (${language}).csv`;
      return saveAs(desk.window, { title: 'Save the recording script', name, kind: 'Spreadsheet' }, scriptCsv(cues));
    },
  };
}
