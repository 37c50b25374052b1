import { counted } from '../counted.ts';
import { numbered } from '../runtime/choice-list.ts';
import type { Beat } from '../runtime/playthrough.ts';
import { plainText } from '../runtime/spans.ts';

// Between two answers or stops.
const MAX_LINES = 2000;
const MAX_CHARACTERS = 500_000;
/** Of those left out, the last few are told after all, since they led to the stop. */
const LAST_LINES = 8;

/** `stdout` is the story, and `console` the debugger's own remarks. */
export type Print = (category: 'stdout' | 'console', text: string) => void;

/** Tells the story as text, and falls silent where a loop would flood the client. */
export class Narrator {
  readonly #print: Print;
  #lines = 0;
  #characters = 0;
  #untold = 0;
  #last: string[] = [];

  constructor(print: Print) {
    this.#print = print;
  }

  tell(beat: Beat): void {
    if (beat.type === 'choice' || beat.type === 'ask' || beat.type === 'end') this.rest();
    const text = textOf(beat);
    if (text === undefined) return;
    if (this.#lines++ < MAX_LINES && this.#characters < MAX_CHARACTERS) {
      this.#characters += text.length;
      this.#print('stdout', text);
      return;
    }
    if (this.#last.push(text) <= LAST_LINES) return;
    this.#last.shift();
    if (this.#untold++ === 0) {
      this.#print(
        'console',
        'The story goes on and on, so its lines are left out from here. Pause to see where it is.',
      );
    }
  }

  rest(): void {
    if (this.#untold > 0) this.#print('console', `Left out: ${counted(this.#untold, 'line')}.`);
    for (const text of this.#last.splice(0)) this.#print('stdout', text);
    this.#lines = this.#characters = this.#untold = 0;
  }
}

function textOf(beat: Beat): string | undefined {
  switch (beat.type) {
    case 'line': {
      const text = plainText(beat.spans);
      return beat.speaker && beat.form !== 'continuation' ? `${beat.speaker.name}: ${text}` : text.trimStart();
    }
    case 'choice': {
      const options = numbered(beat.options.map(({ spans }) => plainText(spans)));
      return beat.prompt ? `${textOf(beat.prompt)}\n${options}` : options;
    }
    case 'ask':
      return `${plainText(beat.spans)} [${beat.value}]`;
    case 'end':
      return beat.name === undefined ? 'The end.' : `The end: ${beat.name}`;
    default:
      return undefined;
  }
}
