import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { say } from './dialogue.ts';
import { conditionOf } from './expression.ts';
import { LABEL } from './game.ts';
import { proseOf } from './prose.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { Scanner } from './scanner.ts';

type Inside = (blocks: Block[]) => void;

const CALLED_BY_ENGINE = /^label\s+(?:splashscreen|before_main_menu|main_menu|after_load|after_warp|quit)$/;

/** Spells out what Ren'Py does unasked: a label runs on into the next, and the end of a file returns. */
export function closeScene(chapter: Chapter, next?: string): void {
  if (chapter.runsOn && next) chapter.write(`jump ${next}`);
  else if (chapter.runsOn) leave(chapter);
  chapter.depth = 0;
  chapter.scene = next ?? chapter.scene;
  chapter.comments(['']);
}

export function leave(chapter: Chapter): void {
  chapter.write(chapter.game.hasCalls ? 'return' : 'end');
}

export function label(chapter: Chapter, block: Block): void {
  const place = chapter.game.marks.get(block);
  if (!place) throw new Unsupported('An earlier label has the same name');
  if (LABEL.exec(block.text)![3]!.startsWith('(')) chapter.differs('Its parameters are left out');
  if (CALLED_BY_ENGINE.test(block.text)) chapter.differs("Ren'Py runs this label by itself, and a story does not");
  if (place.label) return chapter.write(`label ${place.label}`);
  chapter.write(`scene ${place.scene}`);
  chapter.depth = 1;
}

export function goTo(chapter: Chapter, keyword: string, scanner: Scanner, block: Block): void {
  const form = scanner.take('expression', 'screen');
  if (form) throw new Unsupported(`A story has no "${keyword} ${form}"`);
  const name = scanner.name() ?? scanner.fail();
  const place = chapter.game.places.get(name.startsWith('.') ? chapter.game.scopes.get(block) + name : name);
  if (!place) throw new Unsupported(`The imported scripts have no label ${name}`);
  if (scanner.arguments()?.length) chapter.differs('Its arguments are left out');
  const from = scanner.match(/from\s+\S+/y);
  if (from && keyword === 'jump') scanner.fail();
  scanner.finish();
  const scene = place.label && place.scene === chapter.scene ? '' : place.scene;
  chapter.write(`${keyword} ${scene}${place.label ? `.${place.label}` : ''}`);
}

/** An `if` with its `elif`s and `else`. */
export function branches(chapter: Chapter, chain: Block[], inside: Inside): void {
  let runsOn = chain.at(-1)!.text !== 'else';
  for (const block of chain) {
    chapter.comments(block.comments.filter(Boolean));
    chapter.statement(block, () => {
      const [, keyword, source] = /^(if|elif|else)\s*([^]*)$/.exec(block.text)!;
      chapter.write(keyword === 'else' ? keyword : `${keyword} ${condition(chapter, source!, 'false')}`);
      const passes = chapter.nested(() => {
        inside(block.children);
        // A branch must hold a statement, and this one does nothing.
        if (chapter.blockIsEmpty) chapter.write('wait 0');
      });
      runsOn ||= passes;
    });
  }
  chapter.runsOn = runsOn;
}

// The lines under a condition that cannot come over still do, behind a stand-in.
function condition(chapter: Chapter, source: string, standIn: string): string {
  const text = attempt(() => conditionOf(source, chapter.game.variables));
  if (!(text instanceof Unsupported)) return text;
  chapter.differs(`The condition is taken as ${standIn}: ${text.message}`);
  return standIn;
}

export function menu(chapter: Chapter, block: Block, inside: Inside): void {
  const options = block.children.filter(({ opens }) => opens);
  const captions = block.children.filter(({ opens }) => !opens);
  if (chapter.game.marks.has(block)) label(chapter, block);
  else if (block.text !== 'menu') chapter.differs(`"${block.text.slice('menu'.length).trim()}" is left out`);
  if (options.length === 0) throw new Unsupported('The menu has no choices');

  const caption = (line: Block): void => {
    chapter.comments(line.comments.filter(Boolean));
    chapter.statement(line, () => say(chapter, new Scanner(line.text)));
  };
  // One line can stay on screen with the options; any others are said before them.
  const prompt = captions.findLast(({ text }) => /^[^\n]*["'`]$/.test(text) && !/^(?:extend|centered)\b/.test(text));
  captions.filter((line) => line !== prompt).forEach(caption);
  chapter.write('choice');
  let runsOn = false;
  let alwaysOffered = false;
  chapter.nested(() => {
    if (prompt) caption(prompt);
    for (const option of options) {
      chapter.comments(option.comments.filter(Boolean));
      chapter.statement(option, () => {
        const { guard, text } = optionOf(chapter, new Scanner(option.text));
        chapter.write(`* ${guard ? `{if ${guard}} ` : ''}${text}`);
        alwaysOffered ||= !guard;
        runsOn = chapter.nested(() => inside(option.children)) || runsOn;
      });
    }
    // Ren'Py passes over a menu that has nothing to show.
    if (!alwaysOffered) chapter.write('* {else}');
  });
  chapter.runsOn = runsOn || !alwaysOffered;
}

function optionOf(chapter: Chapter, scanner: Scanner): { guard?: string; text: string } {
  const text = proseOf((scanner.string() ?? scanner.fail()).raw, chapter.game.variables, chapter.differs);
  if (scanner.arguments()) chapter.differs('Its arguments are left out');
  const guard = scanner.take('if') && condition(chapter, scanner.rest(), 'true');
  scanner.finish();
  return { guard: guard === 'true' ? undefined : guard, text };
}
