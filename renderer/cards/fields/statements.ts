// prettier-ignore
import {
  BookOpen, CircleHelp, CornerDownLeft, CornerDownRight, Clapperboard, EyeOff, Flag, GitBranch, Hourglass, Image,
  ListTree, type LucideIcon, MapPin, MessageSquare, Music, Repeat2, Sparkles, User, UserRound, Variable, Volume2, Wind,
} from 'lucide-react';
import type { KindWith, StatementKind } from '../../../shared/story/kinds.ts';
import type { ParsedLine } from '../../../shared/story/nodes.ts';
import { UNPICKED } from '../../../shared/story/spelling.ts';

// prettier-ignore
export type ControlName =
  | 'background' | 'sprite' | 'pose' | 'audio' | 'position' | 'transition' | 'effect' | 'operator' | 'lifetime'
  | 'seconds' | 'place' | 'variable' | 'arguments' | 'parameters' | 'condition' | 'value' | 'declared' | 'ending'
  | 'string' | 'template' | 'title' | 'color' | 'who';

export interface Field {
  /** What the grammar calls it. */
  name: string;
  control: ControlName;
  label: string;
  /** The word before it in the script, which comes and goes with it. */
  keyword?: string;
  /** The words before it on the card. */
  lead?: string;
  /** What an optional field shows while it is not written. */
  unset?: string;
  /** The field without which it cannot be written. */
  needs?: string;
}

interface Form {
  label: string;
  icon: LucideIcon;
  /** How a new one starts. Declarations have none, since they are made elsewhere. */
  text?: string;
  /** What the card says first, if not its label. */
  verb?: string;
  /** In the script's order. */
  fields: Field[];
}

function field(name: string, control: ControlName, label: string, more?: Partial<Field>): Field {
  return { name, control, label, ...more };
}

const TRANSITION = [
  field('transition', 'transition', 'Transition', { keyword: 'with', lead: 'with', unset: 'transition' }),
  field('seconds', 'seconds', 'Duration', { lead: 'over', unset: 'duration', needs: 'transition' }),
];
const TRACK = [
  field('asset', 'audio', 'Track'),
  field('fade', 'seconds', 'Fade', { keyword: 'fade', lead: 'fading over', unset: 'fade' }),
];
const TARGET = [
  field('place', 'place', 'Destination'),
  field('arguments', 'arguments', 'Values to hand over', { lead: 'with', unset: 'values' }),
];
const CONDITION = [field('condition', 'condition', 'Condition')];

type Sentence = Exclude<StatementKind, KindWith<'prose'> | 'option'>;

/** Every statement that is not prose, as the sentence on its card. */
// prettier-ignore
export const STATEMENTS: Partial<Record<ParsedLine['kind'], Form>> & Record<Sentence, Form> = {
  choice: { label: 'Choice', icon: ListTree, text: 'choice', fields: [] },
  background: {
    label: 'Background', icon: Image, text: `background ${UNPICKED}`,
    fields: [field('asset', 'background', 'Picture'), ...TRANSITION],
  },
  show: {
    label: 'Show', icon: UserRound, text: `show ${UNPICKED}`,
    fields: [
      field('name', 'who', 'Who'),
      field('pose', 'pose', 'Pose', { unset: 'pose' }),
      field('position', 'position', 'Position', { keyword: 'at', lead: 'at', unset: 'position' }),
      ...TRANSITION,
    ],
  },
  hide: { label: 'Hide', icon: EyeOff, text: `hide ${UNPICKED}`, fields: [field('name', 'who', 'Who'), ...TRANSITION] },
  music: { label: 'Music', icon: Music, text: `music ${UNPICKED}`, fields: TRACK },
  ambience: { label: 'Ambience', icon: Wind, text: `ambience ${UNPICKED}`, fields: TRACK },
  sound: { label: 'Sound', icon: Volume2, text: `sound ${UNPICKED}`, fields: [field('asset', 'audio', 'Sound')] },
  effect: { label: 'Effect', icon: Sparkles, text: 'effect shake', fields: [field('effect', 'effect', 'Effect')] },
  wait: { label: 'Wait', icon: Hourglass, text: 'wait 1', fields: [field('seconds', 'seconds', 'Duration', { unset: 'duration' })] },
  jump: { label: 'Jump', verb: 'Jump to', icon: CornerDownRight, text: `jump ${UNPICKED}`, fields: TARGET },
  call: { label: 'Call', icon: Repeat2, text: `call ${UNPICKED}`, fields: TARGET },
  return: { label: 'Return', verb: 'Return to where this scene was called', icon: CornerDownLeft, text: 'return', fields: [] },
  label: { label: 'Label', icon: MapPin, text: `label ${UNPICKED}`, fields: [field('name', 'declared', 'Name')] },
  end: {
    label: 'End', verb: 'End the story', icon: Flag, text: 'end',
    fields: [
      field('name', 'ending', 'Name of the ending', { lead: 'as', unset: 'name' }),
      field('title', 'string', 'Title of the ending', { lead: 'titled', unset: 'title' }),
    ],
  },
  set: {
    label: 'Set', icon: Variable, text: `set ${UNPICKED} = 0`,
    fields: [field('variable', 'variable', 'Variable'), field('operator', 'operator', 'Change'), field('value', 'value', 'Value')],
  },
  ask: {
    label: 'Ask', verb: 'Ask for', icon: CircleHelp, text: `ask ${UNPICKED} "What is your name?"`,
    fields: [field('variable', 'variable', 'Variable'), field('prompt', 'template', 'Question', { lead: 'with' })],
  },
  if: { label: 'If', icon: GitBranch, text: 'if true', fields: CONDITION },
  elif: { label: 'Otherwise, if', icon: GitBranch, text: 'elif true', fields: CONDITION },
  else: { label: 'Otherwise', icon: GitBranch, text: 'else', fields: [] },
  chapter: { label: 'Chapter', icon: BookOpen, fields: [field('title', 'title', 'Title')] },
  scene: {
    label: 'Scene', icon: Clapperboard,
    fields: [
      field('name', 'declared', 'Name'),
      field('parameters', 'parameters', 'Values it is handed', { lead: 'given', unset: 'values' }),
    ],
  },
  character: {
    label: 'Character', icon: User,
    fields: [
      field('name', 'declared', 'Name'),
      field('shown', 'template', 'Shown name', { lead: 'shown as', unset: 'shown name' }),
      field('color', 'color', 'Colour', { keyword: 'color', lead: 'in', unset: 'colour' }),
      field('sprites', 'sprite', 'Pictures', { keyword: 'sprites', lead: 'drawn as', unset: 'pictures' }),
    ],
  },
  var: {
    label: 'Variable', icon: Variable,
    fields: [
      field('persistent', 'lifetime', 'Lifetime', { unset: 'lifetime' }),
      field('name', 'declared', 'Name'),
      field('value', 'value', 'First value', { lead: 'begins as' }),
    ],
  },
};

export interface Insertable {
  kind: ParsedLine['kind'];
  label: string;
  icon: LucideIcon;
  text: string;
}

export const INSERTABLE: Insertable[] = Object.entries(STATEMENTS).flatMap(([kind, { label, icon, text }]) =>
  text ? [{ kind: kind as ParsedLine['kind'], label, icon, text }] : [],
);

export function iconOf(kind: ParsedLine['kind']): LucideIcon {
  return STATEMENTS[kind]?.icon ?? MessageSquare;
}
