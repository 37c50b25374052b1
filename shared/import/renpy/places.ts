import { Names } from '../names.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import type { Block } from './blocks.ts';
import { argumentsOf, stringIn, type Arguments } from './literals.ts';
import { Scanner } from './scanner.ts';

export interface Place {
  scene: string;
  label?: string;
  /** The Python of each default, by name. */
  parameters: Map<string, string | undefined>;
}

/** A statement that is translated, and where it stands. */
export interface Located {
  block: Block;
  scene?: string;
  /** The global label that its local labels belong to. */
  scope: string;
  /** It runs before the game starts, wherever it stands. */
  atInit: boolean;
  /** It stands in no branch, loop or menu. */
  outermost: boolean;
}

/** A `jump` or `call`. */
export interface Travel extends Arguments {
  keyword: string;
  /** The name of a label, or else the Python that gives one. */
  name?: string;
  source?: string;
}

export const LABEL = /^(label|menu)\s+([\p{ID_Continue}.]+)\s*([^]*)$/u;
export const INIT = /^init(?:\s+[-+]?\d+)?$/;
const HOLDS_STATEMENTS = /^(?:(?:label|menu|if|elif|else|while)\b|["'`]|\$$)/;

/** A game's labels, as scenes and the labels inside them. */
export class Places {
  /** By full name, such as `start.again`. */
  readonly named = new Map<string, Place>();
  /** The place that a `label` or a named `menu` marks. */
  readonly marks = new Map<Block, Place>();
  /** In the order of the scripts. */
  readonly statements = new Map<Block, Located>();
  /** Of each scene that has any. */
  readonly parametersOf = new Map<string, Place['parameters']>();
  readonly #sceneNames = new Names();
  readonly #labelNames = new Map<string, Names>();

  constructor(scripts: Block[][]) {
    for (const blocks of scripts) this.#gather(blocks, true, { scope: '' }, false);
  }

  find(name: string, from: Block): Place | undefined {
    return this.named.get(name.startsWith('.') ? this.statements.get(from)?.scope + name : name);
  }

  /** Where a `jump` or `call` goes, if it names a label outright. */
  target(block: Block): (Travel & { place: Place }) | undefined {
    const travel = /^(?:jump|call)\s/.test(block.text) ? attempt(() => travelIn(block)) : undefined;
    if (travel instanceof Unsupported || !travel?.name) return undefined;
    const place = this.find(travel.name, block);
    return place && { ...travel, place };
  }

  /** A label that the script has no name for. */
  newLabel(scene: string, block: Block, wish: string): string {
    return this.#labelNames.get(scene)!.of(`:${block.line}`, wish);
  }

  #gather(blocks: Block[], outermost: boolean, at: { scope: string; scene?: string }, atInit: boolean): void {
    for (const block of blocks) {
      const [, keyword, name, rest = ''] = (!atInit && LABEL.exec(block.text)) || [];
      if (name) this.#mark(block, name, outermost && keyword === 'label' ? rest : undefined, at);
      // A second label of one name is skipped with all that it holds.
      if (keyword === 'label' && !this.marks.has(block)) continue;
      this.statements.set(block, { block, ...at, atInit, outermost });
      if (INIT.test(block.text)) this.#gather(block.children, false, at, true);
      else if (!atInit && at.scene && HOLDS_STATEMENTS.test(block.text)) {
        this.#gather(block.children, outermost && keyword === 'label', at, false);
      }
    }
  }

  /** `signature` is what follows the name of a label that stands in no branch, and so can be a scene. */
  #mark(block: Block, given: string, signature: string | undefined, at: { scope: string; scene?: string }): void {
    const full = given.startsWith('.') ? at.scope + given : given;
    if (this.named.has(full)) return;
    const global = !given.includes('.');
    if (global) at.scope = given;
    const parameters = parametersIn(signature ?? '');
    let place: Place;
    if ((global && signature !== undefined) || parameters.size > 0 || at.scene === undefined) {
      at.scene = this.#sceneNames.of(full);
      this.#labelNames.set(at.scene, new Names());
      place = { scene: at.scene, parameters };
      if (parameters.size > 0) this.parametersOf.set(at.scene, parameters);
    } else {
      place = { scene: at.scene, label: this.#labelNames.get(at.scene)!.of(full, full.split('.').at(-1)), parameters };
    }
    this.named.set(full, place);
    this.marks.set(block, place);
  }
}

function parametersIn(signature: string): Place['parameters'] {
  const sources = attempt(() => new Scanner(signature).arguments());
  const { positional, named } = argumentsOf(sources instanceof Unsupported ? [] : (sources ?? []));
  const required = positional.filter((name) => /^\p{ID_Continue}+$/u.test(name));
  return new Map([...required.map((name) => [name, undefined] as const), ...named]);
}

export function travelIn({ text }: Block): Travel {
  const scanner = new Scanner(text.replace(/\sfrom\s+[\p{ID_Continue}.]+$/u, ''));
  const keyword = scanner.take('jump', 'call')!;
  if (scanner.take('screen')) throw new Unsupported(`A story has no "${keyword} screen"`);
  if (scanner.take('expression')) {
    const [source = '', passed = '()'] = scanner.rest().split(/\spass\s*(?=\()/);
    const given = argumentsOf(new Scanner(passed).arguments()!);
    return { keyword, name: stringIn(source.trim()), source, ...given };
  }
  const name = scanner.name() ?? scanner.fail();
  const given = argumentsOf(scanner.arguments() ?? []);
  scanner.finish();
  return { keyword, name, ...given };
}

/** The Python that each parameter of a place is given, if any is. */
export function bound({ parameters }: Place, { positional, named }: Arguments): [string, string | undefined][] {
  return [...parameters].map(([name, fallback], at) => [name, positional[at] ?? named.get(name) ?? fallback]);
}
