import type { Report } from '../imported.ts';
import { Names } from '../names.ts';
import { Routes, type Place } from './routes.ts';
import { allStatements, type Node, type Text } from './script.ts';
import { Variables } from './variables.ts';

/** Where an expression is worked out. */
export interface Setting {
  game: Game;
  node: Node;
  /** Set while a group picks among its members, so that `node` has not been entered. */
  picking?: boolean;
  /** Of the text, where that is a translation. */
  language?: string;
  differs: (reason: string) => void;
}

/** A line with a `#line:` tag, as its translations need it. */
export interface TaggedLine {
  node: Node;
  text: Text;
  isOption: boolean;
  speaker?: string;
  prose: string;
}

/** All the scripts of a project, and what has been written of them so far. */
export class Game {
  report: Report = { statements: 0, skipped: [], notes: [] };
  readonly language: string;
  readonly variables: Variables;
  readonly routes: Routes;
  /** Places whose visits are read while they may be waiting for a detour. A variable counts those waits. */
  readonly watched = new Set<Place>();
  /** The variables in use, in order. */
  readonly used = new Set<string>();
  /** Names in the script by shown name. */
  readonly cast = new Map<string, string>();
  readonly castNames = new Names();
  readonly tagged = new Map<string, TaggedLine>();
  readonly ids = new Set<string>();

  constructor(nodes: Node[], language: string) {
    this.language = language;
    const conditions = nodes.flatMap(({ when }) => when?.conditions ?? []);
    this.variables = new Variables(
      nodes.flatMap(({ body }) => allStatements(body)),
      conditions,
    );
    this.routes = new Routes(nodes, this.variables);
  }

  /** The name of a variable in the story, which is then declared. */
  use(name: string): string {
    this.used.add(name);
    return this.variables.nameOf(name);
  }

  /** The variable that tells how many visits to a place are waiting for a detour. */
  waiting(place: Place): string {
    this.watched.add(place);
    return this.use(`${place.scene} waiting`);
  }

  startAgain(): void {
    this.report = { statements: 0, skipped: [], notes: [] };
    this.ids.clear();
  }

  note(note: string): void {
    if (!this.report.notes.includes(note)) this.report.notes.push(note);
  }
}
