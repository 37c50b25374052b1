import type { Lookup } from './check.ts';

export function unknownCharacter(look: Lookup): void {
  for (const statement of look.section.all) {
    if (statement.kind !== 'dialogue' || look.has('character', statement.speaker.text)) continue;
    const name = statement.speaker.text;
    const advice = look.suggest('character', name) || ` Introduce them with: character ${name} "Shown name"`;
    look.report('unknown-character', statement, statement.speaker, `There is no character called "${name}".${advice}`);
  }
}
