import { all, not } from '../conditions.ts';
import type { Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { captionOf, memberOf, menuSetIn } from './collections.ts';
import { say } from './dialogue.ts';
import { condition, Fork, type Inside } from './flow.ts';
import { proseOf } from './prose.ts';
import { Scanner } from './scanner.ts';
import { assign } from './setting.ts';
import { label } from './travel.ts';
import { isTrue, literal } from './values.ts';

const CAN_STAY_ON_SCREEN = /^(?!(?:extend|v?centered|set|with)\b)[^\n]*["'`]$/;

export function menu(chapter: Chapter, block: Block, inside: Inside): void {
  const options = block.children.filter(({ opens }) => opens);
  const captions = withOneCaption(block.children.filter(({ opens }) => !opens));
  if (chapter.game.places.marks.has(block)) label(chapter, block);
  else if (block.text !== 'menu') chapter.differs(`"${block.text.slice('menu'.length).trim()}" is left out`);
  if (options.length === 0) throw new Unsupported('The menu has no choices');
  const set = menuSetIn(block)?.name ?? '';
  const collection = chapter.game.variables.collections.get(set);

  // One line can stay on screen with the options; any others are said before them.
  const prompt = captions.findLast(({ text }) => CAN_STAY_ON_SCREEN.test(text));
  function caption(line: Block): void {
    chapter.comments(line.comments.filter(Boolean));
    chapter.statement(line, () => {
      if (/^with\s/.test(line.text)) throw new Unsupported('A choice has no transition');
      if (/^set\s/.test(line.text)) {
        if (!collection)
          throw new Unsupported(`What ${set} holds cannot be worked out, so every option stays on offer`);
      } else if (!/^extend\s*(?:""|'')$/.test(line.text)) say(chapter, new Scanner(line.text), line === prompt);
    });
  }
  captions.filter((line) => line !== prompt).forEach(caption);
  chapter.write('choice');
  let alwaysOffered = false;
  if (prompt) chapter.nested(() => caption(prompt));
  chapter.seen();
  const fork = new Fork(chapter);
  chapter.nested(() => {
    for (const option of options) {
      chapter.comments(option.comments.filter(Boolean));
      chapter.statement(option, () => {
        const taken = collection && chapter.game.variables.get(memberOf(set, captionOf(option)));
        const { test, text } = optionOf(chapter, new Scanner(option.text));
        const guard = taken ? all([not(isTrue(taken)), test]) : test;
        const limits = [collection?.onlyForMenu ? 'once' : [], guard.text === 'true' ? [] : `if ${guard.text}`].flat();
        chapter.write(`* ${limits.length > 0 ? `{${limits.join(' ')}} ` : ''}${text}`);
        alwaysOffered ||= limits.length === 0;
        fork.route(() =>
          chapter.nested(() => {
            if (taken) assign(chapter, option, [chapter.game.variables.collections.step(set, captionOf(option), '+')]);
            inside(option.children);
          }),
        );
      });
    }
    // Ren'Py passes over a menu that has nothing to show.
    if (!alwaysOffered) chapter.write('* {else}');
  });
  fork.meet(!alwaysOffered);
}

/** Ren'Py shows a menu's bare strings together, as the lines of one text. */
function withOneCaption(lines: Block[]): Block[] {
  const isBare = ({ text }: Block): boolean => /^"(?:[^"\\]|\\.)*"$/.test(text);
  const bare = lines.filter(isBare);
  if (bare.length < 2) return lines;
  const text = `"${bare.map((line) => line.text.slice(1, -1)).join('\\n')}"`;
  const joined = { ...bare[0]!, text, comments: bare.flatMap(({ comments }) => comments) };
  return [...lines.filter((line) => !isBare(line)), joined];
}

function optionOf(chapter: Chapter, scanner: Scanner): { test: Expression; text: string } {
  const text = proseOf((scanner.string() ?? scanner.fail()).raw, chapter.scope, chapter.differs);
  if (scanner.arguments()) chapter.differs('Its arguments are left out');
  const test = scanner.take('if') ? condition(chapter, scanner.rest(), true) : literal(true);
  scanner.finish();
  return { test, text };
}
