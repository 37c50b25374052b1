import { MANIFEST } from '../../project/paths.ts';
import type { Diagnostic } from '../answers.ts';
import { suggestion } from '../near-name.ts';
import type { Place, Statement } from '../nodes.ts';
import { atFile, type Lookup, noSuch, type StoryView } from './check.ts';

export function unknownScene(look: Lookup): void {
  for (const statement of look.section.all) {
    if (statement.kind === 'jump' || statement.kind === 'call') checkPlace(look, statement, statement.place);
  }
  for (const { statement, expression } of look.section.expressions) {
    if (expression.kind === 'visited' || expression.kind === 'visits') checkPlace(look, statement, expression.place);
  }
}

export function unknownStart({ index, start }: StoryView): Diagnostic[] {
  if (start === undefined || index.facts('scene', start).length > 0) return [];
  const advice = suggestion(start, index.names('scene')) || ` Write "scene ${start}", or change "start".`;
  return [atFile(MANIFEST, 'unknown-scene', `The story starts at "${start}", but no scene has that name.${advice}`)];
}

function checkPlace(look: Lookup, statement: Statement, place: Place): void {
  const { scene: name, label } = place;
  const own = look.section.scene;
  if (name !== undefined && !look.has('scene', name)) {
    const advice = own?.labels.has(name) ? ` For the label, write ".${name}".` : look.suggest('scene', name);
    return look.report('unknown-scene', statement, place, noSuch('scene', name, advice));
  }
  if (label === undefined) return;
  const scene = name === undefined ? own : look.only('scene', name)?.section.scene;
  if (scene && !scene.labels.has(label)) {
    const message = `Scene "${scene.name}" has no label called "${label}".${suggestion(label, scene.labels)}`;
    look.report('unknown-scene', statement, place, message);
  }
}
