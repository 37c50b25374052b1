import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { MAX_TO_DOS, type ToDo as Item } from '../../shared/contract/search.ts';
import { counted } from '../../shared/counted.ts';
import type { Report } from '../../shared/import/imported.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { ask } from '../bridge.ts';
import { attempt } from '../commands.ts';
import { reveal, useWorkspace } from '../store.ts';
import { Button, EmptyState } from '../ui/index.ts';
import { LongList } from '../ui/long-list.tsx';
import { useAnswer } from '../use-answer.ts';
import './to-do.css';

// A command's text counts as the writer's own, so the comment itself reaches the agent only as story content.
const HOW = 'Write what it describes in the story language and remove the comment, or tell me why that cannot be done.';
const FINISH_ONE = `Finish the TODO comment on the line where I am. ${HOW}`;
const FINISH_ALL = `Find the TODO comments in the chapters, and finish each. ${HOW}`;

const listed = () => ask('toDos', MAX_TO_DOS);

/** The story's TODO comments. After an import they are its report. */
export function ToDo(): ReactNode {
  const imported = useWorkspace((state) => state.imported);
  const file = useWorkspace((state) => state.file);
  const line = useWorkspace((state) => state.caret.line);
  const toDos = useAnswer(listed);
  const { items = [], total = 0 } = toDos ?? {};
  const current = items.findIndex((item) => item.file === file && item.line === line);
  const hand = (text: string, context = {}) => attempt(() => ask('sendCommand', { text, context }));
  return (
    <section className="drawer to-do" aria-label="To do">
      <header>
        <p>
          {imported && `${summaryOf(imported)} `}
          {total > items.length && `These are the first ${items.length.toLocaleString('en')}.`}
          {!imported && total === items.length && 'Comments that open with TODO.'}
        </p>
        {total > 0 && (
          <>
            <Button isDisabled={current < 0} onPress={() => hand(FINISH_ONE, { file, line })}>
              Have the agent finish this
            </Button>
            <Button onPress={() => hand(FINISH_ALL)}>Have it finish all</Button>
          </>
        )}
      </header>
      {total > 0 && <LongList label="Things to do" role="listbox" rows={items} current={current} describe={describe} />}
      {toDos?.total === 0 && (
        <EmptyState icon={CircleCheck} title="Nothing is left to do">
          A comment such as “// TODO name the ferry” would be listed here.
        </EmptyState>
      )}
    </section>
  );
}

function summaryOf({ statements, skipped, notes }: Report): string {
  const rest = skipped.length > 0 ? `, and ${skipped.length.toLocaleString('en')} did not` : '';
  return [`${counted(statements, 'statement')} came over${rest}. The original is unchanged.`, ...notes].join(' ');
}

function describe({ file, line, text }: Item): ComponentProps<'button'> {
  return {
    title: text,
    onClick: () => reveal(file, line),
    children: (
      <>
        <CircleDashed />
        <span className="truncated">{text}</span>
        <span className="problem-place">
          {stemOf(file)}, line {line}
        </span>
      </>
    ),
  };
}
