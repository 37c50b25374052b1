import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import './reply.css';

const MAX_DEPTH = 24;

// Nothing in a reply loads or leads anywhere. An address is spelled out, so that the writer can judge it.
const INERT: Components = {
  a: ({ href, children }) => <Address url={href}>{children}</Address>,
  img: ({ src, alt }) => <Address url={src}>{alt}</Address>,
};

function Address({ url, children }: { url: string | undefined; children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      {url && url !== children && <span className="reply-address"> ({url})</span>}
    </>
  );
}

interface Node {
  type: string;
  value?: string;
  children?: Node[];
}

function isDeeperThan(depth: number, { children = [] }: Node): boolean {
  return depth === 0 || children.some((child) => isDeeperThan(depth - 1, child));
}

/** Thousands of nested quotes or lists would take the window down, so such a reply stays plain text. */
function limitNesting() {
  return (tree: Node, source: { value: unknown }): void => {
    if (isDeeperThan(MAX_DEPTH, tree)) tree.children = [{ type: 'text', value: String(source.value) }];
  };
}

/** An agent's Markdown. HTML in it is shown as typed. */
export function Reply({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown" dir="auto">
      <Markdown components={INERT} remarkPlugins={[limitNesting]}>
        {text}
      </Markdown>
    </div>
  );
}
