import { fileKey } from '../../project/paths.ts';
import { inScene } from '../../runtime/program.ts';
import type { Choice, CompiledScene, Instruction, Operation, Say } from '../../runtime/program.ts';
import type { Statement, StatementOf } from '../nodes.ts';
import type { Scene } from '../story.ts';
import { compileCue } from './cues.ts';
import { compileExpression, compilePlace, compileProse, compileVariable } from './expressions.ts';

const RAN_OFF = 'The story runs off the bottom of this scene. Finish it with "jump", "return" or "end".';
const FORMS = { dialogue: 'line', narration: 'line', title: 'title', continuation: 'continuation' } as const;

const compiled = new WeakMap<Scene, CompiledScene>();

/** Needs nothing but the scene itself. A broken line becomes an instruction that fails, so all before it plays. */
export function compileScene(scene: Scene): CompiledScene {
  let result = compiled.get(scene);
  if (!result) {
    result = { name: scene.name, parameters: [...scene.parameters], code: instructionsOf(scene) };
    compiled.set(scene, result);
  }
  return result;
}

function instructionsOf(scene: Scene): Instruction[] {
  const code: Instruction[] = [{ op: 'enter', id: scene.id, line: 0 }];
  let lastLine = 0;

  function emit<Op extends Operation>(operation: Op, line: number): Op {
    code.push(Object.assign<Operation, { line: number }>(operation, { line }));
    lastLine = Math.max(lastLine, line);
    return operation;
  }

  /** Compiles one of several ways, and returns its way out, to be aimed once the others are compiled. */
  function arm({ body, line }: Statement): { to: number } {
    block(body);
    return emit({ op: 'goto', to: 0 }, line);
  }

  function block(statements: readonly Statement[]): void {
    let exits: { to: number }[] = [];
    for (const [index, node] of statements.entries()) {
      if (node.kind === 'if' || node.kind === 'elif') {
        const condition = compileExpression(node.condition, scene);
        const branch = emit({ op: 'branch', condition, otherwise: 0 as number }, node.line);
        exits.push(arm(node));
        branch.otherwise = code.length;
      } else if (node.kind === 'choice') {
        exits = choice(node);
      } else {
        const operation = operationOf(node, scene);
        if (operation) emit(operation, node.line);
        block(node.body);
      }
      const next = statements[index + 1]?.kind;
      if (next !== 'elif' && next !== 'else') for (const exit of exits.splice(0)) exit.to = code.length;
    }
  }

  function choice({ body, line }: Statement): { to: number }[] {
    const arms = body.filter(({ kind }) => kind === 'option' || kind === 'broken');
    for (const node of body) {
      const operation = operationOf(node, scene);
      if (operation) emit(operation.op === 'say' ? { ...operation, prompt: true } : operation, node.line);
    }
    const offer = emit<Choice>({ op: 'choice', options: [] }, line);
    return arms.map((node) => {
      if (node.kind === 'option' && node.fallback) offer.otherwise ??= code.length;
      else if (node.kind === 'option') {
        offer.options.push({
          id: node.id,
          line: node.line,
          prose: compileProse(node.prose, node.id, scene),
          once: node.once ? inScene(scene.name, node.id) : undefined,
          condition: node.condition && compileExpression(node.condition, scene),
          to: code.length,
        });
      }
      return arm(node);
    });
  }

  block(scene.body);
  emit({ op: 'fail', message: RAN_OFF }, lastLine);
  return code;
}

/** What a statement does by itself, apart from the lines under it. */
function operationOf(node: Statement, scene: Scene): Operation | undefined {
  switch (node.kind) {
    case 'dialogue':
      return { ...say(node, scene), character: node.speaker.text, pose: node.pose && fileKey(node.pose.text) };
    case 'narration':
    case 'title':
    case 'continuation':
      return say(node, scene);
    case 'label':
      return { op: 'enter', id: node.id, label: node.name.text };
    case 'jump':
    case 'call': {
      const place = compilePlace(node.place, scene);
      const values = node.arguments.map((argument) => compileExpression(argument, scene));
      return { op: node.kind, id: node.id, place, arguments: values };
    }
    case 'return':
      return { op: 'return' };
    case 'end':
      return { op: 'end', name: node.name?.text, title: node.title };
    case 'set': {
      const given = compileExpression(node.value, scene);
      const operands = [compileVariable(node.variable.text, scene), given];
      const op = node.operator === '+=' ? '+' : '-';
      return { op: 'set', ...target(node, scene), value: node.operator === '=' ? given : { op, operands } };
    }
    case 'ask':
      return { op: 'ask', id: node.id, ...target(node, scene), prose: compileProse(node.prompt, node.id, scene) };
    case 'broken':
      return { op: 'fail', message: node.message };
    case 'scene':
    case 'character':
    case 'var':
    case 'chapter':
    case 'choice':
    case 'option':
    case 'if':
    case 'elif':
    case 'else':
      return undefined;
    default:
      return compileCue(node);
  }
}

function say({ kind, id, prose }: StatementOf<keyof typeof FORMS>, scene: Scene): Say {
  const join = prose.at(-1)?.kind === 'join' || undefined;
  return { op: 'say', id, form: FORMS[kind], prose: compileProse(prose, id, scene), join };
}

function target({ variable }: StatementOf<'set' | 'ask'>, scene: Scene): { name: string; local?: true } {
  return { name: variable.text, local: scene.parameters.includes(variable.text) || undefined };
}
