import { isLitter } from '../../shared/project/guess-asset.ts';
import { AUDIO_EXTENSIONS, PICTURE_EXTENSIONS } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';

const MAX_FILES = 10_000;

/** A file that the writer handed to the page. `path` starts at what was dropped or chosen. */
export interface Offered {
  path: string;
  file: File;
}

export function chosenFiles(what: 'file' | 'files' | 'folder'): Promise<Offered[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: what === 'files',
    webkitdirectory: what === 'folder',
    accept: [...PICTURE_EXTENSIONS, ...AUDIO_EXTENSIONS].map((extension) => `.${extension}`).join(),
  });
  return new Promise<File[]>((resolve) => {
    for (const event of ['change', 'cancel']) input.addEventListener(event, () => resolve([...input.files!]));
    input.click();
  }).then((files) => {
    checkCount(files.length);
    return files
      .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
      .filter(({ path }) => !isLitter(path));
  });
}

/** Must be called during the drop event, after which its items are gone. */
export async function droppedFiles({ items }: DataTransfer): Promise<Offered[]> {
  const found: Offered[] = [];
  async function walk(entry: FileSystemEntry | File): Promise<void> {
    const path = entry instanceof File ? entry.name : entry.fullPath.slice(1);
    if (isLitter(path)) return;
    if (entry instanceof File) return checkCount(found.push({ path, file: entry }));
    if (entry.isFile) {
      // One that cannot be read is refused by name with the other bad files.
      const file = await new Promise<File>((resolve) =>
        (entry as FileSystemFileEntry).file(resolve, () => resolve(new File([], path))),
      );
      return checkCount(found.push({ path, file }));
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length > 0; batch = await next()) for (const inner of batch) await walk(inner);
  }
  for (const entry of [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []))
    await walk(entry);
  return found;
}

function checkCount(count: number): void {
  if (count > MAX_FILES)
    throw new Refusal(`That is more than ${MAX_FILES.toLocaleString()} files. Add fewer folders at a time.`);
}
