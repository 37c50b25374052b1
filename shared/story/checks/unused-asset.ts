import { fileKey, type Asset } from '../../project/paths.ts';
import type { Diagnostic } from '../answers.ts';
import { assetReference } from '../assets.ts';
import type { Statement } from '../nodes.ts';
import { atFile, firstDeclaration, type StoryView } from './check.ts';

export function unusedAsset(story: StoryView): Diagnostic[] {
  return story.index.remember('unused assets', story.assets, () => findUnused(story));
}

function findUnused(story: StoryView): Diagnostic[] {
  const { index, assets } = story;
  const used = new Set<Asset | undefined>();
  for (const key of index.names('used-asset'))
    used.add(assetUsedBy(index.facts('used-asset', key)[0]!.statement, story));
  const mentioned = new Set([...index.names('word')].map(fileKey));
  return (
    assets.all
      // No line names a voice file: it hangs on the line's id.
      .filter((asset) => asset.kind !== 'voice' && !used.has(asset) && !mentioned.has(fileKey(asset.name)))
      .map((asset) => atFile(asset.file, 'unused-asset', whyUnused(asset, story)))
  );
}

function whyUnused({ file, kind, name, pose }: Asset, { assets }: StoryView): string {
  const first = assets.find(kind, name, pose)!.file;
  if (first === file) return `No line uses the ${kind} "${file}". Use it or remove it.`;
  return `No line can use "${file}", since "${first}" goes by the same name. Rename or remove one of them.`;
}

export function assetUsedBy(statement: Statement, story: StoryView): Asset | undefined {
  const reference = assetReference(statement);
  if (!reference) return undefined;
  const { kind, name, pose } = reference;
  return story.assets.find(kind, kind === 'sprite' ? spriteFolder(name.text, story) : name.text, pose?.text);
}

export function spriteFolder(name: string, { index }: StoryView): string {
  return firstDeclaration(index, 'character', name)?.sprites?.text ?? name;
}
