import { parseManifest, type Manifest } from '../../shared/project/manifest.ts';
import { assetOf, compareFiles, fileKey, kindOf, type Asset } from '../../shared/project/paths.ts';
import { Folder } from './folder.ts';
import { whyNot } from './why-not.ts';

export interface ProjectContents {
  manifest: Manifest;
  /** Stored text, in order. */
  chapters: { file: string; text: string }[];
  translations: { file: string; text: string }[];
  assets: Asset[];
  /** The story is not whole without one that `holdsScript`. */
  unreadable: { file: string; message: string; holdsScript: boolean }[];
}

/** A project as it is on disk, for work that only reads. It needs no database and no lock. */
export function readProject(dir: string): ProjectContents {
  const folder = new Folder(dir);
  const manifest = parseManifest(folder.readText(folder.manifestFile()));
  const contents: ProjectContents = { manifest, chapters: [], translations: [], assets: [], unreadable: [] };
  for (const file of folder.list().sort(compareFiles)) {
    const asset = assetOf(file);
    try {
      if (asset) folder.locate(file);
      else if ((kindOf(file) ?? 'chapter') === 'chapter') contents.chapters.push({ file, text: folder.readText(file) });
      else if (kindOf(file) === 'translation') contents.translations.push({ file, text: folder.readText(file) });
      if (asset) contents.assets.push(asset);
    } catch (error) {
      const holdsScript = kindOf(file) === 'chapter' || fileKey(file) === 'chapters';
      contents.unreadable.push({ file, message: whyNot(`read ${file}`, error).message, holdsScript });
    }
  }
  return contents;
}
