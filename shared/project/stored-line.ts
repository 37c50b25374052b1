import { splitId, withId } from '../story/ids.ts';
import { bareLine } from '../story/lines.ts';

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
  const body = bareLine(stored);
  const { shown, id } = hasIds ? splitId(body) : { shown: body, id: undefined };
  return { bom, shown, id, end: stored.slice(Number(bom) + body.length) };
}

export function writeLine({ bom, shown, id, end }: StoredLine): string {
  // A second mark keeps one that was pasted at the start of the line from being taken for the file's.
  return (bom || shown.startsWith(BOM) ? BOM : '') + (id ? withId(shown, id) : shown) + end;
}

export function shownLine(stored: string, hasIds = true): string {
  return hasIds ? splitId(bareLine(stored)).shown : bareLine(stored);
}
