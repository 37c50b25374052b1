import type { ParsedLine } from './nodes.ts';

export type StatementKind = Exclude<ParsedLine['kind'], 'blank' | 'comment' | 'broken'>;
type Role = 'declaration' | 'prose' | 'flow' | 'staging';

interface Traits {
  /** Only a declaration may stand at the margin, and staging never touches the story's state. */
  role: Role;
  /** Saves, translations or recordings refer to it. */
  hasId?: true;
  opensBlock?: true;
  /** Of one that starts with its keyword: what it does, and what must follow the keyword. */
  meaning?: string;
  takes?: string;
}

// prettier-ignore
const TRAITS = {
  dialogue: { role: 'prose', hasId: true },
  narration: { role: 'prose', hasId: true },
  continuation: { role: 'prose', hasId: true },
  option: { role: 'flow', hasId: true, opensBlock: true },
  scene: {
    role: 'declaration', hasId: true, opensBlock: true,
    meaning: 'Starts a scene: scene NAME',
    takes: 'a name of one word, as in: scene old_harbour, or: scene greet(who)',
  },
  character: {
    role: 'declaration', hasId: true,
    meaning: 'Introduces a speaker: character NAME "Shown name"',
    takes: 'a name of one word, then what readers see, as in: character mira "Mira" color "#c94f7c"',
  },
  var: {
    role: 'declaration', hasId: true,
    meaning: 'Declares a variable: var NAME = VALUE',
    takes: 'a name of one word and a starting value, as in: var trust = 0',
  },
  chapter: {
    role: 'declaration',
    meaning: 'Gives this chapter its title',
    takes: 'a title, as in: chapter The Harbour',
  },
  choice: {
    role: 'flow', opensBlock: true,
    meaning: 'Offers the reader the options indented under it',
    takes: 'nothing more on its line. Its options go below it, indented',
  },
  jump: {
    role: 'flow',
    meaning: 'Moves on to a scene or a label',
    takes: 'a scene or a label, as in: jump harbour, or: jump .ask_again',
  },
  call: {
    role: 'flow', hasId: true,
    meaning: 'Plays a scene, and comes back at its "return"',
    takes: 'a scene, as in: call flashback, or: call greet("Ali")',
  },
  return: {
    role: 'flow',
    meaning: 'Goes back to the last "call"',
    takes: 'nothing more on its line',
  },
  end: {
    role: 'flow',
    meaning: 'Finishes the story',
    takes: 'at most a name and a title in quotes, as in: end alone "The Last Ferry"',
  },
  label: {
    role: 'flow', hasId: true,
    meaning: 'Marks a place to jump to',
    takes: 'a name of one word, as in: label ask_again',
  },
  if: {
    role: 'flow', opensBlock: true,
    meaning: 'Plays what is indented under it when a condition holds',
    takes: 'a condition, as in: if trust >= 2 and not visited(harbour)',
  },
  elif: {
    role: 'flow', opensBlock: true,
    meaning: 'Tries another condition',
    takes: 'a condition, as in: elif trust == 1',
  },
  else: {
    role: 'flow', opensBlock: true,
    meaning: 'Plays when no condition above it holds',
    takes: 'nothing more on its line. For another condition, write "elif"',
  },
  set: {
    role: 'flow',
    meaning: 'Changes a variable',
    takes: 'a variable and a value, as in: set trust = trust + 1',
  },
  ask: {
    role: 'flow', hasId: true,
    meaning: 'Lets the reader type a variable’s text',
    takes: 'a variable and a question in quotes, as in: ask name "Who are you?"',
  },
  title: {
    role: 'prose', hasId: true,
    meaning: 'Shows a title card',
    takes: 'the text of the card, as in: title Three years later',
  },
  background: {
    role: 'staging',
    meaning: 'Replaces the picture, and clears all sprites',
    takes: 'a picture, as in: background harbour with fade. Put a color or a name with spaces in quotes',
  },
  show: {
    role: 'staging',
    meaning: 'Shows a character or a prop: show NAME POSE at POSITION',
    takes: 'a sprite, as in: show mira worried at left with dissolve',
  },
  hide: {
    role: 'staging',
    meaning: 'Takes a character or a prop off the stage',
    takes: 'a sprite, as in: hide mira with fade',
  },
  music: {
    role: 'staging',
    meaning: 'Loops a piece of music, or stops it',
    takes: 'a track or "stop", as in: music tide fade 2. Put a name with spaces in quotes',
  },
  ambience: {
    role: 'staging',
    meaning: 'Loops a sound beside the music, or stops it',
    takes: 'a track or "stop", as in: ambience rain fade 2. Put a name with spaces in quotes',
  },
  sound: {
    role: 'staging',
    meaning: 'Plays a sound once',
    takes: 'a sound, as in: sound gull. Put a name with spaces in quotes',
  },
  effect: {
    role: 'staging',
    meaning: 'Shakes or flashes the stage',
    takes: '"shake" or "flash"',
  },
  wait: {
    role: 'staging',
    meaning: 'Pauses for some seconds, or until a click',
    takes: 'a number of seconds or nothing, as in: wait 1.5',
  },
} satisfies Record<StatementKind, Traits>;

export type KindWith<Wanted extends Role> = {
  [Kind in StatementKind]: (typeof TRAITS)[Kind]['role'] extends Wanted ? Kind : never;
}[StatementKind];

/** What each kind of statement is like, in the order that completion offers them. */
export const KINDS: ReadonlyMap<string, Traits> = new Map(Object.entries(TRAITS));

function kindsThat(holds: (traits: Traits) => unknown): ReadonlySet<string> {
  return new Set([...KINDS.keys()].filter((kind) => holds(KINDS.get(kind)!)));
}

export const KEYWORDS = kindsThat(({ takes }) => takes);
export const WITH_IDS = kindsThat(({ hasId }) => hasId);
export const OPENERS = kindsThat(({ opensBlock }) => opensBlock);
export const DECLARATIONS = kindsThat(({ role }) => role === 'declaration');
export const PROSE = kindsThat(({ role }) => role === 'prose');
export const STAGING = kindsThat(({ role }) => role === 'staging');
