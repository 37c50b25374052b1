import { stringify } from 'csv-stringify/sync';
import type { Cue } from '../../shared/story/queries/voice.ts';

const COLUMNS = ['File name', 'Scene', 'Speaker', 'Line', 'Line before', 'Voice'];

/** An id such as 012e45 comes with an extension, so that no spreadsheet takes it for a number. */
export function scriptCsv(cues: readonly Cue[]): string {
  const rows = cues.map(({ id, scene, speaker, words, before, status }) =>
    // Where the decimal mark is a comma, a spreadsheet starts a new cell at a semicolon.
    [`${id}.wav`, scene, speaker, words, before, status].map((cell) => cell.replaceAll(/;(?=["=+\-@])/g, '; ')),
  );
  return stringify([COLUMNS, ...rows], { bom: true, quoted: true, escape_formulas: true, record_delimiter: 'windows' });
}
