import { useEffect, useState } from 'react';
import { report } from '../notices.ts';
import { type Atlas, atlasOf } from './atlas.ts';
import type { Drawing } from './lay-out.ts';
import { useSheets } from './use-sheets.ts';

/** By the JSON of their sheets. They outlive the tab, so that coming back lays out only what has changed. */
const drawings = new Map<string, Drawing>();

/** The map of the story as it is now. Undefined until it has first been laid out. */
export function useAtlas(): Atlas | undefined {
  const sheets = useSheets();
  const [atlas, setAtlas] = useState<Atlas>();
  useEffect(() => {
    if (!sheets) return undefined;
    const missing = new Set(sheets.filter((sheet) => !drawings.has(sheet)));
    const show = (): void => {
      const current = sheets.map((sheet) => drawings.get(sheet)!);
      drawings.clear();
      for (const [at, sheet] of sheets.entries()) drawings.set(sheet, current[at]!);
      setAtlas((before) => atlasOf(current, before));
    };
    if (missing.size === 0) return show();
    const worker = new Worker(new URL('./layout-worker.ts', import.meta.url));
    worker.addEventListener('error', () => report('The map could not be laid out. Open the tab again to retry.'));
    worker.addEventListener('message', ({ data }: MessageEvent<{ sheet: string; drawing: Drawing }>) => {
      drawings.set(data.sheet, data.drawing);
      missing.delete(data.sheet);
      if (missing.size > 0) return;
      worker.terminate();
      show();
    });
    for (const sheet of missing) worker.postMessage(sheet, []);
    return () => worker.terminate();
  }, [sheets]);
  return atlas;
}
