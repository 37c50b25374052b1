import type { Checkup, Directions, HealthFinding } from '../../shared/contract/health.ts';
import type { Location } from '../../shared/story/answers.ts';
import type { ProjectView } from '../tools/tool.ts';
import { runJob, type Supervision } from './run-job.ts';

type Subject = Pick<ProjectView, 'story' | 'text'>;

const lastProofs = new WeakMap<Subject['story'], { checkup: Checkup; seconds: number }>();

/** The last proof, if the story has not changed since. */
export function standingCheckup({ story, version }: Subject & { version: number }): Checkup | undefined {
  const checkup = lastProofs.get(story)?.checkup;
  return checkup?.version === version ? checkup : undefined;
}

/** The last proof stands until the story changes, or until there is more time for one that was left open. */
export async function checkUp(project: Subject, seconds: number, supervision?: Supervision): Promise<Checkup> {
  const { story } = project;
  const { version, problems } = await story.problems();
  const errors = [...problems.values()].flat().filter(({ severity }) => severity === 'error').length;
  if (errors > 0) return { version, errors };
  const last = lastProofs.get(story);
  if (last?.checkup.version === version && last.seconds >= seconds) return last.checkup;

  const health = await runJob(story, 'prove', seconds, supervision);
  const quoted = ({ shutBy, ...finding }: HealthFinding): HealthFinding => ({
    ...finding,
    shutBy: shutBy && { ...shutBy, text: project.text(shutBy.file, health.version)?.line(shutBy.line).text.trim() },
  });
  const checkup = { ...health, findings: health.findings.map(quoted) };
  if (health.complete || lastProofs.get(story) === last)
    lastProofs.set(story, { checkup, seconds: health.complete ? Infinity : seconds });
  return checkup;
}

/** How a reader gets to a line, with a condition true as they come to it. */
export async function findWay(
  { story }: Subject,
  { condition, seconds, ...place }: Location & { condition?: string; seconds: number },
  supervision?: Supervision,
): Promise<Directions> {
  for (;;) {
    const { version, ...goal } = await story.goal(place, condition);
    const directions = await runJob(story, 'findWay', { ...goal, seconds }, supervision);
    // An edit may have come between the two questions.
    if (directions.version === version) return directions;
  }
}
