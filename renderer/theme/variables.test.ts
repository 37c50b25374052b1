import { expect, test } from 'vitest';
import { ThemeVariables } from './variables.ts';

test.each([
  ['', ':root {\n  --ink: red;\n}\n\n'],
  [':root { --edge: tan }', ':root {\n  --ink: red; --edge: tan }'],
  [':ROOT{--ink:#fff;/* --ink: tan; */}', ':ROOT{--ink: red;/* --ink: tan; */}'],
  [':root { --ink: tan; } :root { --ink: rgb(1 2 3) }', ':root { --ink: tan; } :root { --ink: red }'],
  [':root { --ink: tan !important; }', ':root { --ink: red !important; }'],
  [':root { --ink:; }', ':root { --ink: red; }'],
  ['@media print { :root { --ink: tan } }', ':root {\n  --ink: red;\n}\n\n@media print { :root { --ink: tan } }'],
  ['.box { --ink: tan', ':root {\n  --ink: red;\n}\n\n.box { --ink: tan'],
])('a control changes only its own declaration in %j', (css, expected) => {
  const { from, to, insert } = new ThemeVariables(css).setting('--ink', 'red');
  const changed = css.slice(0, from) + insert + css.slice(to);
  expect(changed).toBe(expected);
  expect(new ThemeVariables(changed).get('--ink')).toBe('red');
});
