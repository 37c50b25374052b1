// A story in neither language, so that both are written from the very same one.
import { CAST, Pen, WORDS_A_SCENE } from './pen.ts';
import { not, type Term, type Values } from './terms.ts';

export type Phrase = { words: string; style?: 'b' | 'i' } | { variable: string };

export type Beat =
  | { kind: 'line'; speaker?: string; phrases: Phrase[] }
  | { kind: 'staging'; statement: string }
  | { kind: 'set'; variable: string; to: Term }
  | { kind: 'choice'; options: Option[] }
  | { kind: 'if'; condition: Term; beats: Beat[]; otherwise: Beat[] }
  | { kind: 'jump' | 'call'; scene: string }
  | { kind: 'return' }
  | { kind: 'end'; name: string };

export interface Option {
  text: string;
  guard?: Term;
  once?: boolean;
  beats: Beat[];
}

export interface Scene {
  name: string;
  synopsis: string;
  beats: Beat[];
}

export interface Plot {
  variables: Values;
  chapters: Scene[][];
  assets: Set<string>;
}

const POSES = ['calm', 'smile', 'worried', 'angry'];
const SCENES_A_CHAPTER = 35;

/** Every scene leads on to the next or a later one, and each chapter closes with an aside that others call. */
export function plot(words: number, seed: number, leastAssets = 0): Plot {
  const pen = new Pen(seed);
  const { below, pick } = pen.dice;
  const total = Math.max(2, Math.round(words / WORDS_A_SCENE));
  const variables: Plot['variables'] = new Map();
  const assets = new Set<string>();

  function variable(kind: 'count' | 'flag'): string {
    const name = `${kind}_${below(Math.ceil(total / 20))}`;
    variables.set(name, kind === 'count' ? 0 : false);
    return name;
  }
  // Only what a condition has read is ever set, so that no variable is unused.
  function change(): Beat[] {
    if (variables.size === 0) return [];
    const name = pick([...variables.keys()]);
    return [{ kind: 'set', variable: name, to: variables.get(name) === 0 ? [name, '+', 1] : true }];
  }
  const condition = (): Term =>
    below(2) ? [variable('count'), '>=', 1 + below(4)] : [not(variable('flag')), 'and', [variable('count'), '<', 9]];
  function line(): Beat {
    const phrases: Phrase[] = [{ words: pen.sentence(3 + below(16)) }];
    if (below(10) === 0) phrases.push({ words: pen.sentence(2).toLowerCase(), style: pick(['b', 'i'] as const) });
    if (below(30) === 0) phrases.push({ variable: variable('count') });
    return { kind: 'line', speaker: below(3) ? pick(CAST) : undefined, phrases };
  }
  function staging(statement: string, file: string): Beat {
    assets.add(`assets/${file}`);
    return { kind: 'staging', statement };
  }
  function show(): Beat {
    const [who, pose] = [pick(CAST), pick(POSES)];
    return staging(`show ${who} ${pose} at ${pick(['left', 'center', 'right'])}`, `sprites/${who}/${pose}.svg`);
  }
  function choice(later: string | undefined): Beat {
    const options = Array.from({ length: 2 + below(2) }, (_, index) => {
      const beats = [line(), ...change()];
      if (index === 1 && later && below(3) === 0) beats.push({ kind: 'jump', scene: later });
      return { text: pen.option(), guard: index === 2 ? condition() : undefined, beats };
    });
    return { kind: 'choice', options };
  }
  function scene(name: string, number: number, later: string | undefined, last: Beat[]): Scene {
    const [place, tune] = [`place_${below(60)}`, `tune_${below(20)}`];
    const picture = assets.size < leastAssets ? `view_${number}` : place;
    const beats = [staging(`background ${picture} with fade`, `backgrounds/${picture}.svg`), show()];
    if (below(3) === 0) beats.push(staging(`music ${tune}`, `music/${tune}.wav`));
    while (pen.written < (words * (number + 1)) / total) {
      const roll = below(18);
      if (roll === 0) beats.push(choice(later));
      else if (roll === 1) beats.push({ kind: 'if', condition: condition(), beats: [line()], otherwise: [line()] });
      else beats.push(roll < 4 ? show() : line());
    }
    return { name, synopsis: pen.run(8), beats: [...beats, ...last] };
  }

  const chapters: Scene[][] = [];
  const count = Math.ceil(total / SCENES_A_CHAPTER);
  const mainScenes = total - count;
  const main = (index: number): string | undefined => (index < mainScenes ? `scene_${index}` : undefined);
  for (let chapter = 0, index = 0; chapter < count; chapter++) {
    const aside = `aside_${chapter}`;
    const scenes: Scene[] = [];
    for (; index < Math.round((mainScenes * (chapter + 1)) / count); index++) {
      const next = main(index + 1);
      const last: Beat[] = [next ? { kind: 'jump', scene: next } : { kind: 'end', name: 'home' }];
      if (scenes.length % 8 === 0) last.unshift({ kind: 'call', scene: aside });
      scenes.push(scene(main(index)!, index + chapter, main(index + 2 + below(3)), last));
    }
    chapters.push([...scenes, scene(aside, index + chapter, undefined, [{ kind: 'return' }])]);
  }
  return { variables, chapters, assets };
}
