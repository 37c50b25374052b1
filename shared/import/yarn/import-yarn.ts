import { Refusal } from '../../refusal.ts';
import type { Parser } from '../../story/parser.ts';
import { tagOf } from '../../translation/language.ts';
import { addChapter } from '../chapters.ts';
import type { Imported, Source, Translation } from '../imported.ts';
import { Chapter } from './chapter.ts';
import { learnGrains } from './expression.ts';
import { Game } from './game.ts';
import { projectOf } from './project.ts';
import { readNodes } from './read-nodes.ts';
import type { Node } from './script.ts';
import { writeNode } from './statements.ts';
import { readTable } from './translations.ts';

/** Translates Yarn Spinner scripts. It reads them as text and runs nothing in them. */
export function importYarn(parser: Parser, source: Source): Imported {
  const { title, language, scripts, tables, notes } = projectOf(source);
  const nodes = scripts.flatMap((file) => readNodes(file, source.read(file)));
  const start =
    nodes.find((node) => node.title === 'Start') ?? nodes.find((node) => /^start$/i.test(node.title)) ?? nodes[0];
  if (!start) throw new Refusal('There is no Yarn node there. Give a .yarn file, a .yarnproject or their folder.');
  if (!/^start$/i.test(start.title)) notes.push(`No node is called Start, so the story starts at ${start.title}.`);
  nodes.sort((a, b) => Number(b.file === start.file) - Number(a.file === start.file));

  const game = new Game(nodes, language);
  learnGrains(game, start);
  let chapters = writeChapters(parser, game, nodes);
  if (game.watched.size > 0) {
    // Only now is it known which detours must be counted, and some of them are written already.
    game.startAgain();
    chapters = writeChapters(parser, game, nodes);
  }

  const translations = new Map<string, Translation[]>();
  for (const [name, file] of tables) {
    const tag = tagOf(name);
    if (tag) translations.set(tag, readTable(game, tag, file, source.read(file)));
    else notes.push(`"${name}" is not a language code, so ${file} is left out.`);
  }
  const { report, routes } = game;
  const { scene } = routes.places.get(start.title)!;
  return {
    ...report,
    notes: [...notes, ...report.notes],
    title,
    start: scene,
    chapters,
    translations,
    assets: new Map(),
  };
}

function writeChapters(parser: Parser, game: Game, nodes: Node[]): Map<string, string> {
  const files = Map.groupBy(nodes, ({ file }) => file);
  const chapters = new Map([...files].map(([file, own]) => [file, new Chapter(parser, game, own[0]!)]));
  for (const node of nodes) writeNode(chapters.get(node.file)!, node);

  const first = chapters.get(nodes[0]!.file)!;
  for (const [shown, name] of game.cast) first.declare(`character ${name} "${shown}"`);
  first.declare('');
  const { variables } = game;
  for (const name of game.used) {
    const declaration = variables.declarations.get(name);
    const chapter = chapters.get(declaration?.file ?? '') ?? first;
    for (const comment of declaration?.comments ?? []) if (comment) chapter.declare(`// ${comment}`);
    chapter.declare(`var ${variables.nameOf(name)} = ${variables.initial(name).text}`);
  }
  const texts = new Map<string, string>();
  for (const [file, chapter] of chapters) addChapter(texts, file, (title) => chapter.text(title));
  return texts;
}
