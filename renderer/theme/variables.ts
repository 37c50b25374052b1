import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/css';

export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** The variables that a theme's plain `:root` rules declare. Rules under `@media` and the like are left alone. */
export class ThemeVariables {
  readonly #css: string;
  readonly #block: SyntaxNode | undefined;
  readonly #values = new Map<string, { from: number; to: number }>();

  constructor(css: string) {
    this.#css = css;
    for (const rule of parser.parse(css).topNode.getChildren('RuleSet')) {
      const block = rule.getChild('Block');
      if (!block || css.slice(rule.from, block.from).trim().toLowerCase() !== ':root') continue;
      this.#block = block;
      for (const declaration of block.getChildren('Declaration')) {
        const [name, colon] = [declaration.firstChild!, declaration.getChild(':')];
        const last = declaration.getChild('Important')?.prevSibling ?? declaration;
        if (colon) this.#values.set(css.slice(name.from, name.to), { from: colon.to, to: last.to });
      }
    }
  }

  get(name: string): string | undefined {
    const value = this.#values.get(name);
    return value && this.#css.slice(value.from, value.to).trim();
  }

  /** Changes that one value, or adds its declaration. */
  setting(name: string, value: string): Change {
    const old = this.#values.get(name);
    if (old) return { ...old, insert: ` ${value}` };
    // At the start of a block or of the file, where nothing that is left unclosed can swallow it.
    const declaration = `\n  ${name}: ${value};`;
    const at = this.#block ? this.#block.from + 1 : 0;
    return { from: at, to: at, insert: this.#block ? declaration : `:root {${declaration}\n}\n\n` };
  }
}
