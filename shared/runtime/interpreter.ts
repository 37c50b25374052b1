import { Draw, Evaluation } from './evaluation.ts';
import type { Fault, Offer, Said, StoryEvent } from './events.ts';
import { GOES_ROUND, MAX_CALL_DEPTH, MAX_SILENT_STEPS, StoryError } from './limits.ts';
import { entryOf, placeName } from './program.ts';
import type { Character, Choice, CompiledScene, Header, Instruction, Say, Value } from './program.ts';
import { hasText, plainText, trimSpans } from './spans.ts';
import type { Frame, State } from './state.ts';
import { notChosen } from './unpicked.ts';
import { describeType, formatValue } from './values.ts';

/** A scene by name: null if the story has none, undefined if it has yet to be loaded. */
export type Scenes = (name: string) => CompiledScene | null | undefined;

/** Runs instructions against a state, which it changes in place. It decides nothing: its caller answers requests. */
export class Interpreter {
  readonly state: State;
  /** How many instructions may run unseen before that is a fault. */
  patience = MAX_SILENT_STEPS;
  readonly #header: Header;
  readonly #scenes: Scenes;
  readonly #characters: Map<string, Character>;
  readonly #evaluation: Evaluation;
  #scene: CompiledScene | null | undefined;
  #line = 0;
  #silentSteps = 0;

  constructor(header: Header, scenes: Scenes, state: State) {
    this.state = state;
    this.#header = header;
    this.#scenes = scenes;
    this.#characters = new Map(header.characters.map((character) => [character.name, character]));
    this.#evaluation = new Evaluation(state, header.variables);
  }

