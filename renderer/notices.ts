import { create } from 'zustand';
import type { Notice } from '../shared/contract/window.ts';

const INFO_MS = 6000;
const MAX_NOTICES = 4;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), notice].slice(-MAX_NOTICES),
  }));
  if (notice.tone === 'info') setTimeout(() => dismiss(notice), INFO_MS);
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

/** Tells the writer why something failed: `ask(…).catch(report)`. */
export function report(error: unknown): void {
  notify({ tone: 'problem', text: error instanceof Error ? error.message : String(error) });
}
