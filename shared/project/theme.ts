import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/css';

export const THEME_FILE = 'theme.css';

/**
 * A theme with the address of each file that it names under assets/. Imports go, and so does every other address
 * but a data: one. The page's content policy is what keeps it from the network; this spares it the attempt.
 */
export function relinkTheme(source: string, addressOf: (file: string) => string | undefined): string {
  const css = source.replace(/^\uFEFF/, '');
  const textOf = ({ from, to }: SyntaxNode) => css.slice(from, to);
  let linked = '';
  let copied = 0;
  parser.parse(css).iterate({
    enter({ node }) {
      const isUrl = /^Call(?:Literal|Expression)$/.test(node.name) && /^url$/i.test(textOf(node.firstChild!));
      const isInImageSet =
        node.name === 'StringLiteral' &&
        node.matchContext(['CallExpression', 'ArgList']) &&
        /image-set$/i.test(textOf(node.parent!.prevSibling!));
      if (!isUrl && !isInImageSet && node.name !== 'ImportStatement') return true;
      const written = (isUrl ? textOf(node).slice(4, -1).trim() : textOf(node)).replace(/^["']|["']$/g, '');
      if (/^(?:data:|#)/i.test(written)) return false;
      const file = fileAt(written);
      const address = (file && addressOf(file)) ?? '';
      linked += css.slice(copied, node.from) + (node.name === 'ImportStatement' ? '' : `url("${address}")`);
      copied = node.to;
      return false;
    },
  });
  return linked + css.slice(copied);
}

function fileAt(url: string): string | undefined {
  const path = url.replace(/^\.?\/|[?#].*/g, '').replace(/\\(.)/g, '$1');
  if (!/^assets\//i.test(path)) return undefined;
  try {
    return decodeURIComponent(path);
  } catch {
    // A % that is simply part of the name.
    return path;
  }
}
