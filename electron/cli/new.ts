import { createProject } from '../starter/new-project.ts';
import type { Outcome } from './outcome.ts';

export async function create(dir: string, { title }: { title?: string }): Promise<Outcome> {
  const root = await createProject(dir, title);
  return { json: { root }, text: `Started a story in ${root}\nOpen it with: greenroom ${JSON.stringify(dir)}` };
}
