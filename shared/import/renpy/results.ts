// A scene returns no value, so a label whose `_return` is read leaves it in a variable of its own.
import type { Block } from './blocks.ts';
import type { Places } from './places.ts';
import type { Routes } from './routes.ts';

const RETURNED = /(?<![\p{ID_Continue}.])_return(?!\p{ID_Continue})/gu;
const OVERWRITES = /^(?:call|label|while)\s|^menu\s+[^\s(]/;

/** Renames `_return` after each call, and gives the variables that each scene's `return`s must set. */
export function nameResults(places: Places, routes: Routes, scripts: Block[][]): Map<string, Set<string>> {
  const read = new Map<string, string>();

  /** Gives the label whose result is still held after these blocks. */
  function rename(blocks: Block[], held: string | undefined): string | undefined {
    let beforeBranches = held;
    for (const block of blocks) {
      if (!/^(?:elif|else)\b/.test(block.text) && !(block.opens && /^["'`]/.test(block.text))) beforeBranches = held;
      const from = beforeBranches;
      if (from && block.text.includes('_return')) {
        block.text = block.text.replace(RETURNED, () => {
          read.set(from, `${from}_result`);
          return read.get(from)!;
        });
      }
      const overwrites = OVERWRITES.test(block.text);
      const inside = rename(block.children, overwrites ? undefined : from);
      if (/^call\s/.test(block.text)) held = places.target(block)?.place.scene;
      else if (overwrites || inside !== from) held = undefined;
    }
    return held;
  }
  for (const blocks of scripts) rename(blocks, undefined);

  const results = new Map<string, Set<string>>();
  for (const [called, variable] of read) {
    for (const scene of routes.onwardFrom(called))
      results.set(scene, (results.get(scene) ?? new Set<string>()).add(variable));
  }
  const lasts = new Map([...places.statements.values()].map((located) => [located.block.file, located]));
  for (const blocks of scripts) {
    const last = lasts.get(blocks[0]?.file ?? '');
    if (!last?.scene || !results.has(last.scene) || !runsOn(blocks)) continue;
    // The end of a file returns None.
    const block = { ...last.block, text: 'return', source: '', comments: [], opens: false, children: [] };
    blocks.push(block);
    places.statements.set(block, { ...last, block, atInit: false, outermost: true });
  }
  return results;
}

/** Whether play may get past the last of these statements. */
function runsOn(blocks: Block[]): boolean {
  let [runs, pastBranch] = [true, false];
  for (const { text, children } of blocks) {
    const [keyword] = /^\w*/.exec(text)!;
    if (keyword === 'label') runs = runsOn(children);
    else if (keyword === 'jump' || keyword === 'return') runs = false;
    else if (keyword === 'if') pastBranch = runsOn(children);
    else if (keyword === 'elif') pastBranch ||= runsOn(children);
    else if (keyword === 'else') runs &&= pastBranch || runsOn(children);
    else if (keyword === 'menu') {
      const options = children.filter(({ opens }) => opens);
      runs = options.some((one) => runsOn(one.children)) || options.every((one) => /\bif\b/.test(one.text));
    }
  }
  return runs;
}
