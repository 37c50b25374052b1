import { ChevronUp, EyeOff, FileText, Minus, Plus, TextSelect } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Popover } from 'react-aria-components';
import type { Context } from '../../shared/contract/channel.ts';
import { counted } from '../../shared/counted.ts';
import { IconButton } from '../ui/index.ts';
import './context-chip.css';

export type Part = keyof Context;

const PARTS: Record<Part, string> = {
  page: 'Page',
  file: 'Chapter',
  scene: 'Scene',
  line: 'Line',
  selection: 'Selection',
  mentions: 'Mentions',
  attachments: 'Attachments',
};

export function without(parts: Part[], context: Context): Context {
  return Object.fromEntries(Object.entries(context).filter(([part]) => !parts.includes(part as Part)));
}

interface Props {
  context: Context;
  /** For a message that is still being written. */
  leftOut?: Part[];
  onToggle?: (part: Part) => void;
}

/** What goes to the agent along with a command: in brief, and in full when pressed. */
export function ContextChip({ context, leftOut = [], onToggle }: Props): ReactNode {
  const values = inFull(context);
  const parts = (Object.keys(PARTS) as Part[]).filter((part) => values[part]);
  if (parts.length === 0) return null;
  const sent = without(leftOut, context);
  return (
    <DialogTrigger>
      <span className="context-chip">
        {sent.selection ? <TextSelect /> : <FileText />}
        <span className="truncated">{inBrief(sent) || 'Only your message'}</span>
        {/* The text is no part of its name, since a scene may be called the same as any control. */}
        <Button aria-label={onToggle ? 'Context to share' : 'Shared context'}>
          <ChevronUp />
        </Button>
      </span>
      <Popover className="context-parts" placement="top">
        <Dialog>
          <Heading slot="title">What goes with this message</Heading>
          {parts.map((part) => {
            const isOut = leftOut.includes(part);
            const label = `${isOut ? 'Include' : 'Leave out'} ${PARTS[part].toLowerCase()}`;
            return (
              <div key={part} data-left-out={isOut || undefined}>
                <span>{PARTS[part]}</span>
                <p>{values[part]}</p>
                {onToggle && <IconButton icon={isOut ? Plus : Minus} label={label} onPress={() => onToggle(part)} />}
              </div>
            );
          })}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

export function NoContext(): ReactNode {
  return (
    <span className="context-chip" title="“Read” is off, so only your message is shared.">
      <EyeOff />
      <span className="truncated">Nothing of the project is shared</span>
    </span>
  );
}

function inBrief({ page, file, scene, line, selection, mentions }: Context): string {
  const place = selection ? `${linesOf(selection)} selected` : line && `line ${line}`;
  const named = mentions?.length && counted(mentions.length, 'mention');
  return [page, file?.split('/').at(-1), scene, place, named].filter(Boolean).join(' · ');
}

function inFull({ selection, mentions, attachments, ...place }: Context): Partial<Record<Part, string | number>> {
  return {
    ...place,
    selection: selection && `${linesOf(selection)}\n${selection.text}`,
    mentions: mentions?.map(({ kind, name, file }) => `${name} (${kind}, ${file})`).join('\n'),
    attachments: attachments?.map(({ name }) => name).join('\n'),
  };
}

function linesOf({ fromLine, toLine }: NonNullable<Context['selection']>): string {
  return fromLine === toLine ? `line ${fromLine}` : `lines ${fromLine}–${toLine}`;
}
