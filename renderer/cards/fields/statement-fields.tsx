import { Fragment, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { assetName, UNPICKED } from '../../../shared/story/spelling.ts';
import { parser } from '../../parser.ts';
import { Checkbox } from '../../ui/index.ts';
import { ConditionEditor, showCondition } from './condition-editor.tsx';
import { type ControlProps, unquoted } from './control.ts';
import { CONTROLS } from './controls.tsx';
import { editFields, type FieldEdits, readFields } from './field-edit.ts';
import { Slot } from './slot.tsx';
import { type Field, STATEMENTS } from './statements.ts';

export interface FieldsProps {
  /** The whole shown line, with its indentation and comment. */
  line: string;
  /** Gets the whole line again. */
  onChange: (line: string) => void;
  /** The card has just been inserted, so its first field opens when it mounts. */
  isNew?: boolean;
}

const POSE: Field = { name: 'pose', control: 'pose', label: 'Pose', unset: 'pose' };

/** An edit may come after a wait, for a new scene or a file, so it is made to the line as it is by then. */
function useEdit(props: FieldsProps): (edits: FieldEdits) => void {
  const latest = useRef(props);
  useLayoutEffect(() => void (latest.current = props));
  return (edits) => {
    const { line, onChange } = latest.current;
    const edited = editFields(parser, line, edits);
    if (edited !== line) onChange(edited);
  };
}

function FieldSlot({ startsOpen, ...props }: ControlProps & { startsOpen?: boolean }): ReactNode {
  const { field, text } = props;
  const { show = unquoted, Editor } = CONTROLS[field.control];
  const state = text === undefined ? 'unset' : text === UNPICKED ? 'unpicked' : undefined;
  const shown = state === 'unset' ? `+ ${field.unset}` : state ? 'choose…' : show(text!);
  return (
    <Slot label={field.label} shown={shown} state={state} startsOpen={startsOpen}>
      <Editor {...props} />
    </Slot>
  );
}

/** A line that is not prose, as one sentence with controls in it. */
export function StatementFields(props: FieldsProps): ReactNode {
  const { line, isNew } = props;
  const edit = useEdit(props);
  const parsed = parser.parseLine(line);
  const form = STATEMENTS[parsed.kind];
  const written = useMemo(() => form && readFields(parser, line), [form, line]);
  if (!form || !written) return null;
  // What is not written comes last, so that it leaves no gap in the sentence.
  const fields = form.fields
    .filter(({ needs }) => !needs || written[needs])
    .toSorted((a, b) => Number(!written[a.name]) - Number(!written[b.name]));
  return (
    <span className="sentence">
      <span className="sentence-verb">{form.verb ?? form.label}</span>
      {fields.map((field) => (
        <Fragment key={field.name}>
          {written[field.name] && field.lead && <span>{field.lead}</span>}
          <FieldSlot
            {...{ field, line, parsed }}
            text={written[field.name]}
            put={(text, others) => edit({ [field.name]: text, ...others })}
            startsOpen={isNew && field === form.fields[0]}
          />
        </Fragment>
      ))}
    </span>
  );
}

/** The pose of a line of dialogue. */
export function PoseField(props: FieldsProps): ReactNode {
  const edit = useEdit(props);
  const parsed = parser.parseLine(props.line);
  if (parsed.kind !== 'dialogue') return null;
  const text = parsed.pose && assetName(parsed.pose.text);
  return <FieldSlot field={POSE} line={props.line} parsed={parsed} text={text} put={(pose) => edit({ pose })} />;
}

/** When an option is offered. */
export function GuardFields(props: FieldsProps): ReactNode {
  const edit = useEdit(props);
  const parsed = parser.parseLine(props.line);
  if (parsed.kind !== 'option') return null;
  const { once, fallback } = parsed;
  const condition = parsed.condition && props.line.slice(parsed.condition.from, parsed.condition.to);
  const put = (isOnce: boolean, when = 'true'): void =>
    edit({ guard: [isOnce && 'once', when !== 'true' && `if ${when}`].filter(Boolean).join(' ') || undefined });
  const isUnset = !once && !fallback && !condition;
  const shown = (
    <>
      {isUnset && '+ when'}
      {fallback && 'when no other is left'}
      {once && (condition ? 'once, ' : 'once')}
      {condition && <>if {showCondition(condition)}</>}
    </>
  );
  return (
    <Slot label="When it is offered" shown={shown} state={isUnset ? 'unset' : undefined}>
      <div className="slot-form">
        <Checkbox
          label="Only until it has been picked"
          isSelected={once}
          onChange={(isOnce) => put(isOnce, condition)}
        />
        <Checkbox
          label="Taken unasked when no other option is left"
          isSelected={fallback}
          onChange={(is) => edit({ guard: is ? 'else' : undefined })}
        />
      </div>
      {!fallback && <ConditionEditor text={condition ?? 'true'} put={(when) => put(once, when)} />}
    </Slot>
  );
}
