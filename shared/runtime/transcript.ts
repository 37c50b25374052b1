import type { Fault } from './events.ts';
import { Playthrough, type Beat, type Line } from './playthrough.ts';
import type { CompiledScene, Header, Value } from './program.ts';
import { plainText } from './spans.ts';
import { emptyStage } from './stage.ts';
import { startState } from './state.ts';

export type Step =
  | { type: 'line'; speaker: string | null; text: string }
  | { type: 'choice'; options: string[]; picked: number | null }
  | { type: 'end'; name: string | null };

export interface Answers {
  /** Counts from 1. Undefined stops play. */
  pick(options: string[]): number | undefined | Promise<number | undefined>;
  reply(question: string, value: string): string | Promise<string>;
  /** What `random()` or a shuffle gives. Undefined leaves it to the seed. */
  draw?: (low: number, high: number) => number | undefined;
  /** What earlier playthroughs left. */
  persistent?: ReadonlyMap<string, Value>;
}

// A story that talks for this long without a choice or an ending is taken to be going round in circles.
const MAX_BEATS = 1_000_000;
const MAX_CHARACTERS = 50_000_000;
const ENDLESS = 'The story goes on and on here without a choice or an ending. Give the loop a way out.';
const LINES_KEPT_OF_A_LOOP = 100;

/** Plays a story from its start as plain text, adding to `steps` as it goes. Returns the fault that stopped it. */
export async function transcribe(
  header: Header,
  scenes: (name: string) => CompiledScene | null,
  seed: number,
  answers: Answers,
  steps: Step[],
): Promise<Fault | undefined> {
  const playthrough = new Playthrough(header, scenes, {
    state: startState(header.start, seed, answers.persistent),
    stage: emptyStage(),
  });
  const { interpreter } = playthrough;
  let [beats, characters, lastChoice] = [0, 0, 0];

  function write({ form, speaker, spans }: Line): void {
    const text = plainText(spans);
    const last = steps.at(-1);
    characters += text.length;
    if (form === 'continuation' && last?.type === 'line') last.text += text;
    else
      steps.push({
        type: 'line',
        speaker: speaker?.name ?? null,
        text: form === 'continuation' ? text.trimStart() : text,
      });
  }

  for (const beat of beatsOf(playthrough, answers)) {
    if (++beats > MAX_BEATS || characters > MAX_CHARACTERS) break;
    if (beat.type === 'fault') return beat;
    if (beat.type === 'end') return void steps.push({ type: 'end', name: beat.name ?? null });
    if (beat.type === 'line') write(beat);
    if (beat.type === 'ask') interpreter.reply(await answers.reply(plainText(beat.spans), beat.value));
    if (beat.type !== 'choice') continue;

    if (beat.prompt) write(beat.prompt);
    const step: Step = { type: 'choice', options: beat.options.map(({ spans }) => plainText(spans)), picked: null };
    [beats, characters, lastChoice] = [0, 0, steps.push(step)];
    step.picked = (await answers.pick(step.options)) ?? null;
    if (step.picked === null) return undefined;
    interpreter.pick(beat.options[step.picked - 1]!.id);
  }
  steps.splice(lastChoice + LINES_KEPT_OF_A_LOOP);
  return interpreter.fault(ENDLESS, 'endless-loop');
}

function* beatsOf(playthrough: Playthrough, { draw }: Answers): Generator<Beat> {
  if (!draw) for (;;) yield playthrough.next();
  for (;;) {
    const event = playthrough.interpreter.step();
    const given = event?.type === 'random' ? draw(event.low, event.high) : undefined;
    if (given !== undefined) playthrough.interpreter.draw(given);
    else if (event) yield* playthrough.beatsOf(event);
  }
}
