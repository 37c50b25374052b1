import { Compiler, CompilerOptions, Story } from 'inkjs/full';
import { transcribe } from '../../../runtime/transcript.ts';
import { compileHeader, scenesOf } from '../../../story/compiler/compile-story.ts';
import { parser, storyOf } from '../../../story/testing/stories.ts';
import { importInk } from '../import-ink.ts';

const MAX_PICKS = 200;

/** Imports one script, or `{file: text}`. */
export function imported(scripts, entry?) {
  const texts = typeof scripts === 'string' ? { 'story.ink': scripts } : scripts;
  const result = importInk(parser, { files: Object.keys(texts), entry, read: (file) => texts[file] });
  const story = storyOf(Object.fromEntries(result.chapters), { start: result.start });
  const errors = [...result.chapters.keys()]
    .flatMap((file) => story.diagnostics(file))
    .filter(({ severity }) => severity === 'error');
  const [header, scenes] = [compileHeader(story), scenesOf(story)];

  /** Lines, and an array for each choice. `pick` is given the number of options, and counts from 0. */
  async function play(pick, seed = 1) {
    const steps = [];
    let picks = 0;
    const choose = (options) => {
      const at = picks++ < MAX_PICKS ? pick(options.length) : undefined;
      return at === undefined ? at : at + 1;
    };
    const fault = await transcribe(header, scenes, seed, { pick: choose, reply: () => '' }, steps);
    const shown = steps.flatMap((step) => (step.type === 'end' ? [] : [step.text ?? step.options]));
    return fault && fault.code !== 'no-options' ? [...shown, fault.message] : shown;
  }
  return { ...result, text: [...result.chapters.values()].join('\n'), errors, play };
}

/** The same, as inkjs plays it. */
export function original(script) {
  const json = new Compiler(script, new CompilerOptions(null, [], false, () => {})).Compile().ToJson();
  const story = new Story(json);
  story.allowExternalFunctionFallbacks = true;
  story.onError = () => {};
  return (pick) => {
    const shown = [];
    story.ResetState();
    for (let picks = 0; ; picks++) {
      while (story.canContinue) shown.push(...story.Continue().split('\n').filter(Boolean));
      const options = story.currentChoices.map(({ text }) => text);
      if (options.length === 0) return shown;
      shown.push(options);
      const at = picks < MAX_PICKS ? pick(options.length) : undefined;
      if (at === undefined) return shown;
      story.ChooseChoiceIndex(at);
    }
  };
}

/** Picks that depend on the seed alone. */
export function route(seed, length = Infinity) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return length-- > 0
      ? Math.floor((Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / (2 ** 32 / count))
      : undefined;
  };
}