  /** Runs one instruction, wholly or not at all. */
  step(): StoryEvent | undefined {
    const frame = this.state.frames.at(-1);
    if (!frame) return { type: 'end' };
    if (this.#scene?.name !== frame.scene) this.#scene = this.#scenes(frame.scene);
    if (this.#scene === undefined) return { type: 'scene', name: frame.scene };
    if (this.#scene === null) return { ...this.fault(noPlace(frame.scene)), scene: frame.scene, line: 0 };
    const instruction = this.#scene.code[frame.at]!;
    this.#line = instruction.line;
    if (++this.#silentSteps > this.patience) {
      return this.fault(GOES_ROUND, 'endless-loop');
    }
    try {
      this.#evaluation.begin();
      const event = this.#execute(instruction, frame);
      if (event?.type !== 'scene' && event?.type !== 'fault') this.#evaluation.commit();
      return event;
    } catch (thrown) {
      if (thrown instanceof Draw) return thrown;
      if (thrown instanceof StoryError) return this.fault(thrown.message);
      throw thrown;
    }
  }

  /** Answers `choice` with the id of one of its offers. */
  pick(id: string): void {
    const { frame, instruction } = this.#waiting();
    const option = instruction.op === 'choice' && instruction.options.find((option) => option.id === id);
    if (!option) throw new Error(`No option ${id} is on offer.`);
    if (option.once) this.state.used.add(option.once);
    frame.at = option.to;
  }

  /** Answers `ask`. A blank answer keeps the value that was offered. */
  reply(text: string): void {
    const { frame, instruction } = this.#waiting();
    if (instruction.op !== 'ask') throw new Error('Nothing was asked.');
    if (text.trim()) (instruction.local ? frame.locals : this.state.variables).set(instruction.name, text.trim());
    frame.at++;
  }

  /** Answers `random`. */
  draw(number: number): void {
    this.state.draws.push(number);
  }

  /** What the next playthrough starts with. */
  persistent(): Map<string, Value> {
    const kept = new Set(this.#header.variables.filter(({ persistent }) => persistent).map(({ name }) => name));
    return new Map([...this.state.variables].filter(([name]) => kept.has(name)));
  }

  /** A fault at the instruction that ran last. */
  fault(message: string, code: Fault['code'] = 'runtime-error'): Fault {
    return { type: 'fault', code, message, scene: this.#scene?.name ?? '', line: this.#line };
  }

  #waiting(): { frame: Frame; instruction: Instruction } {
    const frame = this.state.frames.at(-1)!;
    this.#silentSteps = 0;
    return { frame, instruction: this.#scenes(frame.scene)!.code[frame.at]! };
  }

  #execute(instruction: Instruction, frame: Frame): StoryEvent | undefined {
    const { frames, visits, variables } = this.state;
    const evaluation = this.#evaluation;
    switch (instruction.op) {
      case 'say':
        return this.#say(instruction, frame);
      case 'choice':
        return this.#offer(instruction, frame);
      case 'ask': {
        const value = evaluation.read(instruction.name, instruction.local);
        checkType(instruction.name, value, '');
        return {
          type: 'ask',
          id: instruction.id,
          spans: evaluation.spans(instruction.prose),
          value: formatValue(value),
        };
      }
      case 'enter': {
        const place = placeName({ scene: frame.scene, label: instruction.label });
        visits.set(place, (visits.get(place) ?? 0) + 1);
        frame.at++;
        return;
      }
      case 'set': {
        const value = evaluation.value(instruction.value);
        if (!instruction.local) checkType(instruction.name, evaluation.read(instruction.name), value);
        (instruction.local ? frame.locals : variables).set(instruction.name, value);
        frame.at++;
        return;
      }
      case 'branch':
        frame.at = evaluation.value(instruction.condition) ? frame.at + 1 : instruction.otherwise;
        return;
      case 'goto':
        frame.at = instruction.to;
        return;
      case 'jump':
      case 'call':
        return this.#travel(instruction, frame);
      case 'return':
        frames.pop();
        if (frames.length === 0) return { type: 'end' };
        frames.at(-1)!.at++;
        return;
      case 'end':
        frames.length = 0;
        return { type: 'end', name: instruction.name, title: instruction.title };
      case 'fail':
        return this.fault(instruction.message);
      case 'show':
      case 'hide': {
        const name = this.#characters.get(instruction.name)?.sprites ?? instruction.name.toLowerCase();
        frame.at++;
        return { type: 'cue', cue: { ...instruction, name } };
      }
      default:
        frame.at++;
        return { type: 'cue', cue: instruction };
    }
  }

  #say(say: Say, frame: Frame): Said {
    const said: Said = { type: 'say', say, spans: this.#evaluation.spans(say.prose) };
    if (say.character !== undefined) {
      const character = this.#characters.get(say.character);
      if (!character)
        throw new StoryError(
          notChosen('character', say.character) ??
            `There is no character "${say.character}". Declare one with "character".`,
        );
      said.speaker = { name: plainText(this.#evaluation.spans(character.shown)), color: character.color };
      said.sprites = character.sprites;
    }
    if (hasText(said.spans)) this.#silentSteps = 0;
    frame.at++;
    return said;
  }

  #offer(choice: Choice, frame: Frame): StoryEvent | undefined {
    const options: Offer[] = [];
    for (const { id, line, once, condition = true, prose } of choice.options) {
      this.#line = line;
      if ((once && this.state.used.has(once)) || !this.#evaluation.value(condition)) continue;
      options.push({ id, spans: trimSpans(trimSpans(this.#evaluation.spans(prose), 'start'), 'end') });
    }
    this.#line = this.#scene!.code[frame.at]!.line;
    if (options.length > 0) return { type: 'choice', options };
    if (choice.otherwise === undefined) {
      return this.fault(
        'This choice has no option left to show. Add "* {else}" to say what happens then.',
        'no-options',
      );
    }
    frame.at = choice.otherwise;
  }

  #travel(instruction: Instruction & { op: 'jump' | 'call' }, frame: Frame): StoryEvent | undefined {
    const { op, place } = instruction;
    const { frames } = this.state;
    const scene = this.#scenes(place.scene);
    if (scene === undefined) return { type: 'scene', name: place.scene };
    const at = scene ? entryOf(scene, place.label) : undefined;
    if (!scene || at === undefined) throw new StoryError(noPlace(placeName(place)));
    if (op === 'call' && frames.length >= MAX_CALL_DEPTH) {
      throw new StoryError(`Calls are nested ${MAX_CALL_DEPTH} deep here. Use "jump" where a scene never returns.`);
    }
    const values = instruction.arguments.map((argument) => this.#evaluation.value(argument));
    // A move to a label of the same scene keeps the scene's parameters.
    const locals = new Map(place.scene === frame.scene && place.label !== undefined ? frame.locals : undefined);
    scene.parameters.forEach((name, index) => index < values.length && locals.set(name, values[index]!));
    if (op === 'jump') frames.pop();
    // With the scene's own string, each step tells by identity that it is still there.
    frames.push({ scene: scene.name, at, locals });
  }
}

function noPlace(name: string): string {
  return notChosen('scene', name) ?? `There is no scene or label "${name}". Write it, or correct the name.`;
}

export function checkType(name: string, held: Value, given: Value): void {
  if (typeof held !== typeof given) {
    throw new StoryError(`"${name}" holds ${describeType(held)}, so it cannot be set to ${describeType(given)}.`);
  }
}
