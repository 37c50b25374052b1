import type { ProjectView } from './tool.ts';

/** Keeps a whole-story answer until the project changes, since copying it out of the worker is most of a read's cost. */
export function perVersion<Answer extends { version: number }>(
  ask: (project: ProjectView) => Promise<Answer>,
): (project: ProjectView) => Promise<Answer> {
  const answers = new WeakMap<ProjectView, Answer>();
  return async (project) => {
    const known = answers.get(project);
    if (known?.version === project.version) return known;
    const answer = await ask(project);
    answers.set(project, answer);
    return answer;
  };
}
