import { conditional } from '../conditions.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import type { Argument } from './arguments.ts';
import { assignedName, is, within, type Flow } from './hierarchy.ts';
import { spell, type Prose } from './prose.ts';
import { Scope } from './scope.ts';
import { isBlank, type Step } from './steps.ts';
import { drawsRandom, type Value } from './values.ts';
import { Variable } from './variable.ts';

const MAX_LENGTH = 400;

/** Writes a function in place of its call, if it comes to one short expression, assignment or phrase. */
export function writeInline(caller: Scope, flow: Flow, given: Argument[]): { value?: Value } | undefined {
  const { draft } = caller;
  const isChancy = given.some((argument) => !(argument instanceof Variable) && drawsRandom(argument));
  if (draft.notInline.has(flow) || isChancy || !isSimple(flow)) return undefined;
  const scope = new Scope(draft, flow, caller.scene, `${caller.key} ${flow.name}`);
  [scope.isInline, scope.origin, scope.earlierOffers] = [true, caller.origin, caller.earlierOffers];
  scope.gathersWords = caller.gathersWords;
  for (const [at, argument] of given.entries()) scope.names.set(flow.args![at]!.identifier!.name, argument);

  draft.notInline.add(flow);
  const steps = scope.block(() => scope.write(flow._rootWeave?.content ?? []));
  const value = attempt(() => asValue(steps));
  const prose = asPhrase(steps);
  const deeds = steps.filter((step) => !isBlank(step));
  let written: { value?: Value } = {};
  if (value && !(value instanceof Unsupported) && lengthOf(value) <= MAX_LENGTH) written = { value };
  else if (prose && spell(prose, 'line').length <= MAX_LENGTH) caller.say(prose);
  else if (deeds.length === 1 && deeds[0]!.kind === 'set') caller.add(deeds);
  else return undefined;
  draft.notInline.delete(flow);
  return written;
}

function lengthOf(value: Value): number {
  return value.type === 'list' ? 0 : value.text.length;
}

/** Whether it keeps nothing of its own. */
function isSimple(flow: Flow): boolean {
  const own = (flow.args ?? []).filter(({ isByReference }) => !isByReference).map(({ identifier }) => identifier!.name);
  return !within(flow).some((node) => is(node, 'Sequence', 'temp') || own.includes(assignedName(node) ?? ''));
}

function asValue(steps: Step[]): Value | undefined {
  const [first, ...rest] = steps.filter((step) => !isBlank(step));
  if (first?.kind === 'return') return first.value;
  if (first?.kind !== 'if') return undefined;
  const yes = asValue(first.yes);
  const no = yes && asValue([...first.no, ...rest]);
  if (!no || yes.type === 'list' || no.type !== yes.type) return undefined;
  const isPlain = [yes, no].every((one) => !one.mayBeBoolean && !one.targets?.length && one.type !== 'fraction');
  return isPlain ? conditional(first.condition, yes, no) : undefined;
}

function asPhrase(steps: Step[]): Prose | undefined {
  const [only, ...others] = steps.filter((step) => !isBlank(step));
  if (others.length > 0 || steps.some(({ kind }) => kind === 'space')) return undefined;
  if (!only || only.kind === 'text') return only?.prose ?? [];
  if (only.kind !== 'if') return undefined;
  const [yes, no] = [asPhrase(only.yes), asPhrase(only.no)];
  return yes && no && [{ kind: 'if', condition: only.condition, yes, no }];
}
