import { fileKey } from '../../shared/project/paths.ts';
import { assetKey } from '../../shared/runtime/asset-key.ts';
import type { Game } from '../../shared/runtime/game.ts';
import type { CompiledScene, Header } from '../../shared/runtime/program.ts';
import { assetReference } from '../../shared/story/assets.ts';
import type { Story } from '../../shared/story/story.ts';

/** The file of each asset that the story uses, by `assetKey`. */
export function usedAssets(story: Story): Map<string, string> {
  const files = new Map<string, string>();
  for (const statement of story.sections().flatMap(({ all }) => all)) {
    const reference = assetReference(statement);
    if (!reference) continue;
    const { kind, pose } = reference;
    const name = kind === 'sprite' ? story.spriteFolder(reference.name.text) : reference.name.text;
    const asset = story.asset(kind, name, pose?.text);
    if (asset) files.set(assetKey(asset.kind, fileKey(name), pose && fileKey(pose.text)), asset.file);
  }
  return files;
}

export function endingsOf(scenes: CompiledScene[]): Game['endings'] {
  const endings = new Map<string, Game['endings'][number]>();
  for (const { name, code } of scenes) {
    for (const end of code.filter((instruction) => instruction.op === 'end')) {
      const key = end.name ?? name;
      endings.set(key, { key, title: endings.get(key)?.title ?? end.title });
    }
  }
  return [...endings.values()];
}

/** The story's first picture and first music, counting from its start. */
export function coverOf({ start }: Header, scenes: CompiledScene[]): Game['cover'] {
  const cover: Game['cover'] = {};
  for (const { code } of [...scenes.filter(({ name }) => name === start), ...scenes]) {
    for (const cue of code) {
      if (cue.op === 'background' && !cue.name.startsWith('#')) cover.background ??= cue.name;
      else if (cue.op === 'track' && cue.track === 'music') cover.music ??= cue.name;
    }
  }
  return cover;
}
