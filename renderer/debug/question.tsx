import { type ReactNode, useState } from 'react';
import type { Moment } from '../../shared/debug/protocol.ts';
import type { Ask } from '../../shared/runtime/events.ts';
import { plainText } from '../../shared/runtime/spans.ts';
import { Button, TextField } from '../ui/index.ts';
import { answer } from './debugger.ts';

/** What the story is waiting to be told, if anything. */
export function Question({ beat }: Pick<Moment, 'beat'>): ReactNode {
  if (beat?.type === 'ask') return <Reply key={beat.id} question={beat} />;
  if (beat?.type !== 'choice') return null;
  return (
    <div className="debug-question" role="group" aria-label="Options">
      {beat.options.map(({ id, spans }, at) => (
        <Button key={id} onPress={() => answer(at + 1)}>
          <bdi>{plainText(spans)}</bdi>
        </Button>
      ))}
    </div>
  );
}

function Reply({ question }: { question: Ask }): ReactNode {
  const [text, setText] = useState(question.value);
  return (
    <div className="debug-question">
      <TextField
        label={plainText(question.spans)}
        value={text}
        maxLength={200}
        onChange={setText}
        onKeyDown={({ key }) => key === 'Enter' && answer(text)}
      />
      <Button onPress={() => answer(text)}>Answer</Button>
    </div>
  );
}
