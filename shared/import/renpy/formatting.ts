// Python's three ways of putting values into a string.
import { call } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { joined } from './arithmetic.ts';
import { asNumber, asText, literal, type Value } from './values.ts';

/** A string value. Ren'Py would read tags in it when it is shown, and a story would not. */
export function stringValue(text: string): Value {
  if (/[{\p{Cc}]/u.test(text)) throw new Unsupported('A value cannot hold text tags or line breaks');
  return literal(text);
}

/** `"%s of %d" % (a, b)` */
export function percentFormatted(template: string, values: Value[]): Value {
  const left = [...values];
  return filled(template, /(%[^]?)/, (field) => {
    if (field === '%%') return literal('%');
    const value = left.shift();
    if (!value || !/%[sdi]/.test(field)) throw new Unsupported(`A story cannot format with ${field}`);
    if (field === '%s') return asText(value);
    return asText(value.type === 'fraction' ? call('truncate', [value], 'whole') : asNumber(value));
  });
}

/** An f-string or `format()`. `valueOf` is given what the braces hold. */
export function braceFormatted(template: string, valueOf: (field: string) => Value): Value {
  return filled(template, /(\{\{|\}\}|\{[^{}]*\})/, (field) =>
    field === '{{' || field === '}}' ? stringValue(field[0]!) : asText(valueOf(field.slice(1, -1))),
  );
}

function filled(template: string, field: RegExp, fill: (field: string) => Value): Value {
  return joined(template.split(field).map((piece, index) => (index % 2 ? fill(piece) : stringValue(piece))));
}
