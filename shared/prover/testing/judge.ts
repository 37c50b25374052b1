import type { CompiledScene } from '../../runtime/program.ts';
import { PROOF_SEVERITIES, type Finding, type Proof, type Spot } from '../proof.ts';
import { follow, type Program } from '../route.ts';
import { bruteForce, type Truth } from './brute-force.ts';

const MAX_TRAPPED_STATES = 500;

const where = ({ scene, line }: Spot): string => `${scene}:${line}`;
const named = (finding: Finding): string => `${finding.code} ${where(finding)}`;

/** A fault need not be named while it may lie behind a block that is itself undecided. */
const hasOpenBlock = (undecided: Proof['undecided']): boolean =>
  undecided.some(({ question }) => PROOF_SEVERITIES[question] === 'warning');

/** All that is wrong with a proof, each as "kind: detail". */
export function judge(program: Program, proof: Proof, truth: Truth): string[] {
  const wrongs = [...badRoutes(program, proof), ...missedErrors(proof, truth), ...badLoops(program, proof, truth)];
  for (const scene of program.scenes.values()) {
    const warnings = proof.findings.filter(
      (one) => one.scene === scene.name && PROOF_SEVERITIES[one.code] === 'warning',
    );
    const reached = scene.code.map((_, at) => truth.reached.has(`${scene.name}@${at}`));
    const greyed = proof.unreachableScenes.includes(scene.name);
    if (greyed && reached.includes(true)) wrongs.push(`reachable scene called unreachable: ${scene.name}`);
    // Where a block begins is settled only in a complete proof.
    wrongs.push(...falseWarnings(scene, warnings, reached, { ...truth, whole: truth.whole && proof.complete }));
    if (!proof.complete || !truth.whole) continue;
    if (!greyed && !reached.includes(true)) wrongs.push(`unreachable scene missed: ${scene.name}`);
    wrongs.push(...missedWarnings(scene, warnings, reached, truth));
  }
  if (new Set(proof.findings.map(named)).size < proof.findings.length) wrongs.push('reported twice: a finding');
  if (proof.complete !== (proof.undecided.length === 0)) wrongs.push('complete and undecided disagree: at all');
  if (proof.complete && proof.lines.decided !== proof.lines.total) wrongs.push('complete with lines left: at all');
  return wrongs;
}

/** A fault or an ending whose route replays is not invented. */
function* badRoutes(program: Program, { findings, endings }: Proof): Iterable<string> {
  for (const ending of endings) {
    const interpreter = follow(program, ending.route)?.interpreter;
    const { scene = '', at = 0 } = interpreter?.state.frames.at(-1) ?? {};
    const line = program.scenes.get(scene)?.code[at]?.line ?? -1;
    const event = interpreter?.step();
    const arrives = event?.type === 'end' && event.name === ending.name && where({ scene, line }) === where(ending);
    if (!arrives) yield `route misses its ending: ${where(ending)}`;
  }
  for (const finding of findings.filter(({ code }) => PROOF_SEVERITIES[code] === 'error')) {
    const interpreter = finding.route && follow(program, finding.route)?.interpreter;
    if (!interpreter) {
      yield `route does not replay: ${named(finding)}`;
    } else if (finding.code !== 'endless-loop') {
      const event = interpreter.step();
      if (event?.type !== 'fault' || named(event) !== named(finding)) yield `route misses its fault: ${named(finding)}`;
    }
  }
}

/** No loop that is reported has a way out, and each trap leads into one that is reported. */
function* badLoops(program: Program, { findings, undecided }: Proof, truth: Truth): Iterable<string> {
  const inLoops = new Set<string>();
  for (const finding of findings) {
    const arrival = finding.code === 'endless-loop' && finding.route && follow(program, finding.route);
    if (!arrival) continue;
    const { endings, faults, reached } = bruteForce(program, MAX_TRAPPED_STATES, arrival.interpreter.state);
    if (endings.size + faults.size > 0) yield `loop has a way out: ${named(finding)}`;
    const code = program.scenes.get(finding.scene)!.code;
    if (!code.some(({ line }, at) => line === finding.line && reached.has(`${finding.scene}@${at}`)))
      yield `route misses its loop: ${named(finding)}`;
    for (const place of reached) inLoops.add(place);
  }
  const missed = truth.trappedApartFrom(inLoops).at(-1);
  if (missed && !hasOpenBlock(undecided) && !undecided.some(({ question }) => question === 'endless-loop'))
    yield `endless loop missed: ${missed}`;
}

function* missedErrors({ complete, findings, endings, undecided }: Proof, truth: Truth): Iterable<string> {
  const found = new Set(findings.map(named));
  const doubted = undecided.map(({ question, scene }) => `${question} ${scene}:`);
  for (const fault of truth.faults) {
    if (!found.has(fault) && !doubted.some((doubt) => fault.startsWith(doubt)) && !hasOpenBlock(undecided))
      yield `fault missed: ${fault}`;
  }
  const listed = new Set(endings.map(where));
  for (const ending of truth.endings) if (complete && !listed.has(ending)) yield `ending missed: ${ending}`;
}

function* falseWarnings(
  { code }: CompiledScene,
  warnings: Finding[],
  reached: boolean[],
  truth: Truth,
): Iterable<string> {
  for (const warning of warnings) {
    if (warning.code === 'impossible-option') {
      const at = code.findIndex((one) => one.op === 'choice' && one.options.some(({ line }) => line === warning.line));
      const choice = code[at];
      const option = choice?.op === 'choice' ? choice.options.find(({ line }) => line === warning.line) : undefined;
      if (!option || truth.offered.has(option.id)) yield `possible option called impossible: ${named(warning)}`;
      else if (truth.whole && !reached[at]) yield `option of an unreached choice: ${named(warning)}`;
      continue;
    }
    const at = code.findIndex(({ op, line }) => op !== 'goto' && line >= warning.line);
    if (reached[at]) yield `reachable line called unreachable: ${named(warning)}`;
    if ((warning.code === 'unreachable-ending') !== (code[at]?.op === 'end')) yield `wrong code: ${named(warning)}`;
    const runsOn = ['say', 'set', 'ask'].includes(code[at - 1]?.op ?? '') && !reached[at - 1];
    if (truth.whole && warning.code === 'unreachable-line' && runsOn)
      yield `not a block's first line: ${named(warning)}`;
  }
}

function* missedWarnings(
  { name, code }: CompiledScene,
  warnings: Finding[],
  reached: boolean[],
  truth: Truth,
): Iterable<string> {
  const warned = (from: number, to = from): boolean => warnings.some(({ line }) => line >= from && line <= to);
  let lastReached = -1;
  for (const [at, instruction] of code.entries()) {
    const { op, line } = instruction;
    if (op === 'goto' || op === 'fail') continue;
    if (reached[at]) lastReached = line;
    else if (op === 'end' && !warned(line)) yield `unreachable ending missed: ${name}:${line}`;
    else if (reached.includes(true) && !warned(lastReached + 1, line)) yield `unreachable line missed: ${name}:${line}`;
    for (const option of reached[at] && op === 'choice' ? instruction.options : []) {
      if (!truth.offered.has(option.id) && !warned(option.line))
        yield `impossible option missed: ${name}:${option.line}`;
    }
  }
}
