import { Refusal } from '../../refusal.ts';
import type { Parser } from '../../story/parser.ts';
import type { Imported, Report, Source } from '../imported.ts';
import { chapterNamed } from '../names.ts';
import { readBlocks } from './blocks.ts';
import { Chapter } from './chapter.ts';
import { stringIn } from './python-string.ts';
import { closeScene } from './flow.ts';
import { Game } from './game.ts';
import { statements } from './statements.ts';
import { readTranslations } from './translations.ts';

const ENGINE_FILE = /^(?:screens|gui|options)\.rpy$/i;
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
  const engine = all.filter((file) => ENGINE_FILE.test(file));
  const scripts = all.filter((file) => !ENGINE_FILE.test(file) && !file.startsWith('tl/')).map(read);
  const starts = ({ blocks }: (typeof scripts)[number]): boolean => blocks.some(({ text }) => text === 'label start');
  scripts.sort((a, b) => Number(starts(b)) - Number(starts(a)));

  const game = new Game(
    source.files,
    scripts.map(({ blocks }) => blocks),
  );
  const start = game.places.get('start') ?? game.places.values().next().value;
  if (!start) throw new Refusal("These scripts have no label, so there is no story to import. Give the game's folder.");

  const report: Report = { statements: 0, skipped: [], notes: [] };
  if (engine.length > 0) report.notes.push(`Ren'Py's own interface is left out: ${engine.join(', ')}.`);

  const chapters = new Map<string, string>();
  for (const { file, blocks, closing } of scripts) {
    const chapter = new Chapter(parser, game, report);
    statements(chapter, blocks);
    closeScene(chapter);
    chapter.comments(closing);
    const { path, title } = chapterNamed(file, chapters.size + 1);
    const text = chapter.text(title);
    if (text) chapters.set(path, text);
  }

  const translated = all.filter((file) => file.startsWith('tl/') && !ENGINE_TRANSLATION.test(file));
  const translations = readTranslations(
    game,
    translated.flatMap((file) => read(file).blocks),
    report,
  );

  const settings = engine.filter((file) => /^options/i.test(file)).map((file) => read(file).blocks);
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
