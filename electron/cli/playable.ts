import { counted } from '../../shared/counted.ts';
import { Story } from '../../shared/story/story.ts';
import { loadParser } from '../language/load-parser.ts';
import { readProject } from '../project/read-project.ts';

/** The story in a folder. `error` lists what must be fixed before it can be `done`, such as "played". */
export async function playable(dir: string, done: string): Promise<{ story: Story; error?: string }> {
  const { manifest, chapters, translations, assets, unreadable } = readProject(dir);
  const story = new Story(await loadParser());
  story.update({ ...manifest, chapters, translations, assets });
  const errors = [
    ...unreadable.filter(({ file }) => file.startsWith('chapters/')).map(({ file, message }) => `${file}: ${message}`),
    ...story
      .diagnostics()
      .flatMap(({ severity, file, line, message }) => (severity === 'error' ? [`${file}:${line}: ${message}`] : [])),
  ];
  if (errors.length === 0) return { story };
  const heading = `The story has ${counted(errors.length, 'error')} to fix before it can be ${done}.`;
  return { story, error: [heading, ...errors].join('\n') };
}
