import { type ComponentProps, type ReactNode, useId, useRef, useState } from 'react';
import { report } from '../notices.ts';
import './fields.css';

interface Labelled {
  label: string;
  /** The label is read out but not shown, for a field whose place explains it. */
  isLabelHidden?: boolean;
}

function Field({ label, isLabelHidden, children }: Labelled & { children: (props: object) => ReactNode }): ReactNode {
  const id = useId();
  if (isLabelHidden) return children({ 'aria-label': label });
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id })}
    </div>
  );
}

type TextFieldProps = Labelled &
  Omit<ComponentProps<'input'>, 'value' | 'onChange'> & {
    value: string;
    /** At every keystroke. */
    onChange?: (value: string) => void;
    /** Instead of `onChange`: on Enter or on leaving, if the text differs. Escape puts the old text back. */
    onCommit?: (value: string) => unknown;
  };

export function TextField({
  label,
  isLabelHidden,
  value,
  onChange,
  onCommit,
  className = '',
  ...input
}: TextFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  // Enter is often followed by a blur, before the first commit has come back.
  const committing = useRef<string>(undefined);
  const commit = async (): Promise<void> => {
    if (draft === undefined || draft === committing.current) return;
    committing.current = draft;
    try {
      if (draft !== value) await onCommit?.(draft);
    } finally {
      committing.current = undefined;
      setDraft((latest) => (latest === draft ? undefined : latest));
    }
  };
  return (
    <Field label={label} isLabelHidden={isLabelHidden}>
      {(labelling) => (
        <input
          dir="auto"
          {...labelling}
          {...input}
          className={`text-box ${className}`}
          value={draft ?? value}
          onChange={({ target }) => (onChange ?? setDraft)(target.value)}
          onBlur={(event) => {
            commit().catch(report);
            input.onBlur?.(event);
          }}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing) return;
            if (event.key === 'Enter') commit().catch(report);
            if (event.key === 'Escape') setDraft(undefined);
            input.onKeyDown?.(event);
          }}
        />
      )}
    </Field>
  );
}

type SelectProps<Value> = Labelled & {
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
};

/** For a short list. It is the system's own control. */
export function Select<Value extends string>({
  options,
  value,
  onChange,
  className = '',
  ...labelled
}: SelectProps<Value>): ReactNode {
  return (
    <Field {...labelled}>
      {(labelling) => (
        <select
          {...labelling}
          className={`text-box ${className}`}
          value={value}
          onChange={({ target }) => onChange(target.value as Value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
