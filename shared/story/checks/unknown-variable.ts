import type { Span } from '../nodes.ts';
import { visitExpression, visitExpressions } from '../walk.ts';
import type { Lookup } from './check.ts';

export function unknownVariable(look: Lookup): void {
  const { scene, statements, all } = look.section;
  const [head] = statements;
  // Any name may be one of the parameters of a half-typed `scene` line.
  if (head?.kind === 'broken' && head.intent === 'scene') return;
  for (const statement of all) {
    // A shown name is read in every scene, so it sees no parameters.
    const parameters = (statement.kind !== 'character' && scene?.parameters) || [];
    const check = (name: string, span: Span): void => {
      if (parameters.includes(name) || look.has('var', name)) return;
      const advice = look.suggest('var', name, parameters) || ` Declare it with: var ${name} = …`;
      look.report('unknown-variable', statement, span, `There is no variable called "${name}".${advice}`);
    };
    if (statement.kind === 'set' || statement.kind === 'ask') check(statement.variable.text, statement.variable);
    visitExpressions(statement, (expression) =>
      visitExpression(expression, (part) => part.kind === 'variable' && check(part.name, part)),
    );
  }
}
