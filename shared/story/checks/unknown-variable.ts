import { visitVariables } from '../facts.ts';
import { type Lookup, noSuch } from './check.ts';

export function unknownVariable(look: Lookup): void {
  const { scene, statements } = look.section;
  const [head] = statements;
  // Any name may be one of the parameters of a half-typed `scene` line.
  if (head?.kind === 'broken' && head.intent === 'scene') return;
  visitVariables(look.section, (name, statement, span) => {
    if (look.has('var', name)) return;
    const parameters = statement.kind === 'character' ? [] : scene?.parameters;
    const advice = look.suggest('var', name, parameters) || ` Add it in Cast, or declare it with: var ${name} = …`;
    look.report('unknown-variable', statement, span, noSuch('variable', name, advice));
  });
}
