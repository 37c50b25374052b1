import { all, any, compared, not } from '../conditions.ts';
import { atom, binary } from '../expressions.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { builtIn } from './functions.ts';
import type { Game, Setting } from './game.ts';
import { operation } from './operators.ts';
import type { Place } from './routes.ts';
import { isGuarded, type Guard, type Node, type Term } from './script.ts';
import { literal, lookUp, numeric, raw, ROUGH, WHOLE, type Value } from './values.ts';

const MAX_DEPTH = 100;
const MAX_TERMS = 1000;
const MAX_LENGTH = 5000;
const MAX_TITLES = 50;
const GRAIN_ROUNDS = 10;

/** Smart variables can make a short expression huge, so the work on each is counted. */
interface Effort {
  depth: number;
  terms: number;
}

export function valueOf(term: Term, setting: Setting, effort: Effort = { depth: 0, terms: 0 }): Value {
  if (++effort.terms > MAX_TERMS) throw new Unsupported(`The expression comes to over ${MAX_TERMS} parts`);
  if (++effort.depth > MAX_DEPTH) throw new Unsupported(`The expression is over ${MAX_DEPTH} levels deep`);
  const value = translate(term, setting, effort);
  effort.depth--;
  if (value.text.length > MAX_LENGTH) throw new Unsupported(`The expression comes to over ${MAX_LENGTH} characters`);
  return value;
}

/** The conditions of a guard. `place` is what counts its plays, for `once`. */
export function conditionOf({ once, conditions }: Guard, place: string, setting: Setting, effort?: Effort): Value {
  const values = conditions.map((term) => valueOf(term, setting, effort));
  if (values.some(({ type }) => type !== 'boolean')) throw new Unsupported('A condition must be true or false');
  return all(once ? [not(visited(place)), ...values] : values);
}

/** Finds out which variables may hold fractions, by following what each is given. */
export function learnGrains(game: Game, node: Node): void {
  const { assignments, grains } = game.variables;
  for (let round = 0, learned = true; learned; round++) {
    learned = false;
    for (const [name, given] of assignments) {
      for (const { term } of given) {
        const value = attempt(() => valueOf(term, { game, node, differs: () => {} }));
        if (value instanceof Unsupported || (value.grain ?? WHOLE) <= (grains.get(name) ?? WHOLE)) continue;
        grains.set(name, value.grain!);
        learned = true;
      }
    }
    if (round === GRAIN_ROUNDS) for (const name of assignments.keys()) grains.set(name, ROUGH);
  }
  game.used.clear();
  game.watched.clear();
}

function translate(term: Term, setting: Setting, effort: Effort): Value {
  const { game, differs } = setting;
  if (term.kind === 'unreadable')
    throw new Unsupported(`"${term.source.slice(0, 60)}" cannot be read as an expression`);
  if (term.kind === 'literal') return literal(term.value);
  if (term.kind === 'case') return game.variables.caseOf(term);
  if (term.kind === 'variable') {
    const formula = game.variables.formula(term.name);
    if (formula) return valueOf(formula, setting, effort);
    const value = game.variables.read(term.name);
    game.use(term.name);
    return value;
  }
  const values = term.terms.map((part) => valueOf(part, setting, effort));
  if (term.kind === 'operation') {
    const isOfOneEnum = /^[=!]/.test(term.sign) && values[0]!.cases === values[1]!.cases;
    return operation(term.sign, isOfOneEnum ? values : values.map(raw), differs);
  }
  const ask = {
    visited: (place: Place) => visitsOf(place, setting, true),
    visited_count: (place: Place) => visitsOf(place, setting, false),
    has_any_content: (place: Place) => hasContent(place, setting, effort),
  };
  if (!Object.hasOwn(ask, term.name) || values.length !== 1) return builtIn(term.name, values, differs);

  const { places, members } = game.routes;
  const name = raw(values[0]!);
  if (name.type !== 'string') throw new Unsupported(`${term.name}() takes the name of a node`);
  const titles = name.constant === undefined ? game.routes.titlesFor(term.terms[0]!) : [String(name.constant)];
  if (!titles || titles.length > MAX_TITLES)
    throw new Unsupported('The node that it asks about is not known before play');
  const table = titles.flatMap((title): [string, Value][] => {
    const place = places.get(title) ?? members.get(title);
    return place ? [[title, ask[term.name as keyof typeof ask](place)]] : [];
  });
  return lookUp(name, table, literal(term.name === 'visited_count' ? 0 : false));
}

function visited(place: string): Value {
  return atom(`visited(${place})`, 'boolean');
}

/** Yarn counts a visit when it ends, and a story when it begins, so those still under way are taken off. */
function visitsOf(place: Place, { game, node, picking }: Setting, isAny: boolean): Value {
  if (place.nodes.some(({ headers }) => headers.get('tracking') === 'never')) return literal(isAny ? false : 0);
  const isInside = picking ? place === game.routes.places.get(node.title) : place.nodes.includes(node);
  const open = isInside ? [literal(1)] : [];
  if (game.routes.waitsFor(place, node)) open.push(atom(game.waiting(place), 'whole'));
  const visits = atom(`visits(${place.scene})`, 'whole');
  if (!isAny) return numeric(open.reduce((left, right) => binary(left, '-', right, 'whole'), visits));
  if (open.length === 0) return visited(place.scene);
  const underWay = open.reduce((left, right) => binary(left, '+', right, 'whole'));
  return compared(visits, '>', underWay);
}

function hasContent({ nodes }: Place, setting: Setting, effort: Effort): Value {
  if (nodes.some(({ when }) => !when || !isGuarded(when))) return literal(true);
  const { scenes } = setting.game.routes;
  return any(nodes.map((node) => conditionOf(node.when!, scenes.get(node)!, setting, effort)));
}
