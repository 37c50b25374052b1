import { CAST } from './pen.ts';
import type { Beat, Phrase, Plot } from './plot.ts';
import { spell, spellChange } from './terms.ts';

/** A Ren'Py `game` folder: text by path. Pictures and audio are empty. */
export function asRenpy({ variables, chapters, assets }: Plot): Record<string, string> {
  const declarations = [
    ...CAST.map((name) => `define ${name} = Character("${name[0]!.toUpperCase()}${name.slice(1)}", image="${name}")`),
    ...[...variables].map(([name, value]) => `default ${name} = ${python(String(value))}`),
  ];
  return Object.fromEntries([
    ['script.rpy', [...declarations, 'label start:', `    jump ${chapters[0]![0]!.name}`, ''].join('\n')],
    ...chapters.map((scenes, index) => [
      `part_${String(index + 1).padStart(3, '0')}.rpy`,
      scenes
        .flatMap(({ name, synopsis, beats }) => [`# ${synopsis}`, `label ${name}:`, ...block(beats), ''])
        .join('\n'),
    ]),
    ...[...assets].map((file) => [fileOf(file), '']),
  ]);
}

function fileOf(asset: string): string {
  return asset
    .replace('assets/backgrounds/', 'images/bg ')
    .replace(/^assets\/sprites\/(\w+)\//, 'images/$1 ')
    .replace('assets/music/', 'audio/');
}

function python(expression: string): string {
  return expression.replace(/\btrue\b/g, 'True').replace(/\bfalse\b/g, 'False');
}

function block(beats: Beat[]): string[] {
  return indented(beats.flatMap(lines));
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `    ${line}`);
}

function lines(beat: Beat): string[] {
  switch (beat.kind) {
    case 'line':
      return [`${beat.speaker ? `${beat.speaker} ` : ''}"${beat.phrases.map(phrase).join(' ')}."`];
    case 'staging':
      return [beat.statement.replace(/^background /, 'scene bg ').replace(/^music /, 'play music ')];
    case 'set':
      return [`$ ${python(spellChange(beat.variable, beat.to))}`];
    case 'choice':
      return [
        'menu:',
        ...indented(
          beat.options.flatMap(({ text, guard, beats }) => [
            `"${text}"${guard ? ` if ${python(spell(guard))}` : ''}:`,
            ...block(beats),
          ]),
        ),
      ];
    case 'if':
      return [`if ${python(spell(beat.condition))}:`, ...block(beat.beats), 'else:', ...block(beat.otherwise)];
    case 'jump':
    case 'call':
      return [`${beat.kind} ${beat.scene}`];
    case 'return':
    case 'end':
      return ['return'];
  }
}

function phrase(part: Phrase): string {
  if ('variable' in part) return `[${part.variable}]`;
  return part.style ? `{${part.style}}${part.words}{/${part.style}}` : part.words;
}
