// A list or set that only ever holds texts written in the script becomes one variable for each of them.
import { assignmentIn, type Assignment } from './assignments.ts';
import type { Block } from './blocks.ts';
import { callIn, itemsIn, numberIn, stringIn, unescaped } from './literals.ts';
import type { Located } from './places.ts';
import { Scanner } from './scanner.ts';

export interface Collection {
  members: Set<string>;
  /** The Python of what it is first given. */
  items: string[];
  /** A list holds a text any number of times. */
  counts: boolean;
  /** The statements that fill or change it. */
  changes: number;
  /** It does nothing but keep one menu from offering a choice twice. */
  onlyForMenu?: boolean;
}

const MAX_MEMBERS = 100;
const ADDS = ['add', 'append'];
const REMOVES = ['remove', 'discard'];

export class Collections {
  readonly #all = new Map<string, Collection>();

  constructor(statements: Located[]) {
    const blocks = statements.map(({ block }) => block);
    for (const block of blocks) {
      const { target = '', sign, source = '' } = assignmentIn(block) ?? {};
      const items = sign || /^\{\s*\}$|^\{\s*["'][^"']*["']\s*:/.test(source) ? undefined : itemsIn(source);
      if (!items || this.#all.has(target)) continue;
      this.#all.set(target, { members: new Set(), items, counts: /^(?:\[|list\b)/.test(source), changes: 0 });
    }
    if (this.#all.size === 0) return;
    const mentions = new Map<string, number>();
    const lost = new Set<string>();
    for (const block of blocks) {
      // Labels have names of their own.
      const code = block.text.replace(/^(?:label|menu|jump|call)\s+\S*?(?=\(|\s|$)/, '');
      for (const word of code.match(/\p{ID_Continue}+/gu) ?? []) {
        if (this.#all.has(word)) mentions.set(word, (mentions.get(word) ?? 0) + 1);
      }
      const { name = '', texts } = changeIn(block) ?? {};
      const collection = this.#all.get(name);
      if (!collection) continue;
      collection.changes++;
      if (!texts) lost.add(name);
      for (const text of texts ?? []) collection.members.add(text);
    }
    for (const [name, { changes, members, items }] of this.#all) {
      const isKnown = !lost.has(name) || (changes === 1 && items.every((item) => numberIn(item) !== undefined));
      if (!isKnown || members.size > MAX_MEMBERS) this.#all.delete(name);
    }
    const declared = new Set(statements.filter(declares).map(({ block }) => assignmentIn(block)?.target));
    for (const block of blocks) {
      const { name = '', texts = [] } = menuSetIn(block) ?? {};
      const collection = this.#all.get(name);
      if (!collection || !declared.has(name) || collection.items.length > 0) continue;
      collection.onlyForMenu = mentions.get(name) === 2 && collection.members.size === texts.length;
    }
  }

  get(name: string): Collection | undefined {
    return this.#all.get(name);
  }

  /** What a statement does to the variables of a collection. Undefined if it touches none. */
  assignmentsIn(block: Block): Assignment[] | undefined {
    const { name = '', how = '', texts = [] } = changeIn(block) ?? {};
    const collection = this.#all.get(name);
    if (!collection || how === 'menu') return undefined;
    if (collection.onlyForMenu || collection.changes === 1) return [];
    if (how !== '=') return texts.map((text) => this.step(name, text, REMOVES.includes(how) ? '-' : '+'));
    return [...collection.members].map((member) => {
      const count = texts.filter((text) => text === member).length;
      return { target: memberOf(name, member), source: collection.counts ? String(count) : count ? 'True' : 'False' };
    });
  }

  /** Puts one text in, or takes it out. */
  step(name: string, text: string, sign: '+' | '-'): Assignment {
    const target = memberOf(name, text);
    return this.#all.get(name)!.counts
      ? { target, sign, source: '1' }
      : { target, source: sign === '+' ? 'True' : 'False' };
  }
}

export function declares({ block, atInit }: Located): boolean {
  return atInit || /^(?:define|default)\s/.test(block.text);
}

/** The variable for one member, spelled so that it reads back as a key. */
export function memberOf(name: string, text: string): string {
  return `${name}.${text.replace(/["'\\.\n]/g, (char) => `%${char.charCodeAt(0)}%`) || '%'}`;
}

/** The `set` of a menu, and the captions that go into it. */
export function menuSetIn({ text, children }: Block): { name: string; texts: string[] } | undefined {
  if (!/^menu\b/.test(text)) return undefined;
  const name = children.map((child) => /^set\s+(\S+)$/.exec(child.text)?.[1]).find(Boolean);
  return name ? { name, texts: children.filter(({ opens }) => opens).map(captionOf) } : undefined;
}

export function captionOf(option: Block): string {
  return unescaped(new Scanner(option.text).string()?.raw ?? '');
}

/** `texts` is undefined where the change is not made of plain texts. */
function changeIn(block: Block): { name: string; how: string; texts?: string[] } | undefined {
  const textsOf = (items: string[] | undefined): string[] | undefined => {
    const texts = items?.map((item) => stringIn(item));
    return texts?.every((text) => text !== undefined) ? texts : undefined;
  };
  const menu = menuSetIn(block);
  if (menu) return { ...menu, how: 'menu' };
  const assignment = assignmentIn(block);
  if (assignment) {
    const { target, sign = '=', source } = assignment;
    return { name: target, how: sign, texts: '=+|'.includes(sign) ? textsOf(itemsIn(source)) : undefined };
  }
  const call = block.text.startsWith('$') ? callIn(block.text.slice(1)) : undefined;
  const [, name, how] = /^(.+)\.([^.]+)$/.exec(call?.name ?? '') ?? [];
  if (!name || !how) return undefined;
  if (how === 'clear') return { name, how: '=', texts: [] };
  return { name, how, texts: [...ADDS, ...REMOVES].includes(how) ? textsOf(call!.sources) : undefined };
}
