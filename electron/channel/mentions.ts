import type { Mention } from '../../shared/contract/channel.ts';
import { outlineOf } from '../tools/outline.ts';
import { perVersion } from '../tools/per-version.ts';
import type { ProjectView } from '../tools/tool.ts';

const MAX_MATCHES = 20;

/** So that "cafe" finds "Café", and "old_m" finds "Old Mill". */
function keyOf(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replace(/[\s_/-]+/g, ' ');
}

const mentionsOf = perVersion(async (project) => {
  const { version, characters, chapters } = await outlineOf(project);
  const entry = (kind: Mention['kind'], name: string, file: string, alias = '') => ({
    mention: { kind, name, file },
    words: ` ${keyOf(`${name} ${alias}`)}`,
  });
  const entries = [
    ...characters.map(({ name, file, shownName }) => entry('character', name, file, shownName)),
    ...chapters.flatMap(({ file, scenes }) => scenes.map(({ name }) => entry('scene', name, file))),
    ...project
      .assets()
      // There is a voice file for each line, named by an id that nobody types.
      .filter(({ kind }) => kind !== 'voice')
      .map(({ name, pose, file }) => entry('asset', pose ? `${name}/${pose}` : name, file)),
  ];
  return { version, entries };
});

/** Names that start with `prefix`, then those with a later word that does. */
export async function findMentions(project: ProjectView, prefix: string): Promise<Mention[]> {
  const start = ` ${keyOf(prefix.trim())}`;
  const matches = (await mentionsOf(project)).entries.filter(({ words }) => words.includes(start));
  const rank = (words: string): number => (words.startsWith(`${start} `) ? 0 : words.startsWith(start) ? 1 : 2);
  return matches
    .sort((a, b) => rank(a.words) - rank(b.words))
    .slice(0, MAX_MATCHES)
    .map(({ mention }) => mention);
}
