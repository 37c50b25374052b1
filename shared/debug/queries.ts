import { fileKey } from '../project/paths.ts';
import { Refusal } from '../refusal.ts';
import type { Expression, Header } from '../runtime/program.ts';
import { Lookup } from '../story/checks/check.ts';
import { typeMismatch } from '../story/checks/type-mismatch.ts';
import { unknownScene } from '../story/checks/unknown-scene.ts';
import { unknownVariable } from '../story/checks/unknown-variable.ts';
import { compileScene } from '../story/compiler/compile-scene.ts';
import { compileHeader } from '../story/compiler/compile-story.ts';
import { compileExpression } from '../story/compiler/expressions.ts';
import { Section } from '../story/section.ts';
import type { Scene, Story } from '../story/story.ts';
import { typeOf } from '../story/types.ts';

/** `line` counts from the scene's own line, and `fileLine` from 1. */
export interface Breakpoint {
  scene: string;
  line: number;
  fileLine: number;
  condition?: Expression;
}

export type Placement = Breakpoint | { refused: string };

export const debugQueries = {
  header: (story: Story): { header: Header } => ({ header: compileHeader(story) }),

  /** As it would read in a scene, or outside any. */
  expression: (story: Story, text: string, scene?: string, isCondition?: boolean): { expression: Expression } => ({
    expression: readExpression(story, text, scene === undefined ? undefined : story.scene(scene), isCondition),
  }),

  placeBreakpoints: (
    story: Story,
    file: string,
    wanted: { line: number; condition?: string }[],
  ): { placements: Placement[] } => {
    const chapter = story.lines(file) ? file : story.files().find((each) => fileKey(each) === fileKey(file));
    const placements = wanted.map(({ line, condition }): Placement => {
      if (!chapter) return { refused: 'This file is not a chapter of the story.' };
      try {
        return place(story, chapter, line, condition);
      } catch (error) {
        if (error instanceof Refusal) return { refused: error.message };
        throw error;
      }
    });
    return { placements };
  },
};

function place(story: Story, file: string, fileLine: number, condition?: string): Breakpoint {
  for (const scene of story.scenes(file)) {
    const line = nextToPlay(scene, fileLine - 1 - scene.line);
    if (line === undefined) continue;
    if (story.scene(scene.name) !== scene) throw new Refusal(`An earlier scene called "${scene.name}" plays instead.`);
    return {
      scene: scene.name,
      line,
      fileLine: scene.line + line + 1,
      condition: condition?.trim() ? readExpression(story, condition, scene, true) : undefined,
    };
  }
  throw new Refusal('Nothing plays from this line to the end of the chapter.');
}

function nextToPlay(scene: Scene, from: number): number | undefined {
  // The last instruction only catches play that runs off the scene.
  const code = compileScene(scene).code.slice(0, -1);
  const option = code.flatMap((each) => (each.op === 'choice' ? each.options : [])).find(({ line }) => line === from);
  if (option) {
    let next = code[option.to];
    while (next?.op === 'goto') next = code[next.to];
    return next?.line;
  }
  const lines = code.filter(({ op, line }) => op !== 'goto' && line >= from).map(({ line }) => line);
  return lines.length > 0 ? lines.reduce((a, b) => Math.min(a, b)) : undefined;
}

// A parameter takes a value of any type, so the checks speak of the expression alone.
const RESULT = 'the_result_of_an_expression';

/** Puts the text in a stand-in for its scene, for the story's own parser and checks to judge. */
export function readExpression(story: Story, typed: string, scene?: Scene, isCondition = false): Expression {
  const text = typed.replace(/[\r\n]+/g, ' ').trim();
  const refusal = (why: string): Refusal =>
    new Refusal(isCondition ? `The condition "${text}" cannot be used. ${why}` : why);
  const scope = { name: scene?.name ?? RESULT, parameters: scene?.parameters ?? [] };
  const lines = [
    `scene ${scope.name}(${[...scope.parameters, RESULT].join(', ')})`,
    `  set ${RESULT} = ${text}`,
    ...[...(scene?.labels ?? [])].map((label) => `  label ${label}`),
  ];
  const section = new Section(story.parser, '', lines);
  const statement = section.all[1];
  if (statement?.kind !== 'set') {
    throw refusal(`${isCondition ? 'It' : `"${text}"`} is not an expression, such as: coins >= 2 and name == "Mira"`);
  }
  const look = new Lookup(section, story.view);
  for (const check of [unknownVariable, unknownScene, typeMismatch]) check(look);
  story.view.index.dropDependencies(section);
  if (look.findings[0]) throw refusal(look.findings[0].message);
  if (section.expressions.some(({ expression }) => expression.kind === 'function' && expression.name === 'random')) {
    throw refusal('random() would change what the story draws next. Use a number instead.');
  }
  const type = typeOf(statement.value, (name) => {
    const declared = scope.parameters.includes(name) ? undefined : story.variable(name);
    return declared && typeOf(declared.value);
  });
  if (isCondition && type && type !== 'boolean') throw refusal('It must be true or false. Compare it with something.');
  return compileExpression(statement.value, scope);
}
