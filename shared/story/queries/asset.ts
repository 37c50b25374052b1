import type { Asset, AssetKind } from '../../project/paths.ts';
import { assetOf, fileKey } from '../../project/paths.ts';
import type { TextEdit } from '../../project/text-edit.ts';
import { Refusal } from '../../refusal.ts';
import type { Location } from '../answers.ts';
import { assetReference } from '../assets.ts';
import type { StoryView } from '../checks/check.ts';
import { assetUsedBy, spriteFolder } from '../checks/unused-asset.ts';
import type { Fact } from '../facts.ts';
import type { Statement } from '../nodes.ts';
import type { Placed } from '../section.ts';
import { assetName } from '../spelling.ts';
import type { Story } from '../story.ts';

const NAMED_USES = 3;

/** What the story calls an asset, whether or not it has a file. */
export type AssetName = Omit<Asset, 'file'>;

export interface Uses {
  /** How many lines use it. */
  uses: number;
  /** The first few, in story order. */
  usedAt: Location[];
}

export const assetQueries = {
  usesOfAssets(story: Story, files: string[]): { uses: Uses[] } {
    const { view } = story;
    const ranks = new Map(story.files().map((file, rank) => [file, rank]));
    const order = (a: Placed, b: Placed): number =>
      ranks.get(a.section.file)! - ranks.get(b.section.file)! ||
      a.section.line - b.section.line ||
      a.statement.line - b.statement.line;
    const uses = files.map((file): Uses => {
      let count = 0;
      let first: Fact[] = [];
      for (const fact of factsUsing(view, file)) {
        count += fact.edges!.length;
        if (first.length < NAMED_USES || order(fact, first.at(-1)!) < 0)
          first = [...first, fact].sort(order).slice(0, NAMED_USES);
      }
      const usedAt = linesOf(first)
        .sort(order)
        .slice(0, NAMED_USES)
        .map(({ section, statement }) => ({ file: section.file, line: section.line + statement.line + 1 }));
      return { uses: count, usedAt };
    });
    return { uses };
  },

  missingAssets: (story: Story): { missing: AssetName[] } => ({ missing: spellings(story.view).missing }),

  /** Makes every line that uses one asset use another. */
  swapAsset(story: Story, file: string, by: string): { replacements: TextEdit[] } {
    const [old, next] = [assetOf(file), assetOf(by)];
    if (!old || old.kind !== next?.kind || (next.pose && fileKey(old.name) !== fileKey(next.name)))
      throw new Refusal('Choose an asset of the same kind, or another pose of the same character.');
    const insert = assetName(next.pose ?? next.name);
    const replacements = linesOf(factsUsing(story.view, file)).map(({ section, statement }): TextEdit => {
      const { name, pose } = assetReference(statement)!;
      const place = { file: section.file, line: section.line + statement.line + 1 };
      if (next.pose && !pose) return { ...place, from: name.to, to: name.to, insert: ` ${insert}` };
      const { from, to } = pose ?? name;
      return { ...place, from, to, insert };
    });
    return { replacements };
  },
};

/** The names in the index that lead to each file, and those that lead to none. */
function spellings(view: StoryView): { ofFile: Map<string, string[]>; missing: AssetName[] } {
  return view.index.remember('asset spellings', view.assets, () => {
    const ofFile = new Map<string, string[]>();
    const missing = new Map<string, AssetName>();
    for (const key of view.index.names('used-asset')) {
      const { statement } = view.index.facts('used-asset', key)[0]!;
      const file = assetUsedBy(statement, view)?.file;
      if (file) ofFile.set(file, [...(ofFile.get(file) ?? []), key]);
      else {
        const wanted = wantedBy(statement, view);
        missing.set(fileKey(JSON.stringify(wanted)), wanted);
      }
    }
    return { ofFile, missing: [...missing.keys()].sort().map((key) => missing.get(key)!) };
  });
}

function wantedBy(statement: Statement, view: StoryView): AssetName {
  const { kind: role, name, pose } = assetReference(statement)!;
  const kind: AssetKind = role === 'ambience' ? 'sound' : role;
  if (kind !== 'sprite') return { kind, name: name.text };
  return { kind, name: spriteFolder(name.text, view), pose: pose?.text ?? 'default' };
}

/** One for each section and spelling, at its first use there. */
function factsUsing(view: StoryView, file: string): Fact[] {
  const keys = spellings(view).ofFile.get(file) ?? [];
  return ([] as Fact[]).concat(...keys.map((key) => view.index.facts('used-asset', key)));
}

function linesOf(facts: Fact[]): Placed[] {
  return facts.flatMap(({ section, edges }) => edges!.map(({ statement }) => ({ section, statement })));
}
