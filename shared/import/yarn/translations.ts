import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { Refusal } from '../../refusal.ts';
import type { Translation } from '../imported.ts';
import { speechOf } from './dialogue.ts';
import type { Game } from './game.ts';
import { proseOf } from './markup.ts';
import { slot } from './script.ts';

interface Row {
  record: { id?: string; text?: string };
  info: { lines: number };
}

/** The lines of one string table, which finds them by their `#line:` tags. */
export function readTable(game: Game, language: string, file: string, table: string): Translation[] {
  const translations: Translation[] = [];
  const speakers = new Set<string>();
  for (const { record, info } of rowsOf(file, table)) {
    if (!record.text?.trim()) continue;
    const where = { file, line: info.lines };
    const differs = (reason: string): void => void game.report.skipped.push({ ...where, reason });
    const line = game.tagged.get(record.id?.trim() ?? '');
    if (!line) {
      differs(`No line of the story has the tag #${record.id}`);
      continue;
    }
    const {
      node,
      isOption,
      speaker: name,
      text: { values },
    } = line;
    const template = record.text
      .replace(/[\uFDD0\uFDD1\s]+/g, ' ')
      .replace(/\{(\d+)\}/g, (typed, index: string) => (Number(index) < values.length ? slot(Number(index)) : typed));
    const setting = { game, node, language, differs };
    const text = { template: template.trim(), values };
    const { speaker, prose } =
      isOption || !name ? { prose: proseOf(text, setting), speaker: undefined } : speechOf(text, setting);
    translations.push({ ...where, scene: game.routes.scenes.get(node), original: line.prose, text: prose });
    if (!name || !speaker || speakers.has(name)) continue;
    speakers.add(name);
    translations.push({ ...where, original: name, text: speaker });
  }
  return translations;
}

function rowsOf(file: string, table: string): Row[] {
  const columns = (header: string[]): string[] => {
    const names = header.map((name) => name.trim().toLowerCase());
    if (names.includes('id') && names.includes('text')) return names;
    throw new Refusal(`${file} has no "id" and "text" columns. Export it from Yarn Spinner again, with commas.`);
  };
  try {
    return parse<Row, Row['record']>(table, {
      columns,
      info: true,
      skip_empty_lines: true,
      relax_column_count_less: true,
    });
  } catch (error) {
    if (error instanceof CsvError) throw new Refusal(`${file} cannot be read as CSV. ${error.message}`);
    throw error;
  }
}
