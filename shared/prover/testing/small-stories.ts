import { seeded } from './dice.ts';
import { DECLARATIONS, Expressions, FEATURES } from './small-expressions.ts';

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** The lines of a random story that begins at `start`. Each uses a few features, so that its states stay few. */
export function smallStory(seed: number): string[] {
  const { below, pick } = seeded(seed);
  const features = FEATURES.filter((feature) => below(feature === 'calls' ? 2 : 3) === 0);
  const scenes = ['start', 'second', 'third'].slice(0, 1 + below(3));
  const routines = features.includes('calls') ? ['aside', 'routine'] : [];
  const labelled = [...scenes, ...routines].filter(() => below(2));
  const write = new Expressions({ below, pick }, features, [
    ...scenes,
    ...routines,
    ...labelled.map((name) => `${name}.again`),
  ]);
  let serial = 0;

  function scene(name: string): string[] {
    const isRoutine = routines.includes(name);
    write.locals = name === 'routine' ? ['p'] : [];
    let labelDue = labelled.includes(name);

    function leave(): string {
      const roll = below(10);
      if (roll < 3 && labelled.includes(name)) return 'jump .again';
      if (roll < (isRoutine ? 8 : 1)) return 'return';
      const later = scenes[scenes.indexOf(name) + 1];
      if (roll < 6 && later) return `jump ${later}`;
      if (roll !== 8) return `end e${++serial}`;
      const place = pick(scenes);
      return `jump ${place}${labelled.includes(place) && below(2) ? '.again' : ''}`;
    }
    function call(): string[] {
      if (name === 'routine' && below(4)) return ['if p > 0', '  call routine(p - 1)'];
      if (isRoutine && below(4)) return [write.change()];
      if (labelled.includes('routine') && below(12) === 0) return ['call routine.again(1)'];
      return [below(2) ? 'call aside' : `call routine(${write.number()})`];
    }
    function option(depth: number): string[] {
      const guard = [below(2) ? 'once' : '', below(2) ? `if ${write.condition()}` : ''].join(' ').trim();
      return [`* ${guard && `{${guard}} `}Pick ${write.prose()}`, ...arm(depth)];
    }
    function statement(depth: number): string[] {
      if (labelDue && below(3) === 0) {
        labelDue = false;
        return ['label again'];
      }
      const roll = below(depth > 1 ? 6 : 11);
      if (roll < 1) return [`> ${write.prose()}`];
      if (roll < 6) return roll > 3 && routines.length > 0 ? call() : [write.change()];
      if (roll < 8) {
        const heads = [`if ${write.condition()}`, below(5) ? '' : `elif ${write.condition()}`, below(2) ? '' : 'else'];
        return heads.filter(Boolean).flatMap((head) => [head, ...arm(depth)]);
      }
      const options = Array.from({ length: 1 + below(3) }, () => option(depth)).flat();
      return ['choice', ...indented([...options, ...(below(3) ? [] : ['* {else}', ...arm(depth)])])];
    }
    const block = (depth: number, length: number): string[] => Array.from({ length }, () => statement(depth)).flat();
    const arm = (depth: number): string[] =>
      indented([...block(depth + 1, 1 + (below(3) >> 1)), ...(below(4) ? [] : [leave()])]);

    const body = block(0, 1 + below(isRoutine ? 2 : 4));
    const head = `scene ${name}${write.locals.length > 0 ? '(p)' : ''}`;
    return [head, ...indented([...(labelDue ? ['label again'] : []), ...body, leave()])];
  }

  return [
    ...[...scenes, ...routines].flatMap(scene),
    'var n = 0',
    ...features.flatMap((feature) => DECLARATIONS[feature] ?? []),
  ];
}

/** Drops lines, with or without what is under them, for as long as the story still `fails`. */
export function shrink(lines: string[], fails: (lines: string[]) => boolean): string[] {
  const depth = (line = ''): number => line.length - line.trimStart().length;
  for (const [at, line] of lines.entries()) {
    let end = at + 1;
    while (depth(lines[end]) > depth(line)) end++;
    const lifted = lines.slice(at + 1, end).map((under) => under.slice(2));
    const smaller = [lines.toSpliced(at, end - at), lines.toSpliced(at, end - at, ...lifted)].find(fails);
    if (smaller) return shrink(smaller, fails);
  }
  return lines;
}
