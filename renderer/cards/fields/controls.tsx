import { Refusal } from '../../../shared/refusal.ts';
import { EFFECTS, POSITIONS, TRANSITIONS } from '../../../shared/story/nodes.ts';
import { escapeProse, quoted } from '../../../shared/story/spelling.ts';
import { unescape } from '../../../shared/story/syntax/read-token.ts';
import { Button } from '../../ui/index.ts';
import {
  AudioEditor,
  BackgroundEditor,
  ColorWell,
  PoseEditor,
  showColor,
  ShownName,
  SpriteEditor,
} from './asset-controls.tsx';
import { ConditionEditor, showCondition } from './condition-editor.tsx';
import { spellValue } from './condition.ts';
import { type Control, unquoted } from './control.ts';
import { Entry, numberFrom } from './entry.tsx';
import { DeclaredEditor, EndingEditor, ParametersEditor, VariableEditor } from './name-controls.tsx';
import { PlacePicker } from './name-pickers.tsx';
import { type Option, Picker } from './picker.tsx';
import type { ControlName } from './statements.ts';
import { ArgumentsEditor, showValue, ValueEditor } from './value-editor.tsx';

const words = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, name.replace('_', ' ')]));
const insideBrackets = (text: string): string => text.slice(1, -1).trim() || 'nothing';

/** One of a few words. `other` spells what else may be typed, if it can. */
function oneOf(
  labels: Record<string, string>,
  prompt = 'Choose',
  other?: (typed: string) => string | undefined,
): Control {
  return {
    show: (text) => labels[text] ?? text,
    Editor({ field, text, put }) {
      const option = (value: string | undefined, label: string): Option => ({
        label,
        isCurrent: value === text,
        pick: () => put(value),
      });
      const options = Object.entries(labels).map(([value, label]) => option(value, label));
      const create = (typed: string): Option[] => {
        const value = other?.(typed);
        return value ? [option(value, value)] : [];
      };
      return (
        <Picker
          prompt={prompt}
          options={field.unset && text ? [...options, option(undefined, 'None')] : options}
          create={create}
        />
      );
    },
  };
}

/** Typed text. Emptying an optional field takes it out. */
function typed(read: (text: string) => string, spell: (typed: string) => string, hint?: string, show = read): Control {
  return {
    show,
    Editor({ field, text, put }) {
      function take(entered: string): void {
        if (entered.trim() !== '') return put(spell(entered.trim()));
        if (!field.unset) throw new Refusal('This cannot be empty.');
        put(undefined);
      }
      return <Entry label={field.label} value={text ? read(text) : ''} hint={hint} onEnter={take} />;
    },
  };
}

// Braces and their escapes stay as they are written, so that a value in them survives an edit.
const TEMPLATE_PIECE = /\\\{|\{(?:"(?:[^"\\]|\\.)*"|[^}"])*\}|\\(["\\])|(["\\{])/g;
const readTemplate = (text: string): string =>
  text.slice(1, -1).replace(TEMPLATE_PIECE, (piece, escaped?: string) => escaped ?? piece);
const spellTemplate = (text: string): string =>
  `"${text.replace(TEMPLATE_PIECE, (piece, escaped?: string, bare?: string) => (escaped ? `\\\\\\${escaped}` : bare ? `\\${bare}` : piece))}"`;

export const CONTROLS: Record<ControlName, Control> = {
  background: { Editor: BackgroundEditor, show: (text) => (text.startsWith('"#') ? showColor(text) : unquoted(text)) },
  who: { Editor: SpriteEditor, show: (text) => <ShownName name={unquoted(text)} /> },
  sprite: { Editor: SpriteEditor },
  pose: { Editor: PoseEditor },
  audio: { Editor: AudioEditor },
  position: oneOf(words(POSITIONS), 'Choose, or type a percentage', (text) =>
    /^-?\d+(?:\.\d+)?(?=\s*%?$)/.exec(text)?.[0].concat('%'),
  ),
  transition: oneOf(words(TRANSITIONS)),
  effect: oneOf(words(EFFECTS)),
  operator: oneOf({ '=': 'to', '+=': 'up by', '-=': 'down by' }),
  lifetime: oneOf({ persistent: 'kept between playthroughs' }),
  seconds: typed(
    String,
    (text) => spellValue(numberFrom(text, 0)),
    'In seconds.',
    (text) => `${text} s`,
  ),
  ending: { Editor: EndingEditor },
  string: typed(unquoted, quoted, undefined, (text) => `“${unquoted(text)}”`),
  template: typed(
    readTemplate,
    spellTemplate,
    'A variable in braces shows its value: {name}',
    (text) => `“${readTemplate(text)}”`,
  ),
  title: typed(unescape, (text) => escapeProse(text).replace(/^[:(]|\/(?=\/)/g, '\\$&')),
  declared: { Editor: DeclaredEditor },
  variable: { Editor: VariableEditor },
  place: { Editor: ({ text, put }) => <PlacePicker current={text} onPick={put} /> },
  arguments: { Editor: ArgumentsEditor, show: insideBrackets },
  parameters: { Editor: ParametersEditor, show: insideBrackets },
  condition: { Editor: ({ text, put }) => <ConditionEditor text={text!} put={put} />, show: showCondition },
  value: {
    Editor: ({ text, parsed, put }) => <ValueEditor text={text!} put={put} isFixed={parsed.kind === 'var'} />,
    show: showValue,
  },
  color: {
    show: showColor,
    Editor: (props) => (
      <div className="slot-form">
        <ColorWell {...props} label="Colour of the name" />
        {props.text && <Button onPress={() => props.put(undefined)}>No colour</Button>}
      </div>
    ),
  },
};
