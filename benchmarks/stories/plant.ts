import { PROOF_SEVERITIES, type ProofCode } from '../../shared/prover/proof.ts';
import type { Dice } from '../../shared/prover/testing/dice.ts';
import { Pen } from './pen.ts';
import type { Beat, Plot, Scene } from './plot.ts';
import { allOf, valueOf, type Term, type Values } from './terms.ts';

export interface Planted {
  code: ProofCode;
  /** A scene of its own, which holds no other fault. */
  scene: string;
  /** How many variables must be just so for a reader to meet it. */
  rarity: number;
}

const CODES = Object.keys(PROOF_SEVERITIES) as ProofCode[];
const RARITIES = [1, 4, 8, 12, 16];

/** Adds faults of each kind in turn. An error lies behind values that one random reader had, so it can be met. */
export function plant(plot: Plot, count: number, seed: number): Planted[] {
  const pen = new Pen(seed + 1);
  const { below, pick } = pen.dice;
  const choice = (...options: { guard?: Term; once?: boolean; beats?: Beat[] }[]): Beat => ({
    kind: 'choice',
    options: options.map(({ beats = [], ...rest }) => ({ text: pen.option(), beats: [pen.line(), ...beats], ...rest })),
  });

  function error(code: ProofCode, scene: string, rarity: number): Beat[] {
    const stops = wander(plot, pen.dice);
    const [host, values] = pick(stops.slice(stops.length >> 1));
    const moved = [...values].filter(([name, value]) => value !== plot.variables.get(name));
    const tests = Array.from({ length: Math.min(rarity, moved.length) }, (): Term => {
      const [name, value] = moved.splice(below(moved.length), 1)[0]!;
      return typeof value === 'number' ? [name, value > 0 ? '>=' : '<=', value] : name;
    });
    host.beats.unshift(
      choice({}, { guard: allOf([...tests, ...(tests.length > 0 ? [] : [true])]), beats: [{ kind: 'jump', scene }] }),
    );
    const [again, end]: [Beat, Beat] = [
      { kind: 'jump', scene },
      { kind: 'end', name: scene },
    ];
    if (code === 'no-options') return [choice({ once: true }, { once: true }), again];
    const left = `${scene}_left`;
    plot.variables.set(left, 2);
    const spend: Beat = { kind: 'set', variable: left, to: [left, '-', 2] };
    if (code === 'runtime-error') return [spend, { kind: 'set', variable: left, to: [10, '/', left] }, end];
    const shut: Beat = { kind: 'set', variable: left, to: 0 };
    return [choice({ beats: [shut] }, { guard: [left, '>', 0], beats: [end] }), again];
  }

  /** It needs both of two flags, of which a choice far earlier gives one. */
  function warning(code: ProofCode, scene: string): Beat[] {
    const stops = wander(plot, pen.dice).map(([stop]) => stop);
    const half = stops.length >> 1;
    const flags = [`${scene}_one`, `${scene}_other`];
    for (const flag of flags) plot.variables.set(flag, false);
    stops[below(half)]!.beats.unshift(
      choice(...flags.map((variable) => ({ beats: [{ kind: 'set', variable, to: true } as const] }))),
    );
    pick(stops.slice(half)).beats.unshift({ kind: 'call', scene });
    const condition = allOf(flags);
    if (code === 'impossible-option') return [choice({}, { guard: condition }), { kind: 'return' }];
    const shut: Beat = code === 'unreachable-line' ? pen.line() : { kind: 'end', name: scene };
    return [{ kind: 'if', condition, beats: [shut], otherwise: [pen.line()] }, { kind: 'return' }];
  }

  const scenes: Scene[] = [];
  const planted = Array.from({ length: count }, (_, number): Planted => {
    const [code, scene] = [CODES[number % CODES.length]!, `planted_${number}`];
    const isError = PROOF_SEVERITIES[code] === 'error';
    const rarity = isError ? RARITIES[Math.floor(number / CODES.length) % RARITIES.length]! : 0;
    const beats = isError ? error(code, scene, rarity) : warning(code, scene);
    scenes.push({ name: scene, synopsis: code, beats: [{ kind: 'line', phrases: [{ words: scene }] }, ...beats] });
    return { code, scene, rarity };
  });
  if (count > 0) plot.chapters.push(scenes);
  return planted;
}

/** The scenes that one random reader moves on to, with what the variables hold there. It keeps out of planted ones. */
function wander({ chapters, variables }: Plot, { pick }: Dice): [Scene, Values][] {
  const scenes = new Map(chapters.flat().map((scene) => [scene.name, scene]));
  const values = new Map(variables);
  const used = new Set<unknown>();
  const isPlanted = (beat: Beat): boolean => beat.kind === 'jump' && !scenes.has(beat.scene);

  /** The scene that comes next, null at an ending, or undefined if play runs on. */
  function play(beats: Beat[]): Scene | null | undefined {
    for (const beat of beats) {
      let next: Scene | null | undefined;
      if (beat.kind === 'set') values.set(beat.variable, valueOf(beat.to, values));
      else if (beat.kind === 'if') next = play(valueOf(beat.condition, values) ? beat.beats : beat.otherwise);
      else if (beat.kind === 'call') play(scenes.get(beat.scene)?.beats ?? []);
      else if (beat.kind === 'jump') next = scenes.get(beat.scene);
      else if (beat.kind === 'end') next = null;
      else if (beat.kind === 'choice') {
        const option = pick(
          beat.options.filter(
            (one) => !used.has(one) && valueOf(one.guard ?? true, values) && !one.beats.some(isPlanted),
          ),
        );
        if (option.once) used.add(option);
        next = play(option.beats);
      }
      if (next !== undefined) return next;
    }
  }

  const stops: [Scene, Values][] = [];
  for (let scene: Scene | null | undefined = chapters[0]![0]; scene; scene = play(scene.beats)) {
    // A hub is entered again and again, so it is no place for what must happen once.
    if (!scene.beats.some((beat) => beat.kind === 'jump' && beat.scene === scene?.name))
      stops.push([scene, new Map(values)]);
  }
  return stops;
}
