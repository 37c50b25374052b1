import { ChangeSet } from '@codemirror/state';
import { type ComponentProps, type ReactNode, useId, useMemo } from 'react';
import { stemOf } from '../../shared/project/paths.ts';
import { edit, useOpenText } from '../editor/open-text.ts';
import { Select } from '../ui/index.ts';
import { readColour, writeColour } from './colour.ts';
import { type Change, ThemeVariables } from './variables.ts';

const TYPEFACES: { label: string; value: string; file?: string }[] = [
  { label: 'Book', value: "var(--font-world, Charter), 'Iowan Old Style', Charter, Georgia, serif" },
  { label: 'Plain', value: 'system-ui, sans-serif' },
  { label: 'Typewriter', value: "ui-monospace, 'Courier New', monospace" },
];

function apply(...changes: Change[]): void {
  edit(ChangeSet.of(changes, useOpenText.getState().text!.length), apply);
}

/** The main variables of the open theme. Where it sets none, they show the player's own values. */
export function ThemeControls({ fonts }: { fonts: string[] }): ReactNode {
  const css = useOpenText(({ text }) => text)?.toString() ?? '';
  const variables = useMemo(() => new ThemeVariables(css), [css]);

  function colour(name: string, usual: string) {
    const now = readColour(variables.get(name) ?? usual);
    const set = (part: Partial<typeof now>) => apply(variables.setting(name, writeColour({ ...now, ...part })));
    return {
      hue: { type: 'color', className: 'text-box', value: now.hex, onValue: (hex: string) => set({ hex }) },
      opacity: { type: 'range', max: 255, value: now.alpha, onValue: (alpha: string) => set({ alpha: Number(alpha) }) },
    };
  }

  function slider(name: string, usual: string, unit = '') {
    const onValue = (value: string) => apply(variables.setting(name, value + unit));
    return { type: 'range', step: 0.05, value: parseFloat(variables.get(name) ?? usual) || 0, onValue };
  }

  const typefaces = [
    ...TYPEFACES,
    ...fonts.map((file) => ({ label: stemOf(file), value: `${JSON.stringify(stemOf(file))}, serif`, file })),
  ].filter(({ value }, at, all) => all.findIndex((other) => other.value === value) === at);
  const typeface = variables.get('--font') ?? TYPEFACES[0]!.value;

  function chooseTypeface(value: string): void {
    const chosen = typefaces.find((each) => each.value === value)!;
    const source = chosen.file && JSON.stringify(chosen.file.replaceAll('%', '%25').replaceAll('#', '%23'));
    const insert =
      source && !css.includes(source)
        ? `\n@font-face {\n  font-family: ${JSON.stringify(chosen.label)};\n  src: url(${source});\n}\n`
        : '';
    apply(variables.setting('--font', value), { from: css.length, to: css.length, insert });
  }

  const box = colour('--glass', '#0e1116dc');
  return (
    <div className="theme-controls">
      <Select
        label="Typeface"
        options={
          typefaces.some(({ value }) => value === typeface)
            ? typefaces
            : [...typefaces, { label: 'Your own', value: typeface }]
        }
        value={typeface}
        onChange={chooseTypeface}
      />
      <Control label="Text colour" {...colour('--ink', '#f7f4ec').hue} />
      <Control label="Box colour" {...box.hue} />
      <Control label="Accent colour" {...colour('--accent', '#ecd9a8').hue} />
      <Control label="Text size" min={0.7} max={1.6} {...slider('--text-size', '1')} />
      <Control label="Box opacity" {...box.opacity} />
      <Control label="Corners" max={1.5} {...slider('--radius', '0.55em', 'em')} />
    </div>
  );
}

type ControlProps = ComponentProps<'input'> & { label: string; onValue: (value: string) => void };

function Control({ label, onValue, ...input }: ControlProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} {...input} onChange={({ target }) => onValue(target.value)} />
    </div>
  );
}
