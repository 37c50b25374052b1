import { ask } from '../bridge.ts';
import { useWorkspace } from '../store.ts';

/** The new project opens on its report. */
export async function importGame(from: 'folder' | 'file'): Promise<void> {
  const imported = await ask('importProject', from);
  if (imported) useWorkspace.setState({ imported, drawer: 'To do' });
}
