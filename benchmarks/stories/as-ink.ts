import type { Beat, Phrase, Plot } from './plot.ts';
import { spell, spellChange } from './terms.ts';

export function asInk({ variables, chapters }: Plot): string {
  return [
    ...[...variables].map(([name, value]) => `VAR ${name} = ${value}`),
    `-> ${chapters[0]![0]!.name}`,
    ...chapters.flat().flatMap(({ name, synopsis, beats }) => ['', `// ${synopsis}`, `=== ${name}`, ...block(beats)]),
    '',
  ].join('\n');
}

function block(beats: Beat[]): string[] {
  return beats.flatMap(lines).map((line) => `  ${line}`);
}

function lines(beat: Beat): string[] {
  switch (beat.kind) {
    case 'line':
      return [`${beat.speaker ? `${beat.speaker}: ` : ''}${beat.phrases.map(phrase).join(' ')}.`];
    case 'staging':
      return [`# ${beat.statement}`];
    case 'set':
      return [`~ ${spellChange(beat.variable, beat.to)}`];
    case 'choice':
      return [
        ...beat.options.flatMap(({ text, guard, once, beats }) => [
          `${once ? '*' : '+'} ${guard ? `{${spell(guard)}} ` : ''}[${text}]`,
          ...block(beats),
        ]),
        '-',
      ];
    case 'if':
      return [`{ ${spell(beat.condition)}:`, ...block(beat.beats), '- else:', ...block(beat.otherwise), '}'];
    case 'jump':
      return [`-> ${beat.scene}`];
    case 'call':
      return [`-> ${beat.scene} ->`];
    case 'return':
      return ['->->'];
    case 'end':
      return ['-> END'];
  }
}

function phrase(part: Phrase): string {
  if ('variable' in part) return `{${part.variable}}`;
  return part.style ? `<${part.style}>${part.words}</${part.style}>` : part.words;
}
