import { Unsupported } from '../unsupported.ts';
import type { Chapter } from './chapter.ts';
import { options, say } from './dialogue.ts';
import { valueOf } from './expression.ts';
import { branches, guarded, leave, travel } from './flow.ts';
import { lineGroup, nodeGroup } from './groups.ts';
import { isGuarded, type Line, type Node, type Statement, type Term, type Written } from './script.ts';
import { raw } from './values.ts';

/** A node as a scene. The first member of a group brings the scene that picks among them. */
export function writeNode(chapter: Chapter, node: Node): void {
  const { places, scenes } = chapter.game.routes;
  const place = places.get(node.title)!;
  chapter.node = node;
  if (node.when && place.nodes[0] === node) {
    writeScene(chapter, place.scene, { ...node, comments: [] }, () => nodeGroup(chapter, place.nodes));
  }
  writeScene(chapter, scenes.get(node)!, node, () => statements(chapter, node.body));
}

function writeScene(chapter: Chapter, name: string, origin: Written, body: () => void): void {
  const { node, game } = chapter;
  chapter.statement({ ...origin, comments: [] }, () => {
    chapter.scene = name;
    chapter.comments(['', ...origin.comments]);
    if (!node.when && game.routes.places.get(node.title)!.scene !== name)
      chapter.differs('Another node has the same title, so nothing leads here');
    chapter.openScene(name);
  });
  chapter.nested(() => {
    body();
    if (chapter.runsOn) leave(chapter);
  });
}

function statements(chapter: Chapter, body: Statement[]): void {
  const inside = (inner: Statement[]): void => statements(chapter, inner);
  const promptAt = (index: number): Line | undefined => {
    const line = body[index];
    return line?.kind === 'line' && !isGuarded(line.guard) && body[index + 1]?.kind === 'options' ? line : undefined;
  };
  for (const [index, statement] of body.entries()) {
    if (promptAt(index)) continue;
    if (statement.kind === 'comments') chapter.comments(statement.comments);
    else if (statement.kind === 'branches') branches(chapter, statement.branches, inside);
    else if (statement.kind === 'options') options(chapter, statement.lines, inside, promptAt(index - 1));
    else if (statement.kind === 'group') lineGroup(chapter, statement.lines, inside);
    else if (statement.kind === 'declare' && !chapter.game.variables.formula(statement.name)) {
      // Its comments go with it, to the top of the chapter.
      chapter.statement({ ...statement, comments: [] }, () => single(chapter, statement));
    } else chapter.statement(statement, () => single(chapter, statement));
  }
}

function single(chapter: Chapter, statement: Extract<Statement, Written>): void {
  const { variables } = chapter.game;
  switch (statement.kind) {
    case 'line':
      if (!isGuarded(statement.guard)) return say(chapter, statement);
      guarded(chapter, 0, statement.guard, () =>
        chapter.statement({ ...statement, comments: [] }, () => say(chapter, statement)),
      );
      return;
    case 'set':
      return set(chapter, statement.name, statement.term);
    case 'declare': {
      const { name, term } = statement;
      if (variables.declarations.get(name) !== statement) throw new Unsupported(`${name} is declared already`);
      if (variables.formula(name))
        return chapter.comments([`${name} is spelled out where it is used: ${valueOf(term, chapter).text}`]);
      return void valueOf({ kind: 'variable', name }, chapter);
    }
    case 'enum':
      return chapter.comments([`${statement.name} is one of: ${[...statement.cases.keys()].join(', ')}`]);
    case 'jump':
    case 'detour':
      return travel(chapter, statement.kind, statement.term);
    case 'return':
      return leave(chapter);
    case 'stop':
      return chapter.write('end');
    case 'wait': {
      const { constant } = valueOf(statement.term, chapter);
      if (typeof constant !== 'number') throw new Unsupported('A story waits only for a fixed number of seconds');
      return chapter.write(`wait ${constant}`);
    }
    case 'unsupported':
      throw new Unsupported(statement.reason);
  }
}

function set(chapter: Chapter, name: string, term: Term): void {
  if (chapter.game.variables.formula(name)) throw new Unsupported(`${name} is a smart variable, which cannot be set`);
  const variable = valueOf({ kind: 'variable', name }, chapter);
  const value = valueOf(term, chapter);
  if (value.type !== variable.type || value.cases !== variable.cases)
    throw new Unsupported(`${name} holds values of another type`);
  if (term.kind === 'operation' && /^[-+]$/.test(term.sign) && value.type !== 'string') {
    const [left, right] = term.terms as [Term, Term?];
    if (right && left.kind === 'variable' && left.name === name)
      return chapter.write(`set ${variable.text} ${term.sign}= ${raw(valueOf(right, chapter)).text}`);
  }
  chapter.write(`set ${variable.text} = ${value.text}`);
}
