import type { ReactNode } from 'react';
import type { ParsedLine } from '../../../shared/story/nodes.ts';
import { unescape } from '../../../shared/story/syntax/read-token.ts';
import type { FieldEdits } from './field-edit.ts';
import type { Field } from './statements.ts';

export interface ControlProps {
  field: Field;
  /** The field as it is written, if it is. */
  text: string | undefined;
  line: string;
  parsed: ParsedLine;
  /** Writes the field, or takes it out, along with any others that must change with it. */
  put: (text: string | undefined, others?: FieldEdits) => void;
}

/** How one sort of field reads on a card, and how it is edited. */
export interface Control {
  /** Without it, the field reads as it is written, less its quotes. */
  show?: (text: string) => ReactNode;
  Editor: (props: ControlProps) => ReactNode;
}

export function unquoted(text = ''): string {
  return text.startsWith('"') ? unescape(text.slice(1, -1)) : text;
}
