import { type Health, MAX_PROOF_SECONDS, type Way } from '../../shared/contract/health.ts';
import { PROOF_SEVERITIES } from '../../shared/prover/proof.ts';
import { isFault, QUESTIONS, verdictOf } from '../../shared/prover/verdict.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Location } from '../../shared/story/answers.ts';
import { flatWay } from '../prover/flat-way.ts';
import { runJob } from '../prover/run-job.ts';
import { atHand } from '../prover/story-at-hand.ts';
import type { Outcome } from './outcome.ts';
import { playable } from './playable.ts';

export async function proveStory(dir: string, options: { seconds: string }): Promise<Outcome> {
  const seconds = Number(options.seconds);
  if (!(seconds > 0 && seconds <= MAX_PROOF_SECONDS)) {
    throw new Refusal(`--seconds takes a number above 0, up to ${MAX_PROOF_SECONDS}. "${options.seconds}" is not one.`);
  }
  const { story, error } = await playable(dir, 'proved');
  if (error)
    return { json: { complete: false, findings: [], endings: [], undecided: [], error }, text: error, problem: true };

  const { version: _, ...health } = await runJob(atHand(story), 'prove', seconds);
  return {
    json: {
      ...health,
      findings: health.findings.map(({ way, ...finding }) => ({
        severity: PROOF_SEVERITIES[finding.code],
        ...finding,
        ...flatWay(way),
      })),
      endings: health.endings.map(({ way, name = null, ...ending }) => ({ name, ...ending, ...flatWay(way) })),
    },
    text: describe(health),
    problem: health.findings.some(isFault),
  };
}

const at = ({ file, line }: Location): string => `${file}:${line}`;

function describe(health: Health): string {
  const { complete, findings, endings, undecided, lines } = health;
  return [
    ...findings.map(({ code, message, way, shutBy, ...place }) => [
      `${at(place)}: ${PROOF_SEVERITIES[code]}: ${message} [${code}]`,
      ...(shutBy ? [`  shut by ${at(shutBy)}`] : []),
      ...(way ? directions(way) : []),
    ]),
    ...endings.map(({ name, way, ...place }) => [`${at(place)}: ending${name ? ` ${name}` : ''}`, ...directions(way)]),
    undecided.map(({ question, ...place }) => `${at(place)}: undecided: ${QUESTIONS[question]} [${question}]`),
    [
      verdictOf(health),
      ...(complete
        ? []
        : [`${lines.decided} of ${lines.total} lines are decided. More --seconds may settle the rest.`]),
    ],
  ]
    .filter((paragraph) => paragraph.length > 0)
    .map((paragraph) => paragraph.join('\n'))
    .join('\n\n');
}

/** For a POSIX shell, in which nothing within single quotes is special. */
const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

function directions({ route: { choices, draws, answers }, options, persistent }: Way): string[] {
  const flags = [
    `--choices ${choices.join(',') || "''"}`,
    ...(draws.length > 0 ? [`--draws=${draws.join(',')}`] : []),
    ...answers.map((answer) => `--answer ${quoted(answer)}`),
    ...(persistent ? [`--persistent ${quoted(JSON.stringify(persistent))}`] : []),
  ];
  return [...(options.length > 0 ? [`  ${options.join(' > ')}`] : []), `  play with ${flags.join(' ')}`];
}
