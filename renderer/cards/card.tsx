import { CircleAlert, GripVertical, Plus } from 'lucide-react';
import { createElement, type CSSProperties, memo, type ReactNode, useEffect, useRef, useState } from 'react';
import { addBranch, addOption } from '../../shared/cards/arrange.ts';
import { rewrite } from '../../shared/cards/outcome.ts';
import { type ProseLine, readProseLine } from '../../shared/cards/prose.ts';
import { addSynopsis } from '../../shared/cards/synopsis.ts';
import { retype } from '../../shared/cards/writing.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { indentOf } from '../../shared/story/lines.ts';
import { UNPICKED } from '../../shared/story/spelling.ts';
import { CardBreakpoint } from '../debug/card-breakpoint.tsx';
import { useAgentLines } from '../editor/agent-lines.ts';
import { parser } from '../parser.ts';
import { act, change, openPopup, sheet, useCards } from './cursor.ts';
import { GuardFields, iconOf, PoseField, StatementFields } from './fields/index.ts';
import { Remarks } from './remarks.tsx';
import { Words } from './words.tsx';

interface CardProps {
  line: number;
  written: string;
  depth: number;
  isCurrent: boolean;
  isSelected: boolean;
  hasSynopsis: boolean;
  problems?: readonly Diagnostic[];
}

const PROSE: Record<ProseLine['kind'], { label: string; placeholder: string }> = {
  dialogue: { label: 'Dialogue', placeholder: 'Write, Tab for another speaker, / for another card' },
  narration: { label: 'Narration', placeholder: 'Write, Tab for a speaker, / for another card' },
  title: { label: 'Title card', placeholder: 'Words on a card of their own' },
  continuation: { label: 'Continuation', placeholder: 'The last line goes on' },
  option: { label: 'Option', placeholder: 'What the reader can pick' },
  comment: { label: 'Note', placeholder: 'A note that readers never see' },
};

export const Card = memo(function Card({
  line,
  written,
  depth,
  isCurrent,
  isSelected,
  hasSynopsis,
  problems,
}: CardProps): ReactNode {
  const isByAgent = useAgentLines(({ lines }) => lines.has(line));
  // A line stays as typed script while it is being mended, or it would turn into fields under the writer's hands.
  const [isMending, setMending] = useState(false);
  const lineNow = useRef(line);
  useEffect(() => void (lineNow.current = line));
  const replace = (next: string): void => change(rewrite(sheet(), lineNow.current, next));

  const parsed = parser.parseLine(written);
  const prose = isMending ? undefined : readProseLine(parser, written);
  const kind = isMending ? 'broken' : (prose?.kind ?? parsed.kind);
  const icon = createElement(kind === 'broken' ? CircleAlert : iconOf(kind));
  // What is yet to be written or picked says so itself.
  const shown =
    isCurrent && prose?.words === '' ? [] : problems?.filter(({ from, to }) => written.slice(from, to) !== UNPICKED);
  const fields = { line: written, onChange: replace };

  return (
    <div
      className="card"
      role="group"
      aria-label={`${prose ? PROSE[prose.kind].label : kind} card${isByAgent ? ', changed by the agent' : ''}`}
      tabIndex={isCurrent ? 0 : -1}
      style={{ '--depth': depth } as CSSProperties}
      data-line={line}
      data-kind={kind}
      data-current={isCurrent || undefined}
      data-selected={isSelected || undefined}
      data-agent={isByAgent || undefined}
    >
      <CardBreakpoint line={line} />
      <div className="card-handles">
        <button type="button" tabIndex={-1} aria-label="Add a card below" onClick={() => openPopup(line, 'insert')}>
          <Plus />
        </button>
        <button type="button" tabIndex={-1} aria-label="Card actions" draggable onClick={() => openPopup(line, 'menu')}>
          <GripVertical />
        </button>
      </div>
      <div className="card-line" dir={prose && prose.kind !== 'option' ? directionOf(prose) : undefined}>
        {prose ? (
          <>
            <Cue prose={prose} line={line}>
              {prose.speaker && <PoseField {...fields} />}
            </Cue>
            <Words
              {...PROSE[prose.kind]}
              line={line}
              words={prose.words}
              written={written}
              onType={(words) => change(retype(sheet(), line, words))}
            />
            {kind === 'option' && <GuardFields {...fields} />}
          </>
        ) : kind === 'broken' ? (
          <div className="card-mending" onFocus={() => setMending(true)} onBlur={() => setMending(false)}>
            {icon}
            <Words
              line={line}
              label="Line to mend"
              words={written.slice(indentOf(written).length)}
              onType={(words) => replace(indentOf(written) + words.trimStart())}
            />
          </div>
        ) : (
          <>
            {kind !== 'scene' && kind !== 'chapter' && icon}
            <StatementFields {...fields} isNew={useCards.getState().fresh === line} />
            {kind === 'scene' && !hasSynopsis && (
              <More onClick={() => act((now) => addSynopsis(now, line))}>Add a synopsis</More>
            )}
            {kind === 'choice' && <More onClick={() => act((now) => addOption(now, line))}>Add an option</More>}
            {kind === 'if' && <More onClick={() => act((now) => addBranch(now, line, 'else'))}>Add otherwise</More>}
          </>
        )}
      </div>
      {shown?.[0] && <Remarks line={line} problems={shown} />}
    </div>
  );
});

/** The cue stands where the line begins, which its first letter decides. */
function directionOf({ words, speaker = '' }: ProseLine): 'rtl' | 'ltr' {
  const [letter = ''] = /\p{L}/u.exec(words.replace(/\[.*?\]|\{.*?\}/g, '') + speaker) ?? [];
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(letter) ? 'rtl' : 'ltr';
}

function Cue({
  prose: { kind, speaker },
  line,
  children,
}: {
  prose: ProseLine;
  line: number;
  children: ReactNode;
}): ReactNode {
  const character = useCards(({ cast }) => (speaker ? cast.find(({ name }) => name === speaker) : undefined));
  if (kind === 'comment' || kind === 'option') return null;
  if (kind === 'title' || kind === 'continuation')
    return <div className="card-cue">{kind === 'title' ? 'Title' : '…'}</div>;
  const name = speaker ? (character?.shownName ?? speaker) : 'Narration';
  return (
    <div className="card-cue" style={{ '--speaker': character?.color } as CSSProperties}>
      <button
        type="button"
        className="truncated"
        dir="auto"
        aria-label={`Speaker: ${name}`}
        onClick={() => openPopup(line, 'speaker')}
      >
        {name}
      </button>
      {children}
    </div>
  );
}

function More({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <button type="button" className="card-more" onClick={onClick}>
      <Plus />
      {children}
    </button>
  );
}
