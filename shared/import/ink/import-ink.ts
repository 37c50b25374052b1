import type { Parser } from '../../story/parser.ts';
import { addChapter } from '../chapters.ts';
import type { Imported, Report, Source } from '../imported.ts';
import { reach } from '../reach.ts';
import { Chapter } from './chapter.ts';
import { Comments } from './comments.ts';
import type { Draft } from './draft.ts';
import { settleLines } from './lines.ts';
import { Script } from './script.ts';
import { allSteps, stepsOf, type Scene } from './steps.ts';
import { tidy } from './tidy.ts';
import { translate } from './translate.ts';

/** Translates an ink story and the files that it includes. inkjs compiles it, and plays none of it. */
export function importInk(parser: Parser, source: Source): Imported {
  const script = new Script(source);
  const draft = translate(script);
  const scenes = scenesInUse(draft);
  tidy(scenes);
  settleLines(scenes);

  const report: Report = { statements: 0, skipped: [], notes: [...draft.notes] };
  const unused = draft.survey.flows.filter((flow) => flow.isFunction && !draft.written.has(flow));
  if (unused.length > 0) {
    report.notes.push(`Functions that nothing calls are left out: ${unused.map(({ name }) => name).join(', ')}.`);
  }

  const start = draft.scene(script.story);
  const set = new Set(stepsOf(scenes).flatMap((step) => (step.kind === 'set' ? step.name : [])));
  const declarations = Map.groupBy(
    [...draft.declarations.values()].filter(
      ({ variable, origin }) => origin || draft.read.has(variable.key) || variable.names.some((name) => set.has(name)),
    ),
    ({ origin }) => origin?.file ?? script.main,
  );
  const scenesByFile = Map.groupBy(scenes, ({ origin }) => origin.file);
  const comments = new Comments(script.files);
  const chapters = new Map<string, string>();
  for (const file of script.files.keys()) {
    const chapter = new Chapter(parser, report, comments);
    for (const declaration of declarations.get(file) ?? []) chapter.writeDeclaration(declaration, start.origin);
    for (const scene of scenesByFile.get(file) ?? []) chapter.writeScene(scene);
    chapter.comments(comments.upTo({ file, line: Infinity }));
    addChapter(chapters, file, (title) => chapter.text(title));
  }
  const title = /^\s*#\s*title:\s*(.*\S)/im.exec(script.files.get(script.main)!.join('\n'))?.[1];
  return { ...report, title, start: start.name, chapters, assets: new Map(), translations: new Map() };
}

/** In the author's order. A function may have got a scene for a call that was then written another way. */
function scenesInUse(draft: Draft): Scene[] {
  const used = reach(
    [...draft.scenes.values()].filter(({ isFunction }) => !isFunction),
    ({ steps }) => allSteps(steps).flatMap((step) => (step.kind === 'call' ? step.to.scene : [])),
  );
  return [...used].sort((a, b) => a.origin.line - b.origin.line);
}
