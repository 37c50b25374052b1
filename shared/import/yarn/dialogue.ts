import { derivedIds, withId } from '../../story/ids.ts';
import { escapeProse, quotedProse, toName } from '../../story/spelling.ts';
import { Unsupported } from '../unsupported.ts';
import type { Chapter, Inside } from './chapter.ts';
import type { Setting } from './game.ts';
import { proseOf, wordsOf } from './markup.ts';
import { isGuarded, type Line, type Text } from './script.ts';

// A colon inside a time or an address names no speaker.
const SPEAKER = /^(?:((?:\\.|[^\\:[]){1,60}):\s+|(\p{L}{1,60}):(?=\p{L}))(?=\S)/u;

/** Parts `Name: words` into the name, as it goes between a character's quotes, and prose. */
export function speechOf({ template, values }: Text, setting: Setting): { speaker?: string; prose: string } {
  const [lead = '', spaced, tight] = SPEAKER.exec(template) ?? [];
  const name = { template: (spaced ?? tight ?? '').trim(), values };
  const speaker = wordsOf(name, setting, (text) => quotedProse(text).slice(1, -1)) || undefined;
  return { speaker, prose: proseOf({ template: template.slice(lead.length), values }, setting) };
}

/** Writes a line of dialogue, whatever its guard. */
export function say(chapter: Chapter, line: Line): void {
  const { cast, castNames } = chapter.game;
  if (/^\[\[.*\]\]$/.test(line.text.template))
    throw new Unsupported('Links are from Yarn Spinner 1. Use -> and <<jump>>');
  const { speaker, prose } = speechOf(line.text, chapter);
  if (!prose) throw new Unsupported('A story does not stop for a line without words');
  if (speaker && !cast.has(speaker)) cast.set(speaker, castNames.of(speaker, toName(speaker)));
  chapter.write(
    finished(chapter, line, `${speaker ? `${cast.get(speaker)}:` : '>'} ${prose}`, { speaker, prose, isOption: false }),
  );
}

/** `prompt` is the line just above the options, which Yarn keeps on screen with them. */
export function options(chapter: Chapter, lines: Line[], inside: Inside, prompt?: Line): void {
  // Yarn goes on below options of which none is available.
  const mayPass = lines.every(({ guard }) => isGuarded(guard));
  let runsOn = mayPass;
  const first = prompt ?? lines[0]!;
  const uncommented = (line: Line): Line => ({
    ...line,
    comments: line === first ? [] : line.comments.filter(Boolean),
  });
  chapter.comments(first.comments);
  chapter.write('choice');
  chapter.nested(() => {
    if (prompt) chapter.statement(uncommented(prompt), () => say(chapter, prompt));
    for (const line of lines) {
      chapter.statement(uncommented(line), () => {
        const { once, conditions } = line.guard;
        const condition = conditions.length > 0 && `if ${chapter.guard({ once: false, conditions }, '', true)}`;
        const guard = [once && 'once', condition].filter(Boolean).join(' ');
        const prose = proseOf(line.text, chapter);
        if (!prose) chapter.differs('An option needs words');
        const option = `* ${guard && `{${guard}} `}${prose || '…'}`;
        chapter.open(finished(chapter, line, option, { prose, isOption: true }), '* …');
        runsOn = chapter.nested(() => inside(line.body)) || runsOn;
      });
    }
    if (mayPass) chapter.write('* {else}');
  });
  chapter.runsOn = runsOn;
}

/** Gives a line the id of its `#line:` tag, and keeps its other hashtags as a comment. */
function finished(
  chapter: Chapter,
  line: Line,
  written: string,
  said: { speaker?: string; prose: string; isOption: boolean },
): string {
  const { game, parser, node } = chapter;
  const { tags, doubt, text } = line;
  if (doubt) chapter.differs(doubt);
  if (/<\/(?:b|i|u|color|size)>/.test(text.template))
    game.note("Unity's rich text tags, such as <b>, are kept as plain text.");
  const tag = tags.find((one) => one.startsWith('line:'));
  const others = tags.filter((one) => one !== tag && one !== 'lastline');
  if (others.length > 0) chapter.comments([others.map((one) => `#${one}`).join(' ')]);
  if (!tag) return written;
  game.tagged.set(tag, { ...said, node, text });
  // The id depends on the tag alone, so it outlasts changes to the words and a second import.
  const id = /^line:([\da-z]{6})$/.exec(tag)?.[1] ?? derivedIds(parser, [`> ${escapeProse(tag)}`], [0])[0];
  if (!id || game.ids.has(id)) return written;
  game.ids.add(id);
  return withId(written, id);
}
