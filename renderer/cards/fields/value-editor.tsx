import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Value } from '../../../shared/story/nodes.ts';
import { parser } from '../../parser.ts';
import { Button, IconButton, Select } from '../../ui/index.ts';
import { describeValue, spellValue, valueOf } from './condition.ts';
import type { ControlProps } from './control.ts';
import { Entry, numberFrom } from './entry.tsx';
import { parseFormula } from './field-edit.ts';
import { Slot } from './slot.tsx';

const SORTS = {
  number: { label: 'A number', blank: '0' },
  boolean: { label: 'True or false', blank: 'true' },
  string: { label: 'Text', blank: '""' },
  random: { label: 'A random number', blank: 'random(1, 6)' },
  formula: { label: 'A formula', blank: undefined },
};
type Sort = keyof typeof SORTS;
const TRUTHS = [
  { value: 'true', label: 'true' },
  { value: 'false', label: 'false' },
];

interface Props {
  text: string;
  put: (text: string) => void;
}

function read(text: string): { sort: Sort; value?: Value; range?: number[] } {
  const { expression } = parseFormula(parser, text);
  const value = valueOf(expression);
  if (value !== undefined) return { sort: typeof value as Sort, value };
  const range = expression.kind === 'function' && expression.name === 'random' ? expression.arguments.map(valueOf) : [];
  return range.length === 2 && range.every((end) => typeof end === 'number')
    ? { sort: 'random', range }
    : { sort: 'formula' };
}

export function showValue(text: string): ReactNode {
  const { value, range } = read(text);
  if (range) return `a random number from ${range.join(' to ')}`;
  return value === undefined ? <code>{text}</code> : describeValue(value);
}

export function Formula({ text, put, hint }: Props & { hint: string }): ReactNode {
  function take(formula: string): void {
    parseFormula(parser, formula);
    put(formula.trim());
  }
  return <Entry label="Formula" value={text} hint={hint} onEnter={take} />;
}

/** `isFixed` is for a variable's first value, which cannot be left to chance. */
export function ValueEditor({ text, put, isFixed }: Props & { isFixed?: boolean }): ReactNode {
  const [wantsFormula, setWantsFormula] = useState(false);
  const { value, range, ...written } = read(text);
  const sort = wantsFormula ? 'formula' : written.sort;
  const sorts = (Object.keys(SORTS) as Sort[]).filter((each) => !isFixed || each !== 'random');
  function changeSort(next: Sort): void {
    const { blank } = SORTS[next];
    setWantsFormula(!blank);
    if (blank && next !== written.sort) put(blank);
  }
  const putEnd = (index: number) => (typed: string) =>
    put(`random(${range!.with(index, numberFrom(typed)).map(spellValue).join(', ')})`);
  return (
    <div className="slot-form">
      <Select
        label="Sort of value"
        options={sorts.map((each) => ({ value: each, label: SORTS[each].label }))}
        value={sort}
        onChange={changeSort}
      />
      {sort === 'number' && (
        <Entry label="Number" value={String(value)} onEnter={(typed) => put(spellValue(numberFrom(typed)))} />
      )}
      {sort === 'string' && <Entry label="Text" value={String(value)} onEnter={(typed) => put(spellValue(typed))} />}
      {sort === 'boolean' && <Select label="Truth" options={TRUTHS} value={String(value)} onChange={put} />}
      {sort === 'random' && (
        <div className="slot-row">
          from <Entry isInRow label="Lowest" value={String(range![0])} onEnter={putEnd(0)} />
          to <Entry isInRow label="Highest" value={String(range![1])} onEnter={putEnd(1)} />
        </div>
      )}
      {sort === 'formula' && <Formula text={text} put={put} hint="Such as: coins * 2, or: max(trust - 1, 0)" />}
    </div>
  );
}

export function ArgumentsEditor({ line, parsed, put }: ControlProps): ReactNode {
  const given = 'arguments' in parsed ? parsed.arguments.map(({ from, to }) => line.slice(from, to)) : [];
  const putAll = (values: string[]): void => put(values.length > 0 ? `(${values.join(', ')})` : undefined);
  return (
    <div className="slot-form">
      <p>A scene can be handed values, in the order that its own card names them.</p>
      {given.map((text, index) => (
        <div key={index} className="slot-row">
          <Slot label={`Value ${index + 1}`} shown={showValue(text)}>
            <ValueEditor text={text} put={(value) => putAll(given.with(index, value))} />
          </Slot>
          <IconButton icon={X} label={`Remove value ${index + 1}`} onPress={() => putAll(given.toSpliced(index, 1))} />
        </div>
      ))}
      <Button icon={Plus} onPress={() => putAll([...given, '""'])}>
        Add a value
      </Button>
    </div>
  );
}
