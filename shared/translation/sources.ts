import { PLAYER_WORDS } from '../runtime/words.ts';
import type { Statement } from '../story/nodes.ts';
import type { Section } from '../story/section.ts';
import { proseOf } from '../story/walk.ts';

/** Something to translate. */
export interface Source {
  /** A line's id, or else `story:title`, `ending:NAME` or `player:WORD`. */
  id: string;
  /** As written, markup included. */
  text: string;
  kind: 'line' | 'option' | 'question' | 'name' | 'title' | 'ending' | 'player';
  /** The speaker's name in the script. */
  speaker?: string;
  /** Absent for the title and the player's words. */
  section?: Section;
  statement?: Statement;
}

const KINDS: Partial<Record<Statement['kind'], Source['kind']>> = {
  option: 'option',
  ask: 'question',
  character: 'name',
};

const known = new WeakMap<Section, Source[]>();

export function sourcesIn(section: Section): Source[] {
  let sources = known.get(section);
  if (!sources) known.set(section, (sources = section.all.flatMap((statement) => sourceOf(statement, section) ?? [])));
  return sources;
}

function sourceOf(statement: Statement, section: Section): Source | undefined {
  if (statement.kind === 'end' && statement.title) {
    const id = `ending:${statement.name?.text ?? section.scene?.name}`;
    return { id, text: statement.title, kind: 'ending', section, statement };
  }
  const prose = proseOf(statement);
  const line = section.lines[statement.line]!.replace(/^\uFEFF/, '');
  const unnamed = statement.kind === 'character' && !prose ? statement.name.text : '';
  const text = prose?.length ? line.slice(prose[0]!.from, prose.at(-1)!.to) : unnamed;
  const speaker = statement.kind === 'dialogue' ? statement.speaker.text : undefined;
  if (!text.trim()) return undefined;
  return { id: statement.id, text, kind: KINDS[statement.kind] ?? 'line', speaker, section, statement };
}

export function sourcesBeside(title: string | undefined): Source[] {
  return [
    ...(title ? [{ id: 'story:title', text: title, kind: 'title' as const }] : []),
    ...PLAYER_WORDS.map((text) => ({ id: `player:${text}`, text, kind: 'player' as const })),
  ];
}

/** Titles and the player's words are plain text, where the rest is prose. */
export function isPlain({ kind }: Source): boolean {
  return kind === 'title' || kind === 'ending' || kind === 'player';
}
