import { counted } from '../../shared/counted.ts';
import { kindOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { Story } from '../../shared/story/story.ts';
import { languageOfFile, tagOf } from '../../shared/translation/language.ts';
import { readProject } from '../project/read-project.ts';
import { briefParser } from './brief-parser.ts';

/** The story in a folder. `error` lists what must be fixed before it can be `done`, such as "played". */
export async function playable(
  dir: string,
  done: string,
  language?: string,
): Promise<{ story: Story; error?: string }> {
  const { manifest, chapters, translations, assets, unreadable } = readProject(dir);
  const lost =
    language &&
    unreadable.find(({ file }) => kindOf(file) === 'translation' && languageOfFile(file) === tagOf(language));
  if (lost) throw new Refusal(lost.message);
  const story = new Story(await briefParser());
  story.update({ ...manifest, chapters, translations, assets });
  const errors = [
    ...unreadable.filter(({ holdsScript }) => holdsScript).map(({ file, message }) => `${file}: ${message}`),
    ...story
      .diagnostics()
      .flatMap(({ severity, file, line, message }) => (severity === 'error' ? [`${file}:${line}: ${message}`] : [])),
  ];
  if (errors.length === 0) return { story };
  const heading = `The story has ${counted(errors.length, 'error')} to fix before it can be ${done}.`;
  return { story, error: [heading, ...errors].join('\n') };
}
