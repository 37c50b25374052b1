import type { Beat, Phrase, Plot } from './plot.ts';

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
    case 'count':
      return [`~ ${beat.variable} += 1`];
    case 'flag':
      return [`~ ${beat.variable} = true`];
    case 'choice':
      return [
        ...beat.options.flatMap(({ text, guard, beats }) => [
          `+ ${guard ? `{${guard}} ` : ''}[${text}]`,
          ...block(beats),
        ]),
        '-',
      ];
    case 'if':
      return [`{ ${beat.condition}:`, ...block(beat.beats), '- else:', ...block(beat.otherwise), '}'];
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
