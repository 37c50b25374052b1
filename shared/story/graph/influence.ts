import { isParameter } from '../facts.ts';
import type { Expression, Statement } from '../nodes.ts';
import type { Placed, Section } from '../section.ts';
import { visitExpression } from '../walk.ts';

/** What a condition can ask about: a variable's value, or the visits to a scene. */
export type Source = `${'variable' | 'scene'} ${string}`;

/** What a scene does to the rest of the story. */
export interface Effect extends Placed {
  kind: 'scene' | 'variable';
  name: string;
  /** All that decides whether it happens, or with what value. */
  sources: readonly Source[];
}

const known = new WeakMap<Section, Effect[]>();

/** The jumps, calls and writes of a scene. A section never changes, so an edit costs only the scene that it is in. */
export function effectsOf(section: Section): readonly Effect[] {
  let effects = known.get(section);
  if (!effects) known.set(section, (effects = findEffects(section)));
  return effects;
}

function findEffects(section: Section): Effect[] {
  const { scene } = section;
  const effects: Effect[] = [];
  const inParameters = new Map<string, Source[]>();

  function joined(sources: readonly Source[], expressions: readonly (Expression | undefined)[]): Source[] {
    const all = new Set(sources);
    for (const whole of expressions.filter((each) => each !== undefined)) {
      visitExpression(whole, (part) => {
        if ('place' in part) all.add(`scene ${part.place.scene ?? scene!.name}`);
        else if (part.kind !== 'variable') return;
        else if (!scene!.parameters.includes(part.name)) all.add(`variable ${part.name}`);
        else for (const source of inParameters.get(part.name) ?? []) all.add(source);
      });
    }
    return [...all];
  }

  /** Returns the guards of its ways out, if it has any: they also decide whether play gets below it. */
  function visit(block: readonly Statement[], outer: readonly Source[]): readonly Source[] | undefined {
    let [guards, arms] = [outer, outer];
    let exits: readonly Source[] | undefined;
    const conditions = (): (Expression | undefined)[] => block.map((each) => conditionOf(each));
    for (const statement of block) {
      const { kind } = statement;
      if (kind === 'jump' || kind === 'call') {
        const name = statement.place.scene ?? scene!.name;
        if (name !== scene!.name)
          effects.push({ kind: 'scene', name, section, statement, sources: joined(guards, statement.arguments) });
      } else if (kind === 'set' || kind === 'ask') {
        const name = statement.variable.text;
        const sources = joined(guards, kind === 'set' ? [statement.value] : []);
        if (!isParameter(name, section, statement))
          effects.push({ kind: 'variable', name, section, statement, sources });
        else inParameters.set(name, [...(inParameters.get(name) ?? []), ...sources]);
      }
      const leaves = kind === 'jump' || kind === 'return' || kind === 'end';
      if (!leaves && statement.body.length === 0) continue;
      if (kind === 'option') arms = joined(outer, statement.fallback ? conditions() : [statement.condition]);
      else arms = joined(kind === 'elif' || kind === 'else' ? arms : guards, [conditionOf(statement)]);
      const inner = leaves ? guards : visit(statement.body, arms);
      if (!inner) continue;
      // An option that stays, where another leaves, is a way to what follows the choice.
      exits = guards = joined([...guards, ...inner], kind === 'option' ? conditions() : []);
    }
    return exits;
  }

  if (scene) visit(scene.body, []);
  return effects;
}

export function conditionOf(statement: Statement): Expression | undefined {
  return 'condition' in statement ? statement.condition : undefined;
}
