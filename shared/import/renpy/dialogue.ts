import { withId } from '../../story/ids.ts';
import { Unsupported } from '../unsupported.ts';
import { framed, type Character } from './cast.ts';
import type { Chapter } from './chapter.ts';
import { declareCharacter, NVL_LOOK } from './declarations.ts';
import { spokenPose } from './poses.ts';
import { proseOf } from './prose.ts';
import type { Scanner } from './scanner.ts';

const NARRATORS = /^(?:narrator|nvl_narrator|adv|nvl|v?centered|extend)$/;
const SAID = /^(?:[>+]|[\p{ID_Continue}]+(?: \(\S+\))?:) (?!.* \^\w{6}$)/u;

/** The parts of `"text"`, `"Name" "text"` or `who attributes "text"`. */
export function sayIn(scanner: Scanner): {
  who?: string;
  shown?: string;
  attributes: string[];
  raw: string;
  triple: boolean;
} {
  const first = scanner.string();
  const who = first ? undefined : scanner.name()?.replace(/^character\./, '');
  const attributes = (who && scanner.match(/[^"'`(=]+/y)?.[0].match(/@|[^\s@]+/g)) || [];
  const second = scanner.string();
  const said = second ?? first;
  if (!said) throw new Unsupported(`A story has no "${who ?? scanner.fail()}" statement`);
  return { who, shown: second && first?.raw, attributes, ...said };
}

/** Triple quotes hold one line a paragraph. A `prompt` stays on screen under a menu, so nothing can follow it. */
export function say(chapter: Chapter, scanner: Scanner, prompt = false): void {
  const { who, shown, attributes, raw, triple } = sayIn(scanner);
  scanner.match(/id\s+\w+/y);

  const character = shown === undefined ? speaker(chapter, who ?? 'narrator') : named(chapter, shown);
  if (!scanner.done) chapter.differs(`"${scanner.rest()}" is left out`);
  const { pose, after } = spokenPose(chapter, character, attributes, prompt);
  let opening = /^v?centered$/.test(character?.options.get('kind') ?? who ?? '') && !prompt ? 'title' : '>';
  if (character?.shown !== undefined) opening = `${character.name}${pose ? ` (${pose})` : ''}:`;
  if (who !== 'extend') chapter.speaker = character;

  for (const paragraph of triple ? raw.trim().split(chapter.paragraphBreak) : [raw]) {
    if (triple && paragraph.trim() === '{clear}') continue;
    const prose = proseOf(
      who === 'extend' ? paragraph : framed(character?.options, 'what', paragraph),
      chapter.scope,
      chapter.differs,
    );
    if (!prose.trim()) {
      if (!prompt) chapter.write('wait');
      continue;
    }
    const line = `${who === 'extend' ? continuation(chapter, paragraph) : opening} ${prose}`;
    chapter.write(chapter.voice ? withId(line, chapter.voice) : line);
    chapter.voice = undefined;
    chapter.endsInSpace = /\s$/.test(paragraph);
  }
  chapter.seen();
  if (after) chapter.write(after);
}

/** `+` puts a space before all but closing punctuation, and Ren'Py puts none. */
function continuation(chapter: Chapter, raw: string): string {
  if (chapter.speaker?.options.has('what_suffix')) chapter.differs("The speaker's what_suffix comes before this text");
  if (chapter.endsInSpace || /^(?:\{[^{}]*\})*(?:\s|\\n|[.,;:!?…)])/.test(raw)) return '+';
  if (SAID.test(chapter.previous)) {
    chapter.extendPrevious('[pause][join]');
    return '>';
  }
  chapter.differs('A space comes before this text');
  return '+';
}

function speaker(chapter: Chapter, who: string): Character | undefined {
  const { characters, variables, looks } = chapter.game;
  if (who.startsWith('nvl') && NARRATORS.test(who)) looks.add(NVL_LOOK);
  if (characters.has(who) || NARRATORS.test(who)) return characters.get(who);
  if (variables.get(who, chapter.scene) === variables.get(who) && variables.get(who)?.type === 'string') {
    return named(chapter, `[${who}]`);
  }
  if (/^(?:style|translate|camera|screen|text)$/.test(who)) throw new Unsupported(`A story has no "${who}" statement`);
  const character = named(chapter, who);
  chapter.differs(`No Character defines ${who}, so that is the name shown`);
  return character;
}

function named(chapter: Chapter, shown: string): Character | undefined {
  return shown ? (chapter.game.characters.get(`"${shown}"`) ?? added(chapter, shown)) : undefined;
}

function added(chapter: Chapter, shown: string): Character {
  const { characters } = chapter.game;
  const character = { name: characters.names.of(`"${shown}"`, shown.toLowerCase()), shown, options: new Map() };
  declareCharacter(chapter, character);
  characters.set(`"${shown}"`, character);
  return character;
}
