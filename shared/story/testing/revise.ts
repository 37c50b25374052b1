import { assetOf } from '../../project/paths.ts';

/** Tells a story of a revision, as a project does once it has committed one. */
export function revise(story, { edits, start }) {
  story.update({ start, chapters: edits.filter(({ kind }) => kind === 'patch') });
  const moves = new Map(edits.filter(({ kind }) => kind === 'rename').map(({ file, to }) => [file, to]));
  const moved = story.files().filter((file) => moves.has(file));
  story.update({
    assets: story.assets.map(({ file }) => assetOf(moves.get(file) ?? file)),
    chapters: [
      ...[...moved, ...edits.filter(({ kind }) => kind === 'delete').map(({ file }) => file)].map((file) => ({
        file,
        removed: true,
      })),
      ...moved.map((file) => ({ file: moves.get(file), text: story.lines(file).join('') })),
      ...edits.filter(({ kind }) => kind === 'create'),
    ],
  });
}
