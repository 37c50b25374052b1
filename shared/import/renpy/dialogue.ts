import type { Chapter } from './chapter.ts';
import { declareCharacter } from './declarations.ts';
import { stringIn } from './python-string.ts';
import type { Character } from './game.ts';
import { proseOf } from './prose.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import type { Scanner } from './scanner.ts';

const NARRATORS = ['narrator', 'centered', 'extend'];

/** `"text"`, `"Name" "text"` or `who attributes "text"`. Triple quotes hold one line a paragraph. */
export function say(chapter: Chapter, scanner: Scanner): void {
  const first = scanner.string();
  const who = first ? undefined : scanner.name();
  const attributes =
    (who &&
      scanner
        .match(/[^"'`(=]+/y)?.[0]
        .trim()
        .split(/\s+/)) ||
    [];
  const second = scanner.string();
  const said = second ?? first;
  if (!said) throw new Unsupported(`A story has no "${who ?? scanner.fail()}" statement`);
  scanner.match(/id\s+\w+/y);
  if (!scanner.done) chapter.differs(`"${scanner.rest()}" is left out`);

  const character = first && second ? named(chapter, first.raw) : speaker(chapter, who ?? 'narrator');
  const [prefix = '', suffix = ''] = ['what_prefix', 'what_suffix'].map((key) => stringIn(character?.options.get(key)));
  const pose = attributes.length > 0 ? poseOf(chapter, character, attributes) : undefined;
  let opening = who === 'extend' ? '+' : who === 'centered' ? 'title' : '>';
  if (character?.shown !== undefined) opening = `${character.name}${pose ? ` (${pose})` : ''}:`;
  if (who === 'extend' && !/^(?:\s|\\n|[.,;:!?…)])/.test(said.raw)) chapter.differs('A space comes before this text');

  for (const raw of said.triple ? said.raw.trim().split(/\n\s*\n/) : [said.raw]) {
    const prose = proseOf(prefix + raw + suffix, chapter.game.variables, chapter.differs);
    if (!prose) throw new Unsupported('A line in a story cannot be empty');
    chapter.write(`${opening} ${prose}`);
  }
}

function speaker(chapter: Chapter, who: string): Character | undefined {
  const { characters, variables } = chapter.game;
  if (characters.has(who) || NARRATORS.includes(who)) return characters.get(who);
  if (variables.get(who)?.type === 'string') return named(chapter, `[${who}]`);
  if (/^(?:voice|queue|window|nvl|style|translate|camera|screen|text)$/.test(who)) {
    throw new Unsupported(`A story has no "${who}" statement`);
  }
  chapter.differs(`No Character defines ${who}, so that is the name shown`);
  return added(chapter, who, who);
}

function named(chapter: Chapter, shown: string): Character {
  return chapter.game.characters.get(`"${shown}"`) ?? added(chapter, `"${shown}"`, shown);
}

function added(chapter: Chapter, key: string, shown: string): Character {
  const character = { name: chapter.game.speakerNames.of(key, shown.toLowerCase()), shown, options: new Map() };
  declareCharacter(chapter, character);
  chapter.game.characters.set(key, character);
  return character;
}

function poseOf(chapter: Chapter, character: Character | undefined, attributes: string[]): string | undefined {
  const tag = character?.shown === undefined ? undefined : stringIn(character.options.get('image'));
  const lasting = !attributes.some((word) => word.startsWith('@'));
  const pose = tag && lasting ? attempt(() => chapter.game.media.pose([tag, ...attributes])) : undefined;
  if (typeof pose === 'string') return pose;
  chapter.differs(`The pose "${attributes.join(' ')}" is left out`);
  return undefined;
}
