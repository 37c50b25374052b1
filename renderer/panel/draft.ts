import { useState } from 'react';
import {
  type Attachment,
  MAX_ATTACHMENT_MB,
  MAX_ATTACHMENTS,
  MAX_MENTIONS,
  type Mention,
} from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import type { Part } from './context-chip.tsx';
import { mentionedIn } from './mentions.tsx';

interface Draft {
  text: string;
  mentions: Mention[];
  attachments: Attachment[];
  leftOut: Part[];
}

const BLANK: Draft = { text: '', mentions: [], attachments: [], leftOut: [] };

interface Drafting {
  draft: Draft;
  isAttaching: boolean;
  change: (fields: Partial<Draft>) => void;
  mention: (mention: Mention) => void;
  attach: (files: Iterable<File>) => void;
  /** Clears the draft at once, and brings all of it back if `deliver` fails. */
  send: (deliver: () => Promise<void>) => Promise<void>;
}

/** The message that is being written, with all that belongs to it. */
export function useDraft(): Drafting {
  const [draft, setDraft] = useState(BLANK);
  const [attaching, setAttaching] = useState(0);
  const change = (fields: Partial<Draft>) => setDraft((now) => ({ ...now, ...fields }));

  function mention(picked: Mention): void {
    const others = mentionedIn(draft.text, draft.mentions).filter(
      (old) => old.name !== picked.name || old.file !== picked.file,
    );
    if (others.length < MAX_MENTIONS) change({ mentions: [...others, picked] });
    else report(`A message can mention ${MAX_MENTIONS} things, so “${picked.name}” goes as plain text.`);
  }

  async function keep(file: File): Promise<void> {
    if (file.size > MAX_ATTACHMENT_MB * 2 ** 20)
      throw new Refusal(
        `“${file.name}” is over ${MAX_ATTACHMENT_MB} MB. Put it in the project’s assets folder instead.`,
      );
    const kept = await ask('attach', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    setDraft((now) => ({ ...now, attachments: [...now.attachments.filter(({ id }) => id !== kept.id), kept] }));
  }

  async function attach(files: File[]): Promise<void> {
    const fitting = files.slice(0, Math.max(0, MAX_ATTACHMENTS - draft.attachments.length - attaching));
    if (fitting.length < files.length)
      report(`A message holds ${MAX_ATTACHMENTS} attachments. Put the rest in another.`);
    setAttaching((count) => count + fitting.length);
    for (const file of fitting) {
      await keep(file).catch(report);
      setAttaching((count) => count - 1);
    }
  }

  async function send(deliver: () => Promise<void>): Promise<void> {
    setDraft(BLANK);
    try {
      await deliver();
    } catch (error) {
      setDraft((since) => ({
        ...draft,
        text: draft.text + since.text,
        attachments: [...draft.attachments, ...since.attachments],
      }));
      throw error;
    }
  }

  return { draft, isAttaching: attaching > 0, change, mention, attach: (files) => void attach([...files]), send };
}
