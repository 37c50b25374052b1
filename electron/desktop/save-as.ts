import { extname, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../../shared/refusal.ts';

interface Offer {
  title: string;
  /** The file name to suggest, whose extension is the one allowed. */
  name: string;
  /** What the system's dialog calls such files. */
  kind: string;
  folder?: 'documents' | 'downloads';
}

/** Asks where a file should go and writes it. Returns the path, unless the writer thought better of it. */
export async function saveAs(
  window: BrowserWindow,
  { title, name, kind, folder = 'documents' }: Offer,
  content: string | Buffer,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(app.getPath(folder), name),
    filters: [{ name: kind, extensions: [extname(name).slice(1)] }],
  });
  if (canceled) return undefined;
  await writeFileAtomic(filePath, content).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(`${filePath} could not be saved (${code}). Choose another folder.`);
  });
  return filePath;
}
