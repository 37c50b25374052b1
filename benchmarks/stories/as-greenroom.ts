import { CAST } from './pen.ts';
import type { Beat, Option, Phrase, Plot } from './plot.ts';
import { spell, spellChange } from './terms.ts';

export function asGreenroom({ variables, chapters, assets }: Plot): Record<string, string> {
  let serial = 0;
  // A prime step visits every six-character id once.
  const id = (): string => ` ^${((++serial * 1_000_003) % 36 ** 6).toString(36).padStart(6, '0')}`;

  const block = (beats: Beat[]): string[] => beats.flatMap(lines).map((line) => `  ${line}`);
  function lines(beat: Beat): string[] {
    switch (beat.kind) {
      case 'line':
        return [`${beat.speaker ? `${beat.speaker}:` : '>'} ${beat.phrases.map(phrase).join(' ')}.${id()}`];
      case 'staging':
        return [beat.statement];
      case 'set':
        return [`set ${spellChange(beat.variable, beat.to)}`];
      case 'choice':
        return [
          'choice',
          ...beat.options
            .flatMap((option) => [`* ${guardOf(option)}${option.text}${id()}`, ...block(option.beats)])
            .map((line) => `  ${line}`),
        ];
      case 'if':
        return [`if ${spell(beat.condition)}`, ...block(beat.beats), 'else', ...block(beat.otherwise)];
      case 'jump':
        return [`jump ${beat.scene}`];
      case 'call':
        return [`call ${beat.scene}${id()}`];
      case 'return':
        return ['return'];
      case 'end':
        return [`end ${beat.name}`];
    }
  }

  const declarations = [
    ...CAST.map((name) => `character ${name} "${name[0]!.toUpperCase()}${name.slice(1)}"${id()}`),
    ...[...variables].map(([name, value]) => `var ${name} = ${value}${id()}`),
  ];
  return Object.fromEntries([
    ['greenroom.json', JSON.stringify({ format: 1, title: 'Generated', start: chapters[0]![0]!.name, language: 'en' })],
    ['chapters/000-cast.story', `${declarations.join('\n')}\n`],
    ...chapters.map((scenes, index) => [
      `chapters/${String(index + 1).padStart(3, '0')}-part.story`,
      [
        `chapter Part ${index + 1}`,
        ...scenes.flatMap(({ name, synopsis, beats }) => [
          '',
          `// ${synopsis}`,
          `scene ${name}${id()}`,
          ...block(beats),
        ]),
        '',
      ].join('\n'),
    ]),
    ...[...assets].map((file) => [file, '']),
  ]);
}

function phrase(part: Phrase): string {
  if ('variable' in part) return `{${part.variable}}`;
  return part.style ? `[${part.style}]${part.words}[/${part.style}]` : part.words;
}

function guardOf({ once, guard }: Option): string {
  const words = [once && 'once', guard && `if ${spell(guard)}`].filter(Boolean);
  return words.length > 0 ? `{${words.join(' ')}} ` : '';
}
