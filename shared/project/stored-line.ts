import { splitId, withId } from '../story/ids.ts';

const BOM = '\uFEFF';

/** A line on disk, taken apart. */
export interface StoredLine {
  bom: boolean;
  shown: string;
  id?: string;
  end: string;
}

/** Only chapters have ids: in a note, ` ^abcdef` is text. */
export function readLine(stored: string, hasIds = true): StoredLine {
  const bom = stored.startsWith(BOM);
  const end = stored.endsWith('\r\n') ? '\r\n' : /[\r\n]/.test(stored.at(-1) ?? '') ? stored.at(-1)! : '';
  const body = stored.slice(Number(bom), stored.length - end.length);
  return { bom, end, ...(hasIds ? splitId(body) : { shown: body }) };
}

export function writeLine({ bom, shown, id, end }: StoredLine): string {
  // A second mark keeps one that was pasted at the start of the line from being taken for the file's.
  return (bom || shown.startsWith(BOM) ? BOM : '') + (id ? withId(shown, id) : shown) + end;
}

export function shownLine(stored: string, hasIds = true): string {
  return readLine(stored, hasIds).shown;
}
