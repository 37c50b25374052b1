import { type ReactNode, useId } from 'react';
import './fields.css';

interface TickProps {
  label: string;
  /** Read out after the label, but no part of the control's name. */
  description?: string;
  isSelected: boolean;
  isDisabled?: boolean;
  onChange: (isSelected: boolean) => void;
}

// Native inputs: they take clicks, keys and assistive technology as they are.
function Tick({
  label,
  description,
  isSelected,
  isDisabled,
  onChange,
  ...input
}: TickProps & { type: 'checkbox' | 'radio'; name?: string }): ReactNode {
  const id = useId();
  return (
    <div className="tick">
      <input
        {...input}
        id={id}
        checked={isSelected}
        disabled={isDisabled}
        aria-describedby={description && `${id}-description`}
        onChange={(event) => onChange(event.target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      {description && <p id={`${id}-description`}>{description}</p>}
    </div>
  );
}

/** Update `isSelected` at once in `onChange`, without waiting for the main process, or the tick flickers. */
export function Checkbox(props: TickProps): ReactNode {
  return <Tick {...props} type="checkbox" />;
}

export function FieldGroup({
  label,
  role,
  children,
}: {
  label: string;
  role?: 'radiogroup';
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="field-group" role={role}>
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

interface RadioGroupProps<Value> {
  label: string;
  options: readonly { value: Value; label: string; description?: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function RadioGroup<Value extends string>({
  label,
  options,
  value,
  onChange,
}: RadioGroupProps<Value>): ReactNode {
  const name = useId();
  return (
    <FieldGroup label={label} role="radiogroup">
      {options.map((option) => (
        <Tick
          key={option.value}
          type="radio"
          name={name}
          label={option.label}
          description={option.description}
          isSelected={option.value === value}
          onChange={() => onChange(option.value)}
        />
      ))}
    </FieldGroup>
  );
}
