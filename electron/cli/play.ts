import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { counted } from '../../shared/counted.ts';
import { Refusal } from '../../shared/refusal.ts';
import { numbered, parseChoices } from '../../shared/runtime/choice-list.ts';
import { translated } from '../../shared/runtime/wording.ts';
import { wordingOf } from '../../shared/translation/wording.ts';
import { compileHeader, scenesOf } from '../../shared/story/compiler/compile-story.ts';
import { dealer, parsePersistent } from './given.ts';
import { printable, type Outcome } from './outcome.ts';
import { playable } from './playable.ts';
import { MAX_SEED, wholeNumber } from './whole-number.ts';
import { transcribe, type Answers, type Step } from '../../shared/runtime/transcript.ts';

interface PlayOptions {
  choices?: string;
  seed?: string;
  answer?: string[];
  draws?: string;
  persistent?: string;
  language?: string;
  json?: boolean;
}

export async function play(dir: string, options: PlayOptions): Promise<Outcome> {
  const interactive = options.choices === undefined && !options.json;
  const choices = parseChoices(options.choices ?? '', '--choices');
  const seed =
    options.seed === undefined
      ? interactive
        ? randomInt(MAX_SEED)
        : 0
      : wholeNumber('--seed', options.seed, 0, MAX_SEED);

  const draw = options.draws ? dealer(options.draws) : undefined;

  const { story, error: unplayable } = await playable(dir, 'played', options.language);
  if (unplayable) return { json: { steps: [], error: unplayable }, text: unplayable, problem: true };
  const wording = wordingOf(story, options.language ?? story.translations.original);
  const header = translated(compileHeader(story), wording);
  const original = scenesOf(story);
  const scenes: typeof original = (name) => {
    const scene = original(name);
    return scene && translated(scene, wording);
  };
  const persistent = options.persistent === undefined ? undefined : parsePersistent(options.persistent, header);

  const steps: Step[] = [];
  const listed = fromLists(choices, options.answer ?? []);
  const terminal = interactive ? fromTerminal(steps, options.answer ?? []) : undefined;
  const answers = { ...(terminal ?? listed), draw, persistent };
  const fault = await transcribe(header, scenes, seed, answers, steps).finally(terminal?.close);
  const text = terminal ? undefined : steps.map(describe).join('\n');
  if (!fault) return { json: { steps }, text };

  const scene = story.scene(fault.scene);
  const [file, line] = scene ? [scene.file, scene.line + fault.line + 1] : ['greenroom.json', 1];
  const error = `${file}:${line}: ${fault.message}`;
  return {
    json: { steps, error, code: fault.code, file, line },
    text: text ? `${text}\n${error}` : error,
    problem: true,
  };
}

function fromLists(choices: number[], answers: string[]): Answers {
  let made = 0;
  return {
    reply: () => answers.shift() ?? '',
    pick(options) {
      const pick = choices[made++];
      if (pick === undefined || pick <= options.length) return pick;
      const offer = `${counted(options.length, 'option')}:\n${numbered(options)}`;
      throw new Refusal(`Choice ${made} of --choices is ${pick}, but the story offers ${offer}`);
    },
  };
}

/** Tells the story as it goes. Lines come through an iterator, so that none is lost when they are piped in at once. */
function fromTerminal(steps: Step[], answers: string[]): Answers & { close: () => void } {
  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  let told = 0;

  function tell(): void {
    for (const step of steps.slice(told)) console.log(printable(describe(step)));
    told = steps.length;
  }

  async function read(prompt: string): Promise<string | undefined> {
    tell();
    process.stdout.write(printable(prompt));
    const { done, value } = await lines.next();
    if (done || !process.stdin.isTTY) console.log(printable(value ?? ''));
    return value;
  }

  return {
    reply: async (question, value) => answers.shift() ?? (await read(`${question} [${value}] `)) ?? '',
    async pick(options) {
      for (let prompt = '> '; ; prompt = `Type a number from 1 to ${options.length}: `) {
        const typed = await read(prompt);
        if (typed === undefined) return undefined;
        if (options[Number(typed) - 1] !== undefined) return Number(typed);
      }
    },
    close() {
      tell();
      input.close();
    },
  };
}

function describe(step: Step): string {
  switch (step.type) {
    case 'line':
      return step.speaker === null ? step.text : `${step.speaker}: ${step.text}`;
    case 'choice':
      return numbered(step.options) + (step.picked === null ? '' : `\n> ${step.picked}`);
    case 'end':
      return step.name === null ? 'The end.' : `The end: ${step.name}`;
  }
}
