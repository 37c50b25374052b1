import { Names } from '../names.ts';
import type { Block } from './blocks.ts';
import { valueOf } from './expression.ts';
import { Media } from './media.ts';
import { sameType, type ValueType } from '../expressions.ts';
import { stringIn } from './python-string.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { Scanner } from './scanner.ts';

export interface Character {
  name: string;
  /** Undefined for a narrator. */
  shown?: string;
  /** Keyword arguments, as Python. */
  options: Map<string, string>;
  declaredAt?: Block;
}

export interface Variable {
  name: string;
  type: ValueType;
  /** The starting value where the game gives none. */
  zero: string;
  /** The statement where its `var` goes. */
  declaredAt: Block;
}

export interface Place {
  scene: string;
  label?: string;
}

export const ASSIGNMENT =
  /^(\$|define\s|default\s)\s*(?:-?\d+\s+)?(?:store\.)?([\p{ID_Continue}.]+)\s*([-+*/%]|\/\/)?=(?!=)\s*([^]+)$/u;
export const LABEL = /^(label|menu)\s+([\p{ID_Continue}.]+)\s*([^]*)$/u;
export const INIT = /^init(?:\s+-?\d+)?$/;
const ENGINE_SETTING = /^(?:config|gui|build|style|preferences)\.|^_/;
const ZERO = { whole: '0', fraction: '0', boolean: 'false', string: '""' };

/** What a game declares anywhere and uses everywhere, gathered before any of it is translated. */
export class Game {
  readonly media: Media;
  readonly characters = new Map<string, Character>();
  readonly variables = new Map<string, Variable>();
  /** By full name, such as `start.again`. */
  readonly places = new Map<string, Place>();
  /** The place that a `label` or a named `menu` marks. */
  readonly marks = new Map<Block, Place>();
  /** The global label that a statement's local labels belong to. */
  readonly scopes = new Map<Block, string>();
  /** The Python of each `define`. */
  readonly constants = new Map<string, string>();
  /** The statements in `init` blocks, which run before the game starts wherever they stand. */
  readonly #atInit = new Set<Block>();
  readonly speakerNames = new Names();
  /** Without any `call`, every `return` ends the story. */
  hasCalls = false;
  readonly #sceneNames = new Names();
  readonly #labelNames = new Map<string, Names>();
  readonly #variableNames = new Names();
  /** Declared as something that a story cannot keep, such as None or a list. */
  readonly #opaque = new Set<string>();
  readonly #assignments: Block[] = [];

  constructor(files: string[], scripts: Block[][]) {
    this.media = new Media(files);
    for (const blocks of scripts) this.#gather(blocks, true, { scope: '' });
    const isDeclaration = (block: Block): number => Number(this.declares(block));
    for (const block of this.#assignments.sort((a, b) => isDeclaration(b) - isDeclaration(a))) this.#assign(block);
  }

  declares(assignment: Block): boolean {
    return !assignment.text.startsWith('$') || this.#atInit.has(assignment);
  }

  #gather(blocks: Block[], outermost: boolean, at: { scope: string; scene?: string }): void {
    for (const block of blocks) {
      const [, keyword, name] = LABEL.exec(block.text) ?? [];
      if (name) this.#mark(block, name, outermost && keyword === 'label', at);
      // A second label of one name is skipped with all that it holds.
      if (keyword === 'label' && !this.marks.has(block)) continue;
      this.scopes.set(block, at.scope);
      if (ASSIGNMENT.test(block.text) && (at.scene || this.declares(block))) this.#assignments.push(block);
      if (/^call\s(?!screen\s)/.test(block.text)) this.hasCalls = true;
      const [, words, source] = /^image\s+([^=]+?)\s*=\s*([^]+)$/.exec(block.text) ?? [];
      if (words) attempt(() => this.media.defineImage(words.split(/\s+/), source!));
      if (INIT.test(block.text)) for (const child of block.children) this.#atInit.add(child);
      if (INIT.test(block.text) || /^(?:(?:label|menu|if|elif|else)\b|["'`])/.test(block.text)) {
        this.#gather(block.children, outermost && keyword === 'label', at);
      }
    }
  }

  #mark(block: Block, given: string, outermost: boolean, at: { scope: string; scene?: string }): void {
    const full = given.startsWith('.') ? at.scope + given : given;
    if (this.places.has(full)) return;
    const global = !given.includes('.');
    if (global) at.scope = given;
    let place: Place;
    if ((global && outermost) || at.scene === undefined) {
      at.scene = this.#sceneNames.of(full);
      this.#labelNames.set(at.scene, new Names());
      place = { scene: at.scene };
    } else {
      place = { scene: at.scene, label: this.#labelNames.get(at.scene)!.of(full, full.split('.').at(-1)) };
    }
    this.places.set(full, place);
    this.marks.set(block, place);
  }

  #assign(block: Block): void {
    const [, keyword, target = '', sign, source = ''] = ASSIGNMENT.exec(block.text)!;
    if (sign || this.variables.has(target)) return this.#widen(target, sign, source);
    if (keyword!.startsWith('define')) this.constants.set(target, source);
    const path = stringIn(source);
    if (target.startsWith('audio.') && path) return this.media.defineAudio(target.slice('audio.'.length), path);
    const character = attempt(() => this.#character(target.replace(/^character\./, ''), source, block));
    if (character === true || ENGINE_SETTING.test(target) || !/^(?:persistent\.)?[^.]+$/.test(target)) return;
    const value = attempt(() => valueOf(source, this.variables));
    if (value instanceof Unsupported || this.#opaque.has(target)) {
      if (this.declares(block)) this.#opaque.add(target);
      return;
    }
    const name = this.#variableNames.of(target, target.replace(/^persistent\./, ''));
    this.variables.set(target, { name, type: value.type, zero: ZERO[value.type], declaredAt: block });
  }

  #widen(target: string, sign: string | undefined, source: string): void {
    const variable = this.variables.get(target);
    const value = attempt(() => valueOf(sign ? `${target} ${sign} (${source})` : source, this.variables));
    if (!variable || value instanceof Unsupported) return;
    if (value.type === 'fraction' && sameType(variable.type, value.type)) variable.type = value.type;
  }

  #character(key: string, source: string, declaredAt: Block): boolean {
    const scanner = new Scanner(source);
    if (!scanner.take('Character') || this.characters.has(key)) return false;
    const options = new Map<string, string>();
    for (const given of scanner.arguments() ?? scanner.fail()) {
      const [, option = 'name', value = given] = /^(\w+)\s*=\s*([^]*)$/.exec(given) ?? [];
      options.set(option, value);
    }
    const given = options.get('name') ?? 'None';
    const text = stringIn(given);
    const shown = options.get('dynamic') === 'True' || text === undefined ? `[${text ?? given}]` : text;
    this.characters.set(key, {
      name: this.speakerNames.of(key),
      shown: given === 'None' || !shown ? undefined : shown,
      options,
      declaredAt,
    });
    return true;
  }
}
