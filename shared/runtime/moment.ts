import type { Edition } from './edition.ts';
import type { Ask, Offer, Said } from './events.ts';
import { Interpreter } from './interpreter.ts';
import { Playthrough, startingSnapshot, type Line, type Snapshot } from './playthrough.ts';
import type { Header, Instruction } from './program.ts';
import { hasText } from './spans.ts';
import { copyOfState, roll } from './state.ts';
import { translated } from './wording.ts';

/** How many lines, choices and questions a reader can look back on, roll back over, or fall back to in a save. */
export const MAX_MOMENTS = 200;

/** Play as it stood just before a line, a choice or a question. Running one step from it gives the words again. */
export interface Moment extends Snapshot {
  /** It came up together with the moment before: after a `[join]`, or as the choice under a prompt. */
  joined: boolean;
  /** The id of the option that was picked. */
  picked?: string;
}

export type Told = Said | Ask | { type: 'choice'; options: Offer[] };

export function instructionAt({ scenes }: Edition, { state }: Snapshot): Instruction | undefined {
  const frame = state.frames.at(-1);
  return frame && scenes(frame.scene)?.code[frame.at];
}

/** What a moment says in the reader's language. It runs on a copy, so no translation can touch play. */
export function retell(edition: Edition, moment: Moment): Told | undefined {
  const { game, wording, scenes } = edition;
  const scene = scenes(moment.state.frames.at(-1)!.scene)!;

  function tell(header: Header, worded: typeof scene): Told | undefined {
    const interpreter = new Interpreter(header, () => worded, copyOfState(moment.state));
    let event = interpreter.step();
    for (; event?.type === 'random'; event = interpreter.step())
      interpreter.draw(roll(interpreter.state, event.low, event.high));
    return event?.type === 'say' || event?.type === 'ask' || event?.type === 'choice' ? event : undefined;
  }

  const original = tell(game.header, scene);
  if (!original || edition.language === game.languages[0]) return original;
  const worded = tell(translated(game.header, wording), translated(scene, wording));
  // The original decides which options are on offer, and stands in for a translation that fails or comes out blank.
  if (original.type !== 'choice') return worded && 'spans' in worded && hasText(worded.spans) ? worded : original;
  const options = worded?.type === 'choice' ? worded.options : [];
  return { ...original, options: original.options.map((own) => options.find(({ id }) => id === own.id) ?? own) };
}

/** Puts lines together on one page, as play does. */
export function pageOf(header: Header, lines: Said[]): Line | undefined {
  const playthrough = new Playthrough(header, () => null, startingSnapshot(header, 0));
  for (const line of lines) playthrough.beatsOf(repeated(line, true));
  return playthrough.beatsOf({ type: 'end' }).find((beat) => beat.type === 'line');
}

/** A line to be heard again, for its words alone. */
export function repeated(said: Said, join: boolean): Said {
  const say = { ...said.say, join: join || undefined, prompt: undefined, pose: undefined };
  return { ...said, say, spans: structuredClone(said.spans) };
}
