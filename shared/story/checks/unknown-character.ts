import { type Lookup, noSuch } from './check.ts';

export function unknownCharacter(look: Lookup): void {
  for (const statement of look.section.all) {
    if (statement.kind !== 'dialogue' || look.has('character', statement.speaker.text)) continue;
    const name = statement.speaker.text;
    const advice =
      look.suggest('character', name) || ` Add them in Cast, or introduce them with: character ${name} "Shown name"`;
    look.report('unknown-character', statement, statement.speaker, noSuch('character', name, advice));
  }
}
