import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Form } from '../../shared/contract/publish.ts';
import { fileKey } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { realPathOf } from '../project/real-path.ts';

const PROJECT_OWN = /^(?:chapters|notes|tests|translations|assets|greenroom\.json|theme\.css|\.git)$/;

export function formOf(place: string): Form {
  return /\.zip$/i.test(place) ? 'zip' : /\.html?$/i.test(place) ? 'page' : 'folder';
}

/** The real path of the place that a game goes to, once it is clear that the project is safe from it. */
export function placeOutside(root: string, out: string): string {
  if (!out.trim()) throw new Refusal('Name a folder, a .zip or an .html file to publish to.');
  const place = realPathOf(resolve(out));
  if (stepsDown(place, root)) {
    throw new Refusal(`${out} holds the project itself. Publish to a folder of the game's own.`);
  }
  const [first = ''] = stepsDown(root, place) ?? [];
  if (PROJECT_OWN.test(fileKey(first))) {
    throw new Refusal(`"${first}" belongs to the project. Publish somewhere else, such as beside the project.`);
  }
  return place;
}

function stepsDown(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const steps = way.split(sep);
  return isAbsolute(way) || steps[0] === '..' ? undefined : steps;
}
