import type { DebugProtocol } from '@vscode/debugprotocol';
import { Refusal } from '../../shared/refusal.ts';
import { startAdapter, type Debuggee } from '../debug/adapter/adapter.ts';
import { startStory, type StoryClient } from '../language/story-client.ts';
import { framed } from '../lsp/framing.ts';
import { readProject } from '../project/read-project.ts';

/** Serves one session on stdio. The project is the one that `launch` names, or else `dir`. */
export async function serveDap(dir = '.'): Promise<void> {
  const { reader, writer } = framed(process.stdin, process.stdout);
  const { promise: over, resolve: end } = Promise.withResolvers<void>();
  let story: StoryClient | undefined;

  function open(project = dir): Debuggee {
    const { manifest, chapters, assets, unreadable } = readProject(project);
    const lost = unreadable.find(({ holdsScript }) => holdsScript);
    if (lost) throw new Refusal(lost.message);
    void story?.close();
    story = startStory();
    story.update({ start: manifest.start, chapters, assets });
    return { dir: project, story };
  }

  const adapter = startAdapter(open, (message) => {
    const written = writer.write(message as never).catch(() => end());
    if ('command' in message && message.command === 'disconnect') void written.then(end);
  });
  reader.onClose(() => end());
  reader.onError((error) => console.error(`greenroom: ${error.message}`));
  reader.listen((message) => {
    const request = message as unknown as DebugProtocol.Request | null;
    if (request?.type === 'request') adapter.receive(request);
  });

  await over;
  await adapter.settled();
  adapter.close();
  await story?.close();
  process.stdin.destroy();
}
