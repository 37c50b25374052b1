import { Component, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import './reply.css';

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

/** An agent's Markdown. HTML in it is shown as typed, and so is text nested too deeply to be laid out. */
export class Reply extends Component<{ text: string }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    const { text } = this.props;
    return (
      <div className="markdown" dir="auto">
        {this.state.failed ? <p>{text}</p> : <Markdown components={INERT}>{text}</Markdown>}
      </div>
    );
  }
}
