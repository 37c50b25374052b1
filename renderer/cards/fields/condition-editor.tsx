import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ValueType } from '../../../shared/story/nodes.ts';
import { parser } from '../../parser.ts';
import { Button, IconButton, Select } from '../../ui/index.ts';
import {
  type Comparison,
  COMPARISONS,
  type Condition,
  describeCondition,
  readCondition,
  type Row,
  spellCondition,
} from './condition.ts';
import { Entry, numberFrom } from './entry.tsx';
import { parseFormula } from './field-edit.ts';
import { PlacePicker, VariablePicker } from './name-pickers.tsx';
import { Slot } from './slot.tsx';
import { Formula } from './value-editor.tsx';

const JOINS = [
  { value: 'all', label: 'All of these hold', join: 'and', isNegated: false },
  { value: 'any', label: 'Any of these holds', join: 'or', isNegated: false },
  { value: 'none', label: 'None of these holds', join: 'or', isNegated: true },
  { value: 'not all', label: 'Not all of these hold', join: 'and', isNegated: true },
] as const;
const OUTCOMES = { flag: ['is true', 'is false'], visited: ['was visited', 'was not visited'] };

const conditionOf = (text: string): Condition | undefined => readCondition(parseFormula(parser, text).expression);

export function showCondition(text: string): ReactNode {
  const condition = conditionOf(text);
  return condition ? describeCondition(condition) : <code>{text}</code>;
}

export function ConditionEditor({ text, put }: { text: string; put: (text: string) => void }): ReactNode {
  const [wantsFormula, setWantsFormula] = useState(false);
  const condition = conditionOf(text);
  const change = (part: Partial<Condition>): void => put(spellCondition({ ...condition!, ...part }));
  const toggle = (
    <Button variant="quiet" onPress={() => setWantsFormula(!wantsFormula)}>
      {wantsFormula ? 'Show as rows' : 'Write a formula'}
    </Button>
  );
  if (!condition || wantsFormula) {
    return (
      <div className="slot-form slot-wide">
        <Formula text={text} put={put} hint="Such as: trust > 2 and (brave or visited(harbour))" />
        {condition && toggle}
      </div>
    );
  }
  const { rows, join, isNegated } = condition;
  const add = (row: Row): void => change({ rows: [...rows, row] });
  return (
    <div className="slot-form slot-wide">
      {(rows.length > 1 || isNegated) && (
        <Select
          label="How the rows combine"
          isLabelHidden
          options={JOINS}
          value={JOINS.find((each) => each.join === join && each.isNegated === isNegated)!.value}
          onChange={(value) => change(JOINS.find((each) => each.value === value)!)}
        />
      )}
      {rows.length === 0 && <p>What does this depend on?</p>}
      {rows.map((row, index) => (
        <div key={index} className="slot-row" role="group" aria-label={`Row ${index + 1}`}>
          <RowFields row={row} onChange={(changed) => change({ rows: rows.with(index, changed) })} />
          <IconButton icon={X} label="Remove row" onPress={() => change({ rows: rows.toSpliced(index, 1) })} />
        </div>
      ))}
      <div className="slot-row">
        <Slot label="Add a variable" shown="+ A variable">
          <VariablePicker onPick={(name, type) => add(rowAbout(name, type))} />
        </Slot>
        <Slot label="Add a visit" shown="+ A visit to a scene">
          <PlacePicker onPick={(name) => add({ kind: 'visited', name, holds: true })} />
        </Slot>
        {toggle}
      </div>
    </div>
  );
}

function rowAbout(name: string, type: ValueType = 'string'): Row {
  if (type === 'boolean') return { kind: 'flag', name, holds: true };
  return type === 'number'
    ? { kind: 'comparison', name, comparison: '>=', value: 1 }
    : { kind: 'comparison', name, comparison: '==', value: '' };
}

function RowFields({ row, onChange }: { row: Row; onChange: (row: Row) => void }): ReactNode {
  const type = row.kind === 'comparison' ? typeof row.value : 'boolean';
  const subject =
    row.kind === 'visited' ? (
      <Slot label="Scene" shown={row.name}>
        <PlacePicker current={row.name} onPick={(name) => onChange({ ...row, name })} />
      </Slot>
    ) : (
      <Slot label="Variable" shown={row.name}>
        <VariablePicker
          current={row.name}
          onPick={(name, next) => onChange(!next || next === type ? { ...row, name } : rowAbout(name, next))}
        />
      </Slot>
    );
  const compared = (
    options: { value: string; label: string }[],
    value: string,
    pick: (value: string) => void,
  ): ReactNode => (
    <>
      {subject}
      <Select label="Comparison" isLabelHidden options={options} value={value} onChange={pick} />
    </>
  );
  if (row.kind !== 'comparison') {
    const options = OUTCOMES[row.kind].map((label, index) => ({ label, value: String(index === 0) }));
    return compared(options, String(row.holds), (value) => onChange({ ...row, holds: value === 'true' }));
  }
  const options = Object.entries(COMPARISONS)
    .map(([value, label]) => ({ value, label }))
    .filter(({ value }) => type === 'number' || ['==', '!=', row.comparison].includes(value));
  return (
    <>
      {compared(options, row.comparison, (value) => onChange({ ...row, comparison: value as Comparison }))}
      <Entry
        isInRow
        label="Compared with"
        value={String(row.value)}
        onEnter={(typed) => onChange({ ...row, value: type === 'number' ? numberFrom(typed) : typed })}
      />
    </>
  );
}
