import { Refusal } from '../../refusal.ts';
import type { Parser } from '../../story/parser.ts';
import { addChapter } from '../chapters.ts';
import type { Imported, Report, Source } from '../imported.ts';
import { readBlocks } from './blocks.ts';
import { Chapter } from './chapter.ts';
import { Game } from './game.ts';
import { stringIn } from './literals.ts';
import { statements } from './statements.ts';
import { readTranslations, TRANSLATE } from './translations.ts';
import { closeScene } from './travel.ts';

const ENGINE_FILE = /^(?!tl\/)(?:.*\/)?(?:screens|gui|options)\.rpy$/i;
const ENGINE_TRANSLATION = /\/(?:common|screens|gui|options)\.rpy$/i;

/** Translates a Ren'Py `game` folder. It reads the scripts as text and runs nothing in them. */
export function importRenpy(parser: Parser, source: Source): Imported {
  const all = source.entry ? [source.entry] : source.files.filter((file) => /\.rpy$/i.test(file));
  if (all.length === 0) {
    throw new Refusal(
      "There is no Ren'Py script (.rpy) there. Give the game's source, not its compiled .rpyc or .rpa.",
    );
  }
  const read = (file: string) => ({ file, ...readBlocks(file, source.read(file)) });
  const engine = all.filter(
    (file) => ENGINE_FILE.test(file) && !/^label\s+(?!_|main_menu|splashscreen)/m.test(source.read(file)),
  );
  const scripts = all.filter((file) => !engine.includes(file) && !file.startsWith('tl/')).map(read);
  const starts = ({ blocks }: (typeof scripts)[number]): boolean => blocks.some(({ text }) => text === 'label start');
  scripts.sort((a, b) => Number(starts(b)) - Number(starts(a)));

  // A translation may stand in any script.
  const inline = scripts.flatMap(({ blocks }) => blocks.filter(({ text }) => TRANSLATE.test(text)));
  for (const script of scripts) script.blocks = script.blocks.filter(({ text }) => !TRANSLATE.test(text));

  const game = new Game(
    source.files,
    scripts.map(({ blocks }) => blocks),
  );
  const start = game.places.named.get('start') ?? game.places.named.values().next().value;
  if (!start) throw new Refusal("These scripts have no label, so there is no story to import. Give the game's folder.");

  const report: Report = { statements: 0, skipped: [], notes: [] };
  if (engine.length > 0) report.notes.push(`Ren'Py's own interface is left out: ${engine.join(', ')}.`);

  const chapters = new Map<string, string>();
  for (const { file, blocks, closing } of scripts) {
    const chapter = new Chapter(parser, game, report);
    statements(chapter, blocks);
    closeScene(chapter);
    chapter.comments(closing);
    addChapter(chapters, file, (title) => chapter.text(title));
  }

  const translated = all.filter((file) => file.startsWith('tl/') && !ENGINE_TRANSLATION.test(file));
  const translations = readTranslations(game, [...inline, ...translated.flatMap((file) => read(file).blocks)], report);

  if (game.media.has('side')) game.looks.add('side images are not shown');
  if (game.looks.size > 0) report.notes.push(`The stage has its own look: ${[...game.looks].join('; ')}.`);

  const settings = engine.filter((file) => /options\.rpy$/i.test(file)).map((file) => read(file).blocks);
  const title = stringIn(game.constants.get('config.name') ?? new Game([], settings).constants.get('config.name'));
  return {
    ...report,
    title: title || undefined,
    start: start.scene,
    chapters,
    translations,
    assets: game.media.assets(),
  };
}
